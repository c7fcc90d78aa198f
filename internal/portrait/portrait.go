// Package portrait puts a player's profile into plain words and a chart, for
// the full screen and the stats command alike.
package portrait

import (
	"fmt"
	"slices"
	"strings"

	"github.com/guptarohit/asciigraph"

	"roshambo/internal/arcade"
	"roshambo/internal/text/wording"
	"roshambo/roster"
	"roshambo/rps"
	"roshambo/rps/opponent"
)

// Fact is a labelled line.
type Fact struct{ Label, Text string }

// Record returns the record overall and against each opponent met.
func Record(p arcade.Profile) []Fact {
	line := func(of roster.Player) string {
		return fmt.Sprintf("%d won, %d lost, %d tied (%v)", of.Won, of.Lost, of.Tied, of.WinRate())
	}
	facts := []Fact{{"Overall", line(p.Player)}}
	for _, name := range opponent.Names() {
		if s, met := p.Against[name]; met {
			facts = append(facts, Fact{"vs " + string(name), line(roster.Player{
				Played: int64(s.Rounds()), Won: int64(s.Wins), Lost: int64(s.Losses), Tied: int64(s.Ties),
			})})
		}
	}
	return facts
}

// Highlights returns the streaks and the biggest win.
func Highlights(p arcade.Profile) []Fact {
	facts := []Fact{
		{"Best streak", wording.Count(p.BestStreak, "win")},
		{"Streak now", wording.Count(p.Streak.Length, p.Streak.Outcome.String())},
		{"Biggest win", wording.Count(p.BiggestWin, "point")},
	}
	if p.Seeded > 0 {
		facts = append(facts, Fact{"Seeded", fmt.Sprintf("%d of %s", p.Seeded, wording.Count(p.Rounds, "round"))})
	}
	return facts
}

// Share returns how much of the player's rounds a move makes up.
func Share(p arcade.Profile, move rps.Move) roster.Rate {
	return roster.Player{Won: int64(p.Moves[move]), Played: int64(p.Rounds)}.WinRate()
}

// Tells returns what gives the player away, or why nothing does.
func Tells(p arcade.Profile) (lines []string) {
	for _, tell := range p.Tells {
		lines = append(lines, tell.String()+".")
	}
	switch {
	case p.Rounds < rps.RoundsForHabits:
		return []string{fmt.Sprintf("Too few rounds to tell: %d recorded, and it takes %d.", p.Rounds, rps.RoundsForHabits)}
	case len(lines) == 0:
		return []string{fmt.Sprintf("Nothing that chance does not explain, in %d rounds.", p.Rounds)}
	}
	return lines
}

// Chart draws points over time in about width by height cells, axis included.
func Chart(points []int64, width, height int) []string {
	if len(points) == 0 {
		return nil
	}
	series := make([]float64, len(points))
	for i, p := range points {
		series[i] = float64(p)
	}
	axis := len(fmt.Sprint(slices.Max(points))) + 3
	rows := min(int64(height-1), slices.Max(points)-slices.Min(points)) // no label twice
	chart := asciigraph.Plot(series,
		asciigraph.Width(max(width-axis, 2)), asciigraph.Height(int(max(rows, 1))),
		asciigraph.YAxisValueFormatter(func(y float64) string { return fmt.Sprintf("%.0f", y) }),
	)
	return strings.Split(chart, "\n")
}
