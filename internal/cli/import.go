package cli

import (
	"bufio"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"roshambo/internal/arcade"
	"roshambo/internal/text/printable"
	"roshambo/internal/text/wording"
	"roshambo/roster"
)

type importFlags struct {
	nameTitles []string
	dryRun     bool
	noTeams    bool
}

func (a *app) importCommand() *cobra.Command {
	var flags importFlags
	command := &cobra.Command{
		Use:   "import FILE",
		Short: "Add the players of a list of names or a CSV",
		Long: "Add the players of a file: a name a line, or a CSV with columns for the name and, if it has\n" +
			"them, a team or department and the figures that list prints. Names that exist are skipped.\n" +
			"A bad line adds nobody.",
		Example: `  roshambo import class.csv --dry-run
  roshambo import klasse.csv --name "Vorname,Name"
  roshambo list --format csv > league.csv && roshambo import league.csv --dir copy`,
		Args:        exactArgs("FILE"),
		Annotations: uses("dir", "fresh", "max-players"),
		PreRunE: func(*cobra.Command, []string) error {
			if flags.dryRun && a.fresh {
				return errors.New("--dry-run changes nothing, so it cannot go with --fresh")
			}
			return nil
		},
		RunE: action(func(command *cobra.Command, args []string) error { return a.importFile(command, args[0], flags) }),
	}
	command.Flags().StringSliceVar(&flags.nameTitles, "name", nil, "`titles` of the columns that make a name, in order, between commas")
	command.Flags().BoolVar(&flags.dryRun, "dry-run", false, "show who would be added, and change nothing")
	command.Flags().BoolVar(&flags.noTeams, "no-teams", false, "put nobody in a team, even if the file has a column of them")
	return command
}

func (a *app) importFile(command *cobra.Command, path string, flags importFlags) error {
	list, err := arcade.ReadClassList(path, flags.nameTitles) // before the folder is opened, so that --fresh does nothing if the file is bad
	if err != nil {
		return fmt.Errorf("%w; nobody was added", err)
	}
	session, err := a.readFolder(command)
	if err != nil {
		return err
	}
	if flags.noTeams {
		list.Teams = nil
	}
	add := session.Import
	if flags.dryRun {
		add = session.PreviewImport
	}
	done, err := add(list)
	if errors.Is(err, arcade.ErrTeam) {
		err = fmt.Errorf("%w; mend the file, or give --no-teams", err)
	}
	if err != nil {
		return fmt.Errorf("%w; nobody was added", err)
	}

	notices := bufio.NewWriter(command.ErrOrStderr()) // buffered, since there can be a notice for each player
	for _, notice := range list.Notices {
		report(notices, path+": "+notice)
	}
	for _, name := range done.Skipped {
		report(notices, "skipped "+printable.Quote(name)+": there is a player of that name")
	}
	if teams := slices.Compact(slices.Sorted(maps.Values(done.Teams))); len(teams) > 0 {
		report(notices, path+": read as teams: "+strings.Join(teams, ", "))
	}
	report(notices, session.Notices()...)
	_ = notices.Flush()

	out := bufio.NewWriter(command.OutOrStdout())
	if flags.dryRun {
		for _, p := range done.Added {
			fmt.Fprintln(out, describeNewcomer(p, done.Teams[p.Name]))
		}
	}
	fmt.Fprintln(out, importSummary(len(done.Added), len(done.Skipped), flags.dryRun))
	return out.Flush()
}

// describeNewcomer returns the name, with the figures if they differ from a new player's, and the team if there is one.
func describeNewcomer(p roster.Player, team string) string {
	text := printable.Name(p.Name)
	if p != (roster.Player{Name: p.Name, Points: roster.StartingPoints}) {
		text += fmt.Sprintf(" (played %d, won %d, lost %d, tied %d, points %d)", p.Played, p.Won, p.Lost, p.Tied, p.Points)
	}
	if team != "" {
		text += ", in the team " + team
	}
	return text
}

func importSummary(added, skipped int, dryRun bool) string {
	add, skip := "Added ", " and skipped "
	if dryRun {
		add, skip = "Would add ", " and skip "
	}
	summary := add + wording.Count(added, "player")
	if skipped > 0 {
		summary += fmt.Sprint(skip, skipped)
	}
	return summary + "."
}
