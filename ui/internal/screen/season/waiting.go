package season

import (
	"fmt"
	"slices"
	"strings"

	"roshambo/internal/arcade"
	"roshambo/internal/text/printable"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
)

// waiting names as many of the newcomers that the player's wins wait for as fit in three lines. It gives
// no count, since one cup match waits both as a match and as a duel.
func (m *playerView) waiting(width int) layout.Block {
	const mostLines, longestName = 3, 20
	waits := m.book.Waiting(m.player)
	if len(waits) == 0 {
		return layout.Block{}
	}
	var names []string
	for _, wait := range waits {
		if name := layout.Cut(printable.Name(m.standings.Name(wait.For)), longestName); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	for shown := len(names); ; shown-- {
		whom := strings.Join(names[:shown], ", ")
		if shown < len(names) {
			whom += fmt.Sprintf(" and %d more", len(names)-shown)
		}
		text := fmt.Sprintf("Wins count if the loser has played on %d days by the month's end: %s.", arcade.RegularDays, whom)
		if block := theme.Paragraph(m.env.Gold.Bold(false), text, width); len(block.Lines) <= mostLines || shown == 1 {
			return block
		}
	}
}
