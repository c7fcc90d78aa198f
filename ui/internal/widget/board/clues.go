package board

import (
	"strings"
	"time"

	"roshambo/internal/game/quabble"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/view"
)

// keyRepeat is longer than a keyboard waits before it repeats a key.
const keyRepeat = 750 * time.Millisecond

// takeClue takes one however long its key is held, since each has a price.
func (m *Model) takeClue() view.Request {
	now, last := m.env.Now(), m.lastClue
	if m.lastClue = now; now.Sub(last) < keyRepeat {
		return nil
	}
	m.unknown = ""
	clue, ok := m.round.TakeClue()
	if !ok {
		m.answer = m.env.Muted.Render("Every word left has its clue.")
		return nil
	}
	if m.answer = "Try " + m.env.Accent.Render(blanks(clue)); !m.shared() {
		m.answer += m.env.Muted.Render("  It will add half as much to your share.")
	}
	return m.save()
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
