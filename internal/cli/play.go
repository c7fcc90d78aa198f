package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/term"
	"github.com/spf13/cobra"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/ladderplay"
	"roshambo/internal/terminal"
	"roshambo/internal/terminal/local"
	"roshambo/internal/text/printable"
	"roshambo/ui"
)

const themeVariable = "ROSHAMBO_THEME"

func (a *app) play(command *cobra.Command, args []string) error {
	if !hasScreen() {
		return a.roundsInLines(command, args)
	}
	return a.playScreen(command, nil)
}

func (a *app) ladderCommand() *cobra.Command {
	return withLineMode(&cobra.Command{
		Use:     "ladder",
		Short:   "Read eight rivals' habits, and then face the oracle",
		Example: "  roshambo ladder\n  roshambo ladder --classic",
	}, a.ladderInLines, func(command *cobra.Command) error {
		return a.playScreen(command, ladderplay.Game)
	})
}

func (a *app) towerCommand() *cobra.Command {
	return withLineMode(&cobra.Command{
		Use:     "tower",
		Short:   "Climb an endless tower of masked rivals, with three lives",
		Example: "  roshambo tower\n  roshambo tower --classic",
	}, a.towerInLines, func(command *cobra.Command) error {
		a.screen.Press = "t" // the tower's key on the ladder's tab
		return a.playScreen(command, ladderplay.Game)
	})
}

// withLineMode completes a game's command. It plays onScreen, or inLines if --classic is given or there is no terminal.
func withLineMode(command *cobra.Command, inLines runFunc, onScreen func(*cobra.Command) error) *cobra.Command {
	lines := command.Flags().Bool("classic", false, "play line by line, for screen readers and scripts")
	command.Args, command.Annotations = cobra.NoArgs, uses(screenFlags...)
	command.RunE = action(func(command *cobra.Command, args []string) error {
		if *lines || !hasScreen() {
			return inLines(command, args)
		}
		return onScreen(command)
	})
	return command
}

func hasScreen() bool {
	return term.IsTerminal(os.Stdin.Fd()) && term.IsTerminal(os.Stdout.Fd()) && os.Getenv("TERM") != "dumb"
}

// playScreen opens the full screen on a game's tab. With nil, it opens on the tab last played from.
func (a *app) playScreen(command *cobra.Command, game *arcade.Game) error {
	if !hasScreen() {
		return fmt.Errorf("%s needs a full-screen terminal; 'roshambo classic' plays without one", command.Name())
	}
	if err := readThemeVariable(command); err != nil {
		return err
	}
	session, err := a.open(command)
	if err != nil {
		return err
	}
	var standings *arcade.Standings
	if a.screen.Practice == nil {
		if standings, err = session.Standings(); err != nil {
			return err
		}
		report(command.ErrOrStderr(), session.Warnings(standings)...)
		if session.NeedsUpgrade() && session.Save() == nil { // now, since it can take long; if it fails, the first move reports why
			report(command.ErrOrStderr(), session.Notices()...)
			standings, _ = session.Latest()
		}
	}
	a.onScreen.Store(true)
	a.screen.Tab = game
	var model *ui.Model
	err = local.Run(local.Options{AskBackground: cmp.Or(a.screen.Theme, ui.Auto) == ui.Auto}, func(d terminal.Description) tea.Model {
		model = ui.New(command.Context(), session, standings, a.screenOptions(command), d)
		return model
	})
	if model == nil {
		return err
	}
	farewell, unsaved := model.Finish()
	if farewell != "" {
		fmt.Fprintln(command.OutOrStdout(), farewell)
	}
	return errors.Join(err, unsaved)
}

// screenOptions leaves the opponent empty unless --opponent was given, so that each player keeps their own.
func (a *app) screenOptions(command *cobra.Command) ui.Options {
	options := a.screen
	if !command.Flags().Changed("opponent") {
		options.Opponent = ""
	}
	return options
}

// readThemeVariable sets the theme from the environment, unless --theme was given.
func readThemeVariable(command *cobra.Command) error {
	if name := os.Getenv(themeVariable); name != "" && !command.Flags().Changed("theme") {
		if err := command.Flags().Lookup("theme").Value.Set(name); err != nil {
			return fmt.Errorf("$%s is %s: %w", themeVariable, printable.Quote(name), err)
		}
	}
	return nil
}
