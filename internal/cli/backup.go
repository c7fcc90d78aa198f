package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"roshambo/internal/arcade"
	"roshambo/internal/text/printable"
)

func (a *app) backupCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "backup FILE",
		Short:   "Copy the saved game to a new file, even while people play",
		Example: "  roshambo backup league-2027-01.db --dir ~/league",
		Args:    exactArgs("FILE"),
		RunE: a.confirmed(func(session *arcade.Session, args []string) (string, error) {
			return fmt.Sprintf("The league is copied to %s.", printable.String(args[0])), session.Backup(args[0])
		}),
	}
}

func (a *app) restoreCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "restore FILE",
		Short: "Put a backup in place of the saved game",
		Long: "Put a backup in place of the saved game, which is kept as roshambo.db.1.bak. Stop the\n" +
			"server first. A backup does not hold a server's ssh_host_ed25519_key.",
		Example: "  roshambo restore league-2027-01.db --dir ~/league",
		Args:    exactArgs("FILE"),
		RunE: action(func(command *cobra.Command, args []string) error {
			session, err := a.open(command) // it is not read, since it may be damaged
			if err != nil {
				return err
			}
			kept, err := session.Restore(args[0])
			if len(kept) > 0 {
				report(command.ErrOrStderr(), "the game that was there is now in "+strings.Join(kept, ", "))
			}
			if err == nil {
				_, err = fmt.Fprintf(command.OutOrStdout(), "The league is restored from %s.\n", printable.String(args[0]))
			}
			return err
		}),
	}
}
