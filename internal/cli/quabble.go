package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"roshambo/internal/arcade/quabbleplay"
	"roshambo/internal/game/quabble"
	"roshambo/internal/text/wording"
)

func (a *app) quabbleCommand() *cobra.Command {
	command := withLineMode(&cobra.Command{
		Use:     "quabble",
		Short:   "Play the word game",
		Example: "  roshambo quabble\n  roshambo quabble --config big-board.cfg\n  roshambo quabble --classic",
	}, a.quabbleInLines, func(command *cobra.Command) error {
		if _, err := a.quabbleRules(command); err != nil { // report a bad configuration before the screen opens
			return err
		}
		return a.playScreen(command, quabbleplay.Game)
	})
	command.PersistentFlags().StringVar(&a.quabble.Config, "config", "", "take the board, the bag and the dictionary from this `file`")
	command.AddCommand(a.solveCommand())
	return command
}

func (a *app) quabbleRules(command *cobra.Command) (quabble.Rules, error) {
	session, err := a.open(command)
	if err != nil {
		return quabble.Rules{}, err
	}
	rules, err := quabbleplay.Rules(session)
	report(command.ErrOrStderr(), session.Notices()...)
	return rules, err
}

func (a *app) solveCommand() *cobra.Command {
	var (
		as    format
		board quabble.Board
	)
	command := &cobra.Command{
		Use:     "solve QUABS TILES",
		Short:   "List the words of a board",
		Example: "  roshambo quabble solve AI WDAMEN\n  roshambo quabble solve YD 'TZ*MIC' --format json",
		Args: cobra.MatchAll(exactArgs("QUABS", "TILES"), func(_ *cobra.Command, args []string) (err error) {
			board, err = quabble.ParseBoard(args[0], args[1])
			return err
		}),
		Annotations:       uses("dir", "config"),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: action(func(command *cobra.Command, _ []string) error {
			rules, err := a.quabbleRules(command)
			if err != nil {
				return err
			}
			solution := rules.Words.Solve(board, &rules.Config.Points)
			if as == formatJSON {
				return writeJSON(command.OutOrStdout(), solution)
			}
			_, err = io.WriteString(command.OutOrStdout(), solutionText(solution))
			return err
		}),
	}
	command.Flags().StringVar(&a.quabble.Dictionary, "dict", "", "take the words from this `file`, one a line")
	addChoice(command, &as, "format", "print in this format", formatText, formatJSON)
	return command
}

func solutionText(s quabble.Solution) string {
	var text strings.Builder
	for _, word := range s.Words {
		fmt.Fprintln(&text, word.Text, word.Points)
	}
	for _, word := range s.Extra {
		fmt.Fprintln(&text, word.Text, word.Points, "(extra)")
	}
	fmt.Fprintf(&text, "%s: %s, bonus %d, maximum %d\n",
		wording.Count(len(s.Words), "word"), wording.Count(s.Points, "point"), s.Bonus, s.Maximum)
	return text.String()
}
