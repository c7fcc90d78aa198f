package board

import (
	"strconv"
	"strings"

	"roshambo/internal/game/quabble"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
)

const widestPage = 90

// Guide is the paragraphs that say how to play.
const Guide = "Type words that the tiles can make. Each must use every quab: the tiles set apart on the left. " +
	"A blank (*) is any letter, for no points.\n" +
	"A word scores its tiles, and double if it uses all of a board with no blank. " +
	"Finding every word adds 2 for each. Rarer words score as extras, but you never need them."

func heading(t *theme.Theme, title string, width int) layout.Block {
	return layout.Text(t.Gold.Render(title) + " " + t.Line.Render(strings.Repeat("─", max(width-len(title)-1, 0))))
}

func foundWords(t *theme.Theme, found []quabble.Find, width int) layout.Block {
	if len(found) == 0 {
		return layout.Stack(heading(t, "Found", width), layout.Text(t.Muted.Render("Type a word that uses every quab,"), t.Muted.Render("and press enter. Space shuffles.")))
	}
	cells, title := make([]string, len(found)), "Found"
	for i, find := range found {
		if cells[i] = withPoints(t, find.Word); find.Extra {
			cells[i], title = cells[i]+t.Gold.Render("+"), "Found (+ extra)"
		}
	}
	return layout.Stack(heading(t, title, width), layout.Columns(cells, width))
}

func missedWords(t *theme.Theme, missed []quabble.Word, width int) layout.Block {
	cells := make([]string, len(missed))
	for i, word := range missed {
		cells[i] = withPoints(t, word)
	}
	return layout.Stack(heading(t, "Missed", width), layout.Columns(cells, width))
}

func withPoints(t *theme.Theme, word quabble.Word) string {
	return word.Text + " " + t.Muted.Render(strconv.Itoa(word.Points))
}
