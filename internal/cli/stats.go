package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/profiles"
	"roshambo/internal/arcade/rpsplay"
	"roshambo/internal/text/chart"
	"roshambo/internal/text/printable"
	"roshambo/internal/text/wording"
	"roshambo/rps"
)

func (a *app) statsCommand() *cobra.Command {
	var as format
	command := &cobra.Command{
		Use:               "stats NAME",
		Short:             "Show a player's record, and what gives them away",
		Example:           `  roshambo stats "Lisa Smith" --format json`,
		Args:              exactArgs("NAME"),
		ValidArgsFunction: a.completePlayer,
		RunE: action(func(command *cobra.Command, args []string) error {
			a.onlyLook()
			session, player, err := a.findPlayer(command, args[0])
			if err != nil {
				return err
			}
			profile, err := profiles.Read(command.Context(), session, player.ID)
			switch {
			case err != nil:
				return err
			case as == formatJSON:
				return writeJSON(command.OutOrStdout(), toProfileJSON(profile))
			}
			_, err = io.WriteString(command.OutOrStdout(), profileText(profile))
			return err
		}),
	}
	addChoice(command, &as, "format", "print in this format", formatText, formatJSON)
	return command
}

func profileText(p profiles.Profile) string {
	lines := []string{fmt.Sprintf("%s: %s, rank %d", printable.Name(p.Player.Name), wording.Count(p.Player.Points, "point"), p.Rank), ""}
	facts := p.Record()
	if p.Rounds > 0 && !p.Private {
		facts = append(facts, arcade.Fact{Label: "Moves", Text: fmt.Sprintf(
			"rock %v, paper %v, scissors %v", p.Share(rps.Rock), p.Share(rps.Paper), p.Share(rps.Scissors))})
	}
	lines = append(lines, factLines(facts)...)
	if len(p.Points) > 0 {
		lines = append(append(lines, "", p.ChartTitle()), chart.Line(p.Points, 60, 7)...)
	}
	if !p.Private {
		lines = append(append(lines, "", "What gives you away"), p.TellLines()...)
	}
	for _, game := range p.Games {
		if game.Game != rpsplay.Game && game.Played() {
			rank := fmt.Sprint("rank ", game.Rank)
			if game.Rank == 0 {
				rank = "no rank"
			}
			lines = append(lines, "", game.Game.Title+": "+rank)
			lines = append(lines, factLines(append(game.Figures(), game.Facts...))...)
		}
	}
	if len(p.Form.Latest) > 0 {
		lines = append(append(lines, "", "Form in duels"), factLines(p.Form.Facts())...)
	}
	return strings.Join(lines, "\n") + "\n"
}

func factLines(facts []arcade.Fact) (lines []string) {
	for _, fact := range facts {
		lines = append(lines, padRight(fact.Label, 12)+" "+fact.Text)
	}
	return lines
}
