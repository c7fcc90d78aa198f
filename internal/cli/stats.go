package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"roshambo/internal/arcade"
	"roshambo/internal/text/chart"
	"roshambo/internal/text/printable"
	"roshambo/internal/text/wording"
	"roshambo/rps"
	"roshambo/rps/opponent"
)

func (a *app) statsCommand() *cobra.Command {
	var as format
	command := &cobra.Command{
		Use:               "stats NAME",
		Short:             "Show a player's record, and what gives them away",
		Example:           `  roshambo stats "Lisa Smith" --format json`,
		Args:              takes("NAME"),
		ValidArgsFunction: a.completePlayer,
		RunE: action(func(command *cobra.Command, args []string) error {
			session, _, err := a.load(command)
			if err != nil {
				return err
			}
			player, err := session.Find(args[0])
			if err != nil {
				return err
			}
			profile, err := session.Profile(command.Context(), player.ID)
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
	addChoice(command, &as, "format", "form of the output", formatText, formatJSON)
	return command
}

func profileText(p arcade.Profile) string {
	lines := []string{fmt.Sprintf("%s: %s, rank %d", printable.Name(p.Player.Name), wording.Count(p.Player.Points, "point"), p.Rank), ""}
	facts := p.Record()
	if p.Rounds > 0 {
		facts = append(append(facts, p.Highlights()...), arcade.Fact{Label: "Moves", Text: fmt.Sprintf(
			"rock %v, paper %v, scissors %v", p.Share(rps.Rock), p.Share(rps.Paper), p.Share(rps.Scissors))})
	}
	for _, fact := range facts {
		lines = append(lines, fmt.Sprintf("%-12s %s", fact.Label, fact.Text))
	}
	if p.Rounds > 0 {
		lines = append(append(lines, "", "Points over "+wording.Count(p.Rounds, "round")), chart.Line(p.Points, 60, 7)...)
	}
	lines = append(append(lines, "", "What gives you away"), p.Giveaways()...)
	return strings.Join(lines, "\n") + "\n"
}

type (
	profileJSON struct {
		playerJSON
		Rank          int                          `json:"rank"`
		Rounds        int                          `json:"recorded_rounds"`
		Seeded        int                          `json:"seeded_rounds"`
		Opponents     map[opponent.Name]recordJSON `json:"opponents"`
		PointsHistory []int64                      `json:"points_history"`
		BestStreak    int                          `json:"best_streak"`
		Streak        *streakJSON                  `json:"current_streak"`
		BiggestWin    int64                        `json:"biggest_win"`
		Moves         map[rps.Move]int             `json:"moves"`
		EnoughRounds  bool                         `json:"enough_rounds"`
		Habits        []habitJSON                  `json:"habits"`
	}
	recordJSON struct {
		Wins   int `json:"won"`
		Losses int `json:"lost"`
		Ties   int `json:"tied"`
	}
	streakJSON struct {
		Outcome string `json:"outcome"`
		Length  int    `json:"length"`
	}
	habitJSON struct {
		Habit string `json:"habit"`
		Times int    `json:"times"`
		Of    int    `json:"of"`
	}
)

func toProfileJSON(p arcade.Profile) profileJSON {
	out := profileJSON{
		playerJSON: toJSON(p.Player.Player), Rank: p.Rank, Rounds: p.Rounds, Seeded: p.Seeded,
		Opponents: map[opponent.Name]recordJSON{}, PointsHistory: append([]int64{}, p.Points...),
		BestStreak: p.BestStreak, BiggestWin: p.BiggestWin, Moves: map[rps.Move]int{},
		EnoughRounds: p.Rounds >= rps.RoundsForHabits, Habits: []habitJSON{},
	}
	if p.Rounds > 0 {
		out.Streak = &streakJSON{p.Streak.Outcome.String(), p.Streak.Length}
	}
	for name, score := range p.Against {
		out.Opponents[name] = recordJSON(score)
	}
	for move, count := range p.Moves {
		out.Moves[rps.Move(move)] = count
	}
	for _, tell := range p.Tells {
		out.Habits = append(out.Habits, habitJSON(tell))
	}
	return out
}
