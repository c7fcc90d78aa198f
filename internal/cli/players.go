package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"roshambo/internal/arcade"
	"roshambo/internal/classic"
)

func (a *app) addCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "add NAME",
		Short:             "Add a player with 100 points",
		Example:           `  roshambo add "Ada King"`,
		Args:              takes("NAME"),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: a.change(func(games *arcade.Arcade, args []string) (string, error) {
			added, err := games.Add(args[0])
			return classic.Added(added), err
		}),
	}
}

func (a *app) removeCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "remove NAME",
		Short:             "Remove a player",
		Example:           `  roshambo remove "John Doe"`,
		Args:              takes("NAME"),
		ValidArgsFunction: a.completePlayer,
		RunE: a.change(func(games *arcade.Arcade, args []string) (string, error) {
			removed, err := games.Remove(args[0])
			return classic.Removed(removed), err
		}),
	}
}

func (a *app) renameCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "rename OLD NEW",
		Short:             "Rename a player, who keeps all they have earned",
		Example:           `  roshambo rename "Lisa Smith" Lisa`,
		Args:              takes("OLD", "NEW"),
		ValidArgsFunction: a.completePlayer,
		RunE: a.change(func(games *arcade.Arcade, args []string) (string, error) {
			before, after, err := games.Rename(args[0], args[1])
			return fmt.Sprintf("Successfully renamed player %s to %s.", before.Name, after.Name), err
		}),
	}
}

// change makes a command of an action that returns its confirmation.
func (a *app) change(do func(*arcade.Arcade, []string) (string, error)) runner {
	return action(func(command *cobra.Command, args []string) error {
		games, _, err := a.load(command)
		if err != nil {
			return err
		}
		done, err := do(games, args)
		if err != nil {
			return err
		}
		report(command.ErrOrStderr(), games.Warnings()...)
		_, err = fmt.Fprintln(command.OutOrStdout(), done)
		return err
	})
}

// completePlayer must not go through open: a tab key never acts on --fresh.
func (a *app) completePlayer(_ *cobra.Command, args []string, typed string) (names []string, _ cobra.ShellCompDirective) {
	games, err := arcade.Open(arcade.Config{Dir: a.dir, Starter: a.starter})
	if err != nil || len(args) > 0 {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	if players, _, err := games.Roster(); err == nil {
		for _, p := range players.Players() {
			if strings.HasPrefix(p.Name, typed) {
				names = append(names, p.Name)
			}
		}
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}
