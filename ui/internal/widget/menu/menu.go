// Package menu is the cursor of a list: the keys and clicks that move it, and the rows in sight.
package menu

import (
	tea "github.com/charmbracelet/bubbletea"

	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/view"
)

// Menu keeps no rows, so its owner can change them at any time, and then call MoveTo.
type Menu struct {
	Cursor int
	height int // of a page
	offset int // from the cursor to the row in the middle, so that a row stays under the finger for a second tap
}

type rowClick int

// Update moves the cursor among count rows, and returns the key in msg, if any.
// A click on the row that is selected already counts as enter.
func (m *Menu) Update(msg tea.Msg, count int) tea.KeyMsg {
	switch msg := msg.(type) {
	case layout.Size:
		m.height = msg.Height
	case rowClick:
		if int(msg) == m.Cursor {
			return tea.KeyMsg{Type: tea.KeyEnter}
		}
		m.offset += m.Cursor - int(msg)
		m.MoveTo(int(msg), count)
	}
	if by, moves := view.Scroll(msg, m.height, count); moves {
		m.offset = 0
		m.MoveTo(m.Cursor+by, count)
	}
	pressed, _ := msg.(tea.KeyMsg)
	return pressed
}

// MoveTo selects a row, or the nearest that there is.
func (m *Menu) MoveTo(row, count int) { m.Cursor = max(0, min(row, count-1)) }

// Draw stacks as many of count rows as fit in height, around the cursor. Each takes pitch lines.
func (m *Menu) Draw(count, height, pitch int, line func(row int, selected bool) string) layout.Block {
	var rows []layout.Block
	height /= pitch
	first := max(0, min(m.Cursor+m.offset-height/2, count-height))
	first = max(min(first, m.Cursor), m.Cursor-height+1)
	for row := first; row < count && len(rows) < height; row++ {
		rows = append(rows, layout.Text(line(row, row == m.Cursor)).OnClick(rowClick(row)).Shift(0, pitch-1))
	}
	return layout.Stack(rows...)
}
