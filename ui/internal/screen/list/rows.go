package list

import (
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade"
	"roshambo/internal/text/caseless"
	"roshambo/roster"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/view"
)

// move reports whether msg moves the cursor.
func (m *model) move(msg tea.Msg) bool {
	by, moves := view.Scroll(msg, m.rowsInSight(m.size), len(m.rows))
	if moves {
		m.moveTo(m.cursor + by)
	}
	return moves
}

func (m *model) moveTo(row int) {
	if len(m.rows) > 0 {
		m.cursor = max(0, min(row, len(m.rows)-1))
		m.selected = m.player().ID
		m.top = m.firstInSight(m.rowsInSight(m.size))
	}
}

// flip turns a row on the screen into an index of rows, and back.
func (m *model) flip(row int) int {
	if m.reversed {
		return len(m.rows) - 1 - row
	}
	return row
}

// playerAt returns the player in a row on the screen, as an index into the standings.
func (m *model) playerAt(row int) int32 { return m.rows[m.flip(row)] }

// player returns whom the cursor is on. With no rows they have no ID.
func (m *model) player() arcade.Player {
	if len(m.rows) == 0 {
		return arcade.Player{}
	}
	return m.standings.Players[m.playerAt(m.cursor)]
}

func (m *model) rowsInSight(size layout.Size) int {
	height := size.Height - 1 // the header
	if m.filtering() || len(m.headline(size).Lines) > 0 {
		height--
	}
	return max(height/m.env.RowPitch(size), 1)
}

// firstInSight scrolls no further than it must to show the cursor.
func (m *model) firstInSight(height int) int {
	top := max(min(m.top, m.cursor), m.cursor-height+1)
	return max(0, min(top, len(m.rows)-height))
}

// rebuildRows sorts and filters the players, and finds the selected player among them.
func (m *model) rebuildRows() {
	m.ranking = m.standings.Ranking(m.tab().Game)
	m.leader, m.leadText = m.ranking.Leader()
	m.readMarks()
	if m.sortBy == nameColumn {
		m.rows = m.standings.ByName().Players
	} else {
		m.rows = m.ranking.By(m.sortBy).Players
	}
	if wanted := caseless.Key(strings.TrimSpace(m.filter)); wanted != "" {
		keys := m.standings.FoldedNames()
		m.rows = slices.DeleteFunc(slices.Clone(m.rows), func(p int32) bool { return !strings.Contains(keys[p], wanted) })
	}
	m.cursor = 0
	if at := slices.Index(m.rows, int32(m.standings.Index(m.selected))); at >= 0 {
		m.cursor = m.flip(at)
	}
	m.top = m.firstInSight(m.rowsInSight(m.size))
}

func (m *model) clearFilter() {
	m.filter, m.typing = "", nil
	m.rebuildRows()
}

func (m *model) filtering() bool { return m.typing != nil || m.filter != "" }

func (m *model) readMarks() {
	m.marks = map[roster.ID]string{}
	for _, tab := range m.tabs {
		if tab.Marked == nil {
			continue
		}
		mark, players := tab.Marked(m.standings)
		for _, id := range players {
			m.marks[id] = mark
		}
	}
}
