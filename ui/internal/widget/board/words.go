package board

import (
	"slices"
	"strconv"
	"strings"

	"roshambo/internal/game/quabble"
	"roshambo/internal/text/wording"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
)

const (
	widestPage  = 90
	finderWidth = 12
	adviceWidth = 33
)

func heading(t *theme.Theme, title string, width int) layout.Block {
	return layout.Text(t.Gold.Render(title) + " " + t.Line.Render(strings.Repeat("─", max(width-len(title)-1, 0))))
}

// foundWords names the finder of each, if there are several players.
func foundWords(t *theme.Theme, found []quabble.Find, names []string, width int) layout.Block {
	if len(found) == 0 {
		how := "Type a word that uses every quab, and press enter. Space shuffles."
		if t.Pad {
			how = "Make a word that uses every quab, and guess it."
		}
		advice := layout.Wrap(how, min(width, adviceWidth))
		for i, line := range advice {
			advice[i] = t.Muted.Render(line)
		}
		return layout.Stack(heading(t, "Found", width), layout.Text(advice...))
	}
	cells, title := make([]string, len(found)), "Found"
	for i, find := range maskOffensive(found) {
		cells[i] = withScore(t, find.Word)
		if find.Extra {
			cells[i], title = cells[i]+t.Gold.Render("+"), "Found (+ extra)"
		}
		if len(names) > 1 {
			cells[i] += " " + t.Accent.Bold(false).Render(layout.Cut(names[find.Player], finderWidth))
		}
	}
	return layout.Stack(heading(t, title, width), layout.Columns(cells, width))
}

// maskOffensive puts dots in place of offensive words. They go last, since their place in the alphabet would hint at them.
func maskOffensive(found []quabble.Find) []quabble.Find {
	var shown, quiet []quabble.Find
	for _, find := range found {
		if find.Quiet {
			find.Text = "···"
			quiet = append(quiet, find)
		} else {
			shown = append(shown, find)
		}
	}
	return append(shown, quiet...)
}

// extraSuffix returns what extra words add to a figure, as in " +7 extra", or "" if they add nothing.
func extraSuffix(extra int, label string) string {
	if extra == 0 {
		return ""
	}
	return " +" + strconv.Itoa(extra) + label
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

// hints draws the words left, by length down and first letter across.
func (m *Model) hints(width int) layout.Block {
	t, hints := m.env, m.round.Hints()
	cell := max(3, len(strconv.Itoa(len(m.round.Left())))+1)
	const labelWidth = len("10 letters")
	var grid layout.Block
	for letters := range slices.Chunk(hints.Letters, max(1, (width-labelWidth)/cell)) {
		line := ""
		for _, letter := range letters {
			line += layout.Right(strings.ToUpper(string(letter)), cell)
		}
		grid.Lines = append(grid.Lines, t.Gold.Render(layout.Right("Words left", labelWidth))+t.Accent.Render(line))
		for _, length := range hints.Lengths {
			line = t.Muted.Render(layout.Right(wording.Count(length, "letter"), labelWidth))
			for _, letter := range letters {
				count := t.Muted.Render("·")
				if n := hints.Count(letter, length); n > 0 {
					count = t.Strong.Render(strconv.Itoa(n))
				}
				line += layout.Right(count, cell)
			}
			grid.Lines = append(grid.Lines, line)
		}
	}
	return grid
}

func blanks(clue quabble.Clue) string {
	return strings.ToUpper(clue.Start) + strings.Repeat(" _", clue.Length-len(clue.Start))
}

// clues draws those whose words are still to be found.
func (m *Model) clues(width int) layout.Block {
	var cells []string
	for _, clue := range m.round.Clues() {
		cells = append(cells, m.env.Accent.Render(blanks(clue)))
	}
	if len(cells) == 0 {
		return layout.Block{}
	}
	const label = "Clues"
	return layout.Row(2, layout.Text(m.env.Gold.Render(label)), layout.Columns(cells, width-len(label)-2))
}
