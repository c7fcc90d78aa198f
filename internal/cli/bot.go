package cli

import (
	"github.com/spf13/cobra"

	"roshambo/internal/seat"
	"roshambo/rps/opponent"
)

func (a *app) botCommand() *cobra.Command {
	var strategy opponent.Name
	command := &cobra.Command{
		Use:   "bot --strategy NAME",
		Short: "Offer an opponent to another program",
		Long: `Offer an opponent to another program. Each round it prints r, p or s and a
newline, and then reads a line with the other side's move. In a replay the line
may have a second letter: the move to remember as its own.`,
		Example: `  printf 'r\nr\nr\n' | roshambo bot --strategy oracle`,
		Args:    cobra.NoArgs,
		RunE: action(func(command *cobra.Command, _ []string) error {
			session, err := a.open(command)
			if err != nil {
				return err
			}
			if !command.Flags().Changed("strategy") {
				strategy = a.screen.Opponent
			}
			bot, err := session.Opponent(strategy, "")
			if err != nil {
				return err
			}
			return seat.Serve(bot, command.InOrStdin(), command.OutOrStdout())
		}),
	}
	addChoice(command, &strategy, "strategy", "the opponent to offer", opponent.Names()...)
	return command
}
