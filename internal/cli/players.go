package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/catalog"
	"roshambo/internal/classic"
	"roshambo/internal/text/printable"
)

func (a *app) addCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "add NAME",
		Short:             "Add a player with 100 points",
		Example:           `  roshambo add "Ada King"`,
		Args:              exactArgs("NAME"),
		Annotations:       uses("dir", "fresh", "max-players"),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: a.confirmed(func(session *arcade.Session, args []string) (string, error) {
			added, err := session.Add(args[0])
			return classic.Added(added.Name), err
		}),
	}
}

func (a *app) removeCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "remove NAME",
		Short:             "Remove a player",
		Example:           `  roshambo remove "John Doe"`,
		Args:              exactArgs("NAME"),
		ValidArgsFunction: a.completePlayer,
		RunE: a.confirmed(func(session *arcade.Session, args []string) (string, error) {
			player, err := session.Find(args[0])
			if err == nil {
				player, err = session.Remove(player.ID)
			}
			return classic.Removed(player.Name), err
		}),
	}
}

func (a *app) renameCommand() *cobra.Command {
	var lock bool
	command := &cobra.Command{
		Use:               "rename OLD NEW",
		Short:             "Rename a player, who keeps all they have earned",
		Example:           `  roshambo rename "Lisa Smith" Lisa`,
		Args:              exactArgs("OLD", "NEW"),
		ValidArgsFunction: a.completePlayer,
		RunE: a.confirmed(func(session *arcade.Session, args []string) (string, error) {
			before, err := session.Find(args[0])
			if err != nil {
				return "", err
			}
			rename, locked := session.Rename, ""
			if lock {
				rename, locked = session.RenameAndLock, " The name is locked."
			}
			after, err := rename(before.ID, args[1])
			return fmt.Sprintf("Successfully renamed player %s to %s.%s", printable.Name(before.Name), after.Name, locked), err
		}),
	}
	command.Flags().BoolVar(&lock, "lock", false, "keep the player from renaming themselves, until you rename them without it")
	return command
}

// completePlayer offers players' names to the shell. It does not call open, which would act on --fresh.
func (a *app) completePlayer(_ *cobra.Command, args []string, typed string) (names []string, _ cobra.ShellCompDirective) {
	games, err := arcade.Open(arcade.Config{Games: catalog.Games(), Dir: a.dir, Starter: a.starter})
	if err != nil || len(args) > 0 {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	defer games.Close()
	if players, _, err := games.Host().Roster(); err == nil {
		for _, p := range players.Players() {
			if strings.HasPrefix(p.Name, typed) {
				names = append(names, printable.Name(p.Name))
			}
		}
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}
