package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/accounts"
	"roshambo/internal/text/printable"
	"roshambo/internal/text/wording"
)

func (a *app) banCommand() *cobra.Command {
	var list bool
	command := &cobra.Command{
		Use:     "ban NAME",
		Short:   "Remove a player, bar their devices, and void all wins over them",
		Example: "  roshambo ban Mallory\n  roshambo ban --list",
		Args: func(command *cobra.Command, args []string) error {
			if list && len(args) > 0 {
				return errors.New("--list takes no name")
			}
			if list {
				return nil
			}
			return exactArgs("NAME")(command, args)
		},
		ValidArgsFunction: a.completePlayer,
		RunE: func(command *cobra.Command, args []string) error {
			if list {
				return action(a.listBans)(command, args)
			}
			return a.confirmed(func(session *arcade.Session, args []string) (string, error) {
				return ban(command.Context(), session, args[0])
			})(command, args)
		},
	}
	command.Flags().BoolVar(&list, "list", false, "print who is banned")
	return command
}

func ban(ctx context.Context, session *arcade.Session, name string) (confirmation string, _ error) {
	player, err := session.Find(name)
	if err != nil {
		return "", err
	}
	banned, voided, err := accounts.Ban(ctx, session, player.ID)
	trophies := ""
	if voided.Trophies > 0 {
		trophies = fmt.Sprintf(" Trophies taken back: %d.", voided.Trophies)
	}
	return fmt.Sprintf("Successfully banned player %s: %s barred, %s voided.%s",
		printable.Name(banned.Name), wording.Count(len(banned.Devices), "device"), wording.Count(voided.Duels, "duel"), trophies), err
}

func (a *app) listBans(command *cobra.Command, _ []string) error {
	session, err := a.readFolder(command)
	if err != nil {
		return err
	}
	bans, err := accounts.Bans(session)
	if err != nil {
		return err
	}
	if len(bans) == 0 {
		report(command.ErrOrStderr(), "nobody is banned")
	}
	var text strings.Builder
	for _, b := range bans {
		fmt.Fprintf(&text, "%s  %s\n", session.LastRead().InZone(b.Time.Local()).Format(time.DateOnly), printable.Name(b.Name))
		for _, key := range b.Devices {
			fmt.Fprintf(&text, "    %s\n", printable.String(string(key)))
		}
	}
	_, err = io.WriteString(command.OutOrStdout(), text.String())
	return err
}

func (a *app) unbanCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "unban NAME",
		Short:             "Let a banned player join again, as a new player",
		Example:           "  roshambo unban Mallory",
		Args:              exactArgs("NAME"),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: a.confirmed(func(session *arcade.Session, args []string) (string, error) {
			lifted, err := accounts.Unban(session, args[0])
			if err != nil {
				return "", err
			}
			return fmt.Sprintf("Successfully unbanned %s, who can join again.", printable.Name(lifted[0].Name)), nil
		}),
	}
}
