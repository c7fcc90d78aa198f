package cli

import (
	"encoding/csv"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"roshambo/internal/arcade/accounts"
	"roshambo/internal/text/classlist"
	"roshambo/internal/text/printable"
)

func (a *app) inviteCommand() *cobra.Command {
	var replace, all, tv bool
	command := &cobra.Command{
		Use:     "invite NAME",
		Short:   "Print a code and a link that let somebody play as this player",
		Example: "  roshambo add Ada && roshambo invite Ada\n  roshambo invite --all > invitations.csv\n  roshambo invite --tv",
		Args: func(command *cobra.Command, args []string) error {
			switch {
			case tv && (all || len(args) > 0):
				return errors.New("--tv takes no name, and no --all")
			case tv:
			case !all:
				return exactArgs("NAME")(command, args)
			case len(args) > 0 || replace:
				return errors.New("--all takes no name, and no --replace")
			}
			return nil
		},
		ValidArgsFunction: a.completePlayer,
		RunE: action(func(command *cobra.Command, args []string) error {
			switch {
			case all:
				return a.inviteAll(command)
			case tv:
				return a.inviteTV(command, replace)
			}
			return a.invite(command, args[0], replace)
		}),
	}
	command.Flags().BoolVar(&replace, "replace", false, "drop the player's other devices when the code is used, as for a lost one; with --tv, end the earlier TVs now")
	command.Flags().BoolVar(&tv, "tv", false, "print a link for a browser that can only look at the league's pages")
	command.Flags().BoolVar(&all, "all", false, "invite every player who has no device, and print a CSV of names, codes and links")
	return command
}

// invite prints the code alone on standard output, and the rest on standard error.
func (a *app) invite(command *cobra.Command, name string, replace bool) error {
	session, player, err := a.findPlayer(command, name)
	if err != nil {
		return err
	}
	invite, note := accounts.Invite, ""
	if replace {
		invite, note = accounts.InviteToReplace, " Their other devices are dropped then."
	}
	code, err := invite(session, player.ID)
	if err != nil {
		return err
	}
	errOut, link := command.ErrOrStderr(), accounts.AddressOf(session.LastRead()).Link(code)
	report(errOut, player.Name+" connects, and types this in place of a name. It works once, within a week."+note)
	_, err = fmt.Fprintln(command.OutOrStdout(), code)
	if link != "" {
		report(errOut, "or, in a browser: "+link)
		printQR(os.Stderr, link)
	}
	return err
}

// inviteTV prints the link alone on standard output.
func (a *app) inviteTV(command *cobra.Command, replace bool) error {
	session, err := a.readFolder(command)
	if err != nil {
		return err
	}
	address := accounts.AddressOf(session.LastRead())
	if address.URL == "" {
		return errors.New("there is no address for a TV, since the server was not last started with --http")
	}
	code, err := accounts.InviteTV(session, replace)
	if err != nil {
		return err
	}
	note := "open this on the TV. It works once, within a week."
	if replace {
		note += " The earlier TVs and their links have ended."
	}
	report(command.ErrOrStderr(), note)
	_, err = fmt.Fprintln(command.OutOrStdout(), address.Link(code))
	return err
}

func (a *app) inviteAll(command *cobra.Command) error {
	session, err := a.readFolder(command)
	if err != nil {
		return err
	}
	invitations, err := accounts.InviteAll(session)
	if err != nil {
		return err
	}
	address := accounts.AddressOf(session.LastRead())
	if len(invitations) == 0 {
		report(command.ErrOrStderr(), "every player has a device already")
	} else if address.URL == "" {
		report(command.ErrOrStderr(), "there are no links, since the server was not last started with --http")
	}
	rows := [][]string{{"name", "code", "link"}}
	for _, i := range invitations {
		rows = append(rows, []string{classlist.Escape(printable.Name(i.Player.Name)), i.Code, address.Link(i.Code)})
	}
	return csv.NewWriter(command.OutOrStdout()).WriteAll(rows)
}
