package board

import (
	"strconv"
	"strings"

	"roshambo/internal/game/quabble"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
)

const (
	widestPage  = 90
	finderWidth = 12
)

func heading(t *theme.Theme, title string, width int) layout.Block {
	return layout.Text(t.Gold.Render(title) + " " + t.Line.Render(strings.Repeat("─", max(width-len(title)-1, 0))))
}

// foundWords names the finder of each, if there are several players.
func foundWords(t *theme.Theme, found []quabble.Find, names []string, width int) layout.Block {
	if len(found) == 0 {
		return layout.Stack(heading(t, "Found", width), layout.Text(t.Muted.Render("Type a word that uses every quab,"), t.Muted.Render("and press enter. Space shuffles.")))
	}
	cells, title := make([]string, len(found)), "Found"
	for i, find := range found {
		if cells[i] = withScore(t, find.Word); find.Extra {
			cells[i], title = cells[i]+t.Gold.Render("+"), "Found (+ extra)"
		}
		if len(names) > 1 {
			cells[i] += " " + t.Accent.Bold(false).Render(layout.Cut(names[find.Player], finderWidth))
		}
	}
	return layout.Stack(heading(t, title, width), layout.Columns(cells, width))
}

func missedWords(t *theme.Theme, missed []quabble.Word, width int) layout.Block {
	cells := make([]string, len(missed))
	for i, word := range missed {
		cells[i] = withScore(t, word)
	}
	return layout.Stack(heading(t, "Missed", width), layout.Columns(cells, width))
}

func withScore(t *theme.Theme, word quabble.Word) string {
	return word.Text + " " + t.Muted.Render(strconv.Itoa(word.Points))
}
