package screen

import (
	"strconv"
	"strings"

	"roshambo/internal/arcade"
	"roshambo/ui/internal/layout"
)

// Rank draws a player's place in a game.
func (e Env) Rank(summary arcade.Summary) string {
	switch {
	case !summary.Played():
		return e.Muted.Render("not played")
	case summary.Rank == 0:
		return e.Muted.Render("no rank")
	case summary.Leads:
		return e.Gold.Render("★ rank 1")
	default:
		return e.Muted.Render("rank ") + e.Strong.Render(strconv.Itoa(summary.Rank))
	}
}

// Figures draws a player's figures in a game side by side, wrapped at width cells.
func (e Env) Figures(summary arcade.Summary, width int) (block layout.Block) {
	if !summary.Played() {
		return block
	}
	const space = "  "
	for _, figure := range summary.Figures() {
		text, last := e.Muted.Render(figure.Label+" ")+figure.Text, len(block.Lines)-1
		if last >= 0 && layout.Width(block.Lines[last]+space+text) <= width {
			block.Lines[last] += space + text
		} else {
			block.Lines = append(block.Lines, layout.Cut(text, width))
		}
	}
	return block
}

// Facts draws each fact after its label, in lines of at most width cells.
func (e Env) Facts(facts []arcade.Fact, width int) (block layout.Block) {
	const gap = 2
	labels := len("Best streak")
	for _, fact := range facts {
		room := width / 2
		if beside := width - gap - layout.Width(fact.Text); beside >= width/3 { // cut a long label sooner than wrap its text
			room = min(room, beside)
		}
		labels = max(labels, min(layout.Width(fact.Label), room))
	}
	for _, fact := range facts {
		label := e.Muted.Render(layout.Fit(layout.Cut(fact.Label, labels), labels+gap))
		for _, line := range layout.Wrap(fact.Text, width-labels-gap) {
			block.Lines, label = append(block.Lines, label+line), strings.Repeat(" ", labels+gap)
		}
	}
	return block
}
