package cli

import (
	"os"

	"github.com/charmbracelet/x/term"
	"github.com/spf13/cobra"

	"roshambo/internal/classic"
	"roshambo/ui"
)

func (a *app) classicCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "classic",
		Short:   "Play line by line, for screen readers and scripts",
		Example: "  roshambo classic\n  printf 'list\\nquit\\n' | roshambo classic",
		Args:    cobra.NoArgs,
		RunE:    action(a.playLines),
	}
}

func (a *app) play(command *cobra.Command, args []string) error {
	if !hasScreen() {
		return a.playLines(command, args)
	}
	return a.playScreen(command)
}

func hasScreen() bool {
	return term.IsTerminal(os.Stdin.Fd()) && term.IsTerminal(os.Stdout.Fd()) && os.Getenv("TERM") != "dumb"
}

func (a *app) playScreen(command *cobra.Command) error {
	games, err := a.open(command)
	if err != nil {
		return err
	}
	standings, err := games.Standings()
	if err != nil {
		return err
	}
	report(command.ErrOrStderr(), standings.Notices...)
	return ui.Run(games, standings, a.screen)
}

func (a *app) playLines(command *cobra.Command, _ []string) error {
	games, err := a.open(command)
	if err != nil {
		return err
	}
	return classic.Game{
		Arcade: games, Opponent: a.screen.Opponent, Version: version(),
		In: command.InOrStdin(), Out: command.OutOrStdout(),
		Report: func(messages ...string) { report(command.ErrOrStderr(), messages...) },
	}.Run()
}
