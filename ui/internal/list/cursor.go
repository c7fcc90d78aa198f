package list

import (
	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/view"
)

// move reports whether msg moves the cursor.
func (m *Model) move(msg tea.Msg) bool {
	by, moves := view.Step(msg, m.rowsInSight(m.size), len(m.rows))
	if moves {
		m.moveTo(m.cursor + by)
	}
	return moves
}

func (m *Model) moveTo(row int) {
	if len(m.rows) > 0 {
		m.cursor = max(0, min(row, len(m.rows)-1))
		m.selected = m.rows[m.flip(m.cursor)]
		m.top = m.firstInSight(m.rowsInSight(m.size))
	}
}

// flip turns a row on the screen into an index of rows, and back.
func (m *Model) flip(row int) int {
	if m.reversed {
		return len(m.rows) - 1 - row
	}
	return row
}

// player returns whom the cursor is on, or nil.
func (m *Model) player() *arcade.Standing {
	if len(m.rows) == 0 {
		return nil
	}
	return &m.index.players[m.rows[m.flip(m.cursor)]]
}

// name returns the name that the cursor is on, or nothing.
func (m *Model) name() string {
	if player := m.player(); player != nil {
		return player.Name
	}
	return ""
}

func (m *Model) rowsInSight(size layout.Size) int {
	height := size.Height - 1 // the header
	if m.filtering() {
		height--
	}
	return max(height, 1)
}

// firstInSight scrolls no further than it must to show the cursor.
func (m *Model) firstInSight(height int) int {
	top := max(min(m.top, m.cursor), m.cursor-height+1)
	return max(0, min(top, len(m.rows)-height))
}
