// Package strip draws both sides' last moves, for a habit to be read from.
package strip

import (
	"strings"

	"roshambo/internal/game/duel"
	"roshambo/internal/game/habit"
	"roshambo/rps"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
)

// Height is the lines that a strip takes.
const Height = 2

// Guide explains the strip, for a view's help.
const Guide = "The two rows of letters are both sides' last moves, the newest on the right. The winning move is in brackets."

const (
	cellWidth     = 3
	minRounds     = 12 // labels are cut to leave room for this many
	longestLabel  = 12
	shortestLabel = 8
)

// Draw returns a row of moves for each side, Own above Other, with the winning move of
// each round in brackets. It shows the latest rounds that fit in width. Dots keep the
// places of rounds to come, so that its size never changes.
func Draw(t *theme.Theme, labels [2]string, rounds []rps.Round, width int) layout.Block {
	labelWidth := max(layout.Width(labels[0]), layout.Width(labels[1]))
	labelWidth = min(labelWidth, longestLabel, max(width-1-minRounds*cellWidth, shortestLabel))
	places := max(0, (width-labelWidth-1)/cellWidth)
	var latest []duel.Round
	for _, round := range rounds[max(0, len(rounds)-places):] {
		latest = append(latest, duel.Round{Moves: round})
	}
	return draw(t, labels, labelWidth, latest, places, habit.Span{})
}

// Width returns what a strip needs for some rounds, and never less than for a dozen.
func Width(labels [2]string, rounds int) int {
	return max(layout.Width(labels[0]), layout.Width(labels[1])) + 1 + max(rounds, minRounds)*cellWidth
}

// Duel is Draw with a place for each round that a duel can have. A missed throw is a dash.
// A cup's match can have more, and a narrow window fewer places: then the latest are shown.
func Duel(t *theme.Theme, labels [2]string, rounds []duel.Round, places, width int) layout.Block {
	labelWidth := min(max(layout.Width(labels[0]), layout.Width(labels[1])), max(width-1-places*cellWidth, shortestLabel))
	places = min(places, (width-labelWidth-1)/cellWidth)
	return draw(t, labels, labelWidth, rounds[max(0, len(rounds)-places):], places, habit.Span{})
}

// draw shows the moves within lit in reverse video.
func draw(t *theme.Theme, labels [2]string, labelWidth int, rounds []duel.Round, places int, lit habit.Span) layout.Block {
	var letters [3]string
	for move := range rps.Move(len(letters)) {
		letters[move] = colour(t, move).Render(initial(move))
	}
	toCome := t.Line.Render(strings.Repeat(" · ", places-len(rounds)))
	var rows [Height]string
	for side, winner := range [...]theme.Style{t.Good, t.Bad} {
		left, right := winner.Bold(false).Render("["), winner.Bold(false).Render("]")
		var row strings.Builder
		for i, round := range rounds {
			if side == 1 {
				round = round.Swap()
			}
			letter := letters[round.Moves.Own]
			if round.OwnMissed {
				letter = t.Muted.Render("-")
			} else if lit.Holds(habit.Side(side), i) {
				letter = colour(t, round.Moves.Own).Reverse(true).Render(initial(round.Moves.Own))
			}
			if round.Outcome() == rps.Win {
				row.WriteString(left + letter + right)
			} else {
				row.WriteString(" " + letter + " ")
			}
		}
		rows[side] = t.Muted.Render(layout.Right(layout.Cut(labels[side], labelWidth), labelWidth)) + " " + row.String() + toCome
	}
	return layout.Text(rows[:]...)
}

// colour gives each move its own, which makes a run or a rhythm stand out.
func colour(t *theme.Theme, move rps.Move) theme.Style {
	return [...]theme.Style{rps.Rock: t.Gold, rps.Paper: t.Strong, rps.Scissors: t.Accent}[move]
}

func initial(move rps.Move) string { return "RPS"[move : move+1] }
