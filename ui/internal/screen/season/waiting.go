package season

import (
	"fmt"
	"slices"
	"strings"

	"roshambo/internal/arcade"
	"roshambo/internal/text/printable"
	"roshambo/internal/text/wording"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
)

// waiting says how many of the player's wins wait, and names as many newcomers as fit in three lines.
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
	verb := " wait"
	if len(waits) == 1 {
		verb = " waits"
	}
	for shown := len(names); ; shown-- {
		whom := strings.Join(names[:shown], ", ")
		if shown < len(names) {
			whom += fmt.Sprintf(" and %d more", len(names)-shown)
		}
		text := fmt.Sprintf("%s%s until the loser has played on %d days: %s.", wording.Count(len(waits), "win"), verb, arcade.RegularDays, whom)
		if block := theme.Paragraph(m.env.Gold.Bold(false), text, width); len(block.Lines) <= mostLines || shown == 1 {
			return block
		}
	}
}
