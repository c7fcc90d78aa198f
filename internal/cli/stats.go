package cli

import (
	"encoding/json"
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
		facts = append(facts, p.Highlights()...)
	}
	if p.Rounds > 0 && !p.Private {
		facts = append(facts, arcade.Fact{Label: "Moves", Text: fmt.Sprintf(
			"rock %v, paper %v, scissors %v", p.Share(rps.Rock), p.Share(rps.Paper), p.Share(rps.Scissors))})
	}
	lines = append(lines, factLines(facts)...)
	if len(p.Points) > 0 {
		lines = append(append(lines, "", p.ChartTitle()), chart.Line(p.Points, 60, 7)...)
	}
	if !p.Private {
		lines = append(append(lines, "", "What gives you away"), p.Giveaways()...)
	}
	for _, game := range p.Games {
		if game.Game != arcade.RPS && game.Played() {
			lines = append(lines, "", fmt.Sprintf("%s: rank %d", game.Game.Title, game.Rank))
			lines = append(lines, factLines(append(game.Figures(), game.Facts...))...)
		}
	}
	return strings.Join(lines, "\n") + "\n"
}

func factLines(facts []arcade.Fact) (lines []string) {
	for _, fact := range facts {
		lines = append(lines, padRight(fact.Label, 12)+" "+fact.Text)
	}
	return lines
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
		Moves         map[rps.Move]int             `json:"moves,omitzero"`
		EnoughRounds  bool                         `json:"enough_rounds"`
		Habits        []habitJSON                  `json:"habits,omitzero"`
		Private       bool                         `json:"private,omitzero"`
		Games         map[string]gameJSON          `json:"games"`
	}
	gameJSON struct {
		Rank    int                    `json:"rank,omitzero"`
		Figures map[string]json.Number `json:"figures"`
		Facts   []factJSON             `json:"facts,omitzero"`
	}
	factJSON struct {
		Label string `json:"label"`
		Text  string `json:"text"`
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
		BestStreak: p.BestStreak, BiggestWin: p.BiggestWin,
		EnoughRounds: p.Rounds >= rps.RoundsForHabits, Private: p.Private, Games: map[string]gameJSON{},
	}
	if p.Rounds > 0 {
		out.Streak = &streakJSON{p.Streak.Outcome.String(), p.Streak.Length}
	}
	for name, score := range p.Against {
		out.Opponents[name] = recordJSON(score)
	}
	for _, game := range p.Games {
		out.Games[game.Game.Name] = toGameJSON(game)
	}
	if p.Private {
		return out
	}
	out.Moves, out.Habits = map[rps.Move]int{}, []habitJSON{}
	for move, count := range p.Moves {
		out.Moves[rps.Move(move)] = count
	}
	for _, tell := range p.Tells {
		out.Habits = append(out.Habits, habitJSON(tell))
	}
	return out
}

func toGameJSON(game arcade.Summary) gameJSON {
	out := gameJSON{Rank: game.Rank, Figures: map[string]json.Number{}}
	for i, column := range game.Game.Columns {
		out.Figures[column.Key()] = column.Number(game.Values[i])
	}
	for _, fact := range game.Facts {
		out.Facts = append(out.Facts, factJSON(fact))
	}
	return out
}
