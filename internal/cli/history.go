package cli

import (
	"github.com/spf13/cobra"

	"roshambo/internal/arcade"
)

func (a *app) historyCommand() *cobra.Command {
	var since dateFlag
	command := &cobra.Command{
		Use:               "history [NAME]",
		Short:             "Print every game and change as a line of JSON, oldest first",
		Example:           "  roshambo history > history.jsonl\n  roshambo history \"Lisa Smith\" --since 2027-01-01",
		Args:              optionalName,
		ValidArgsFunction: a.completePlayer,
		RunE: action(func(command *cobra.Command, args []string) error {
			session, err := a.readFolder(command)
			var player arcade.Player
			if err == nil && len(args) > 0 {
				player, err = session.Find(args[0])
			}
			if err != nil {
				return err
			}
			return session.WriteHistory(command.Context(), command.OutOrStdout(), arcade.Query{Player: player.ID, Since: since.start(session)})
		}),
	}
	command.Flags().Var(&since, "since", "only from the start of this `date`, as in 2027-01-31")
	return command
}
