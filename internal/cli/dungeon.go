package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"roshambo/internal/arcade/dungeonplay"
	"roshambo/internal/game/dungeon"
	"roshambo/internal/text/printable"
	"roshambo/internal/text/wording"
)

func (a *app) dungeonCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "dungeon [LEVEL-FILE]",
		Short:   "Play the timed maze, or practise on a level of your own",
		Example: "  roshambo dungeon\n  roshambo dungeon my-level.txt --keys arrows",
		Args: cobra.MatchAll(cobra.MaximumNArgs(1), func(command *cobra.Command, args []string) error {
			if len(args) == 0 && command.Flags().Changed("keys") {
				return errors.New("--keys is for a level file; o on the Dungeon tab chooses a player's keys")
			}
			return nil
		}),
		Annotations: uses(screenFlags...),
		RunE: action(func(command *cobra.Command, args []string) (err error) {
			if len(args) > 0 {
				if a.screen.Practice, err = dungeonplay.ReadLevel(args[0]); err != nil {
					return err
				}
			}
			return a.playScreen(command, dungeonplay.Game)
		}),
	}
	addChoice(command, &a.screen.Keys, "keys", "keys that move in a practice run", dungeon.AllKeys()...)
	command.AddCommand(&cobra.Command{
		Use:         "check LEVEL-FILE",
		Short:       "Check that a level can be played",
		Example:     "  roshambo dungeon check my-level.txt",
		Args:        exactArgs("LEVEL-FILE"),
		Annotations: uses(),
		RunE: action(func(command *cobra.Command, args []string) error {
			level, err := dungeonplay.ReadLevel(args[0])
			if err != nil {
				return err
			}
			_, err = fmt.Fprintf(command.OutOrStdout(), "%s is playable: %d by %d squares, %d loot, %s.\n",
				printable.String(args[0]), level.Size().X, level.Size().Y, level.Loot(), wording.Count(level.Time, "second"))
			return err
		}),
	})
	return command
}
