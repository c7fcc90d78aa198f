package cli

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/accounts"
	"roshambo/internal/arcade/dailies"
	"roshambo/internal/game/daily"
	"roshambo/internal/text/printable"
	"roshambo/ui"
)

func (a *app) dailyCommand() *cobra.Command {
	var name string
	command := &cobra.Command{
		Use:         "daily",
		Short:       "Play today's bout, board and maze, or print a result to share",
		Example:     "  roshambo daily\n  roshambo daily --share \"Lisa Smith\"",
		Args:        cobra.NoArgs,
		Annotations: uses("dir", "fresh", "max-players", "opponent", "theme", "no-animation", "no-mouse"),
		RunE: action(func(command *cobra.Command, _ []string) error {
			if command.Flags().Changed("share") {
				return a.shareDaily(command, name)
			}
			return a.playScreen(command, dailies.Game)
		}),
	}
	command.Flags().StringVar(&name, "share", "", "print the latest result of the player with this `name`")
	_ = command.RegisterFlagCompletionFunc("share", a.completePlayer) // fails only for a flag that does not exist
	return command
}

func (a *app) shareDaily(command *cobra.Command, name string) error {
	if err := readThemeVariable(command); err != nil {
		return err
	}
	session, player, err := a.findPlayer(command, name)
	if err != nil {
		return err
	}
	return printDaily(command, session, player, a.screen.Theme)
}

// remoteDailyCommand prints the caller's own result, since the daily itself needs the full screen.
func (a *app) remoteDailyCommand() *cobra.Command {
	var share bool
	command := &cobra.Command{
		Use:     "daily --share [NAME]",
		Short:   "Print your latest result of the daily, to share",
		Example: "  roshambo daily --share",
		Args: func(*cobra.Command, []string) error {
			if !share {
				return errors.New("daily needs --share; to play it, connect with no command")
			}
			return nil
		},
		RunE: action(a.shareOwnDaily),
	}
	command.Flags().BoolVar(&share, "share", false, "print the latest result")
	return command
}

func (a *app) shareOwnDaily(command *cobra.Command, args []string) error {
	session, err := a.readFolder(command)
	if err != nil {
		return err
	}
	self, plays := session.Self()
	if !plays {
		return errors.New("you have not joined, so there is no result to share; connect with no command")
	}
	player, err := session.LastRead().Player(self)
	if len(args) > 0 {
		player, err = session.Find(args[0])
	}
	if err != nil {
		return err
	}
	if player.ID != self {
		return errors.New("you can share only your own result")
	}
	account, err := accounts.Read(session, self)
	if err != nil {
		return err
	}
	return printDaily(command, session, player, cmp.Or(ui.Theme(account.Theme), a.screen.Theme))
}

func printDaily(command *cobra.Command, session *arcade.Session, player arcade.Player, theme ui.Theme) error {
	state, err := dailies.Today(session, player.ID)
	if err != nil {
		return err
	}
	date, played := state.Record.Latest(state.Day.Date)
	if !played {
		return fmt.Errorf("%s has not played the daily", printable.Name(player.Name))
	}
	style := daily.Emoji
	if theme == ui.Mono {
		style = daily.ASCII
	}
	_, err = fmt.Fprintln(command.OutOrStdout(), state.Record.Share(date, style))
	return err
}
