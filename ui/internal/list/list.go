// Package list is the leaderboard, with a tab for each game.
package list

import (
	"slices"
	"strings"

	"roshambo/internal/arcade"
	"roshambo/internal/text/caseless"
	"roshambo/rps/opponent"
	"roshambo/ui/internal/field"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/view"
)

const (
	nameColumn  = -1
	filterWidth = 24
)

// Model is the list view.
type Model struct {
	// BoardOptions are what enter starts Quabble with.
	BoardOptions arcade.BoardOptions

	env         view.Env
	size        layout.Size
	index       *Index
	opponent    opponent.Name
	introducing bool // the opponent, who was just chosen

	tab      Tab
	sortBy   int // a column of the tab, or nameColumn
	reversed bool
	filter   field.Field
	typing   bool

	rows     []int32 // the players that pass the filter, before any reversing
	selected int32   // a player, who stays selected while filtered out
	cursor   int     // a row
	top      int     // the first row in sight
}

// rowClick is a click on a row.
type rowClick int

// New returns the list on a tab, in the order of its ranking, with the first row selected.
func New(env view.Env, index *Index, tab Tab, against opponent.Name) *Model {
	m := &Model{env: env, index: index, opponent: against, filter: field.New(env.Theme, filterWidth)}
	m.BoardOptions = arcade.BoardOptions{Unique: true, AddWords: true}
	m.showTab(tab)
	m.moveTo(0)
	return m
}

// Opponent returns whom the player has chosen to play.
func (m *Model) Opponent() opponent.Name { return m.opponent }

// Show replaces the standings. It selects the named player if there is one,
// else the same player as before, else the same row.
func (m *Model) Show(index *Index, name string) {
	if name != "" {
		m.filter.Set("")
	} else {
		name = m.name()
	}
	row := m.cursor
	m.index = index
	m.selected = int32(slices.IndexFunc(index.players, func(s arcade.Standing) bool { return s.Name == name }))
	gone := m.selected < 0
	m.arrange()
	if gone {
		m.moveTo(row)
	}
}

func (m *Model) clearFilter() {
	m.typing = false
	m.filter.Set("")
	m.arrange()
}

func (m *Model) filtering() bool { return m.typing || m.filter.Value() != "" }

func (m *Model) showTab(tab Tab) {
	m.tab, m.sortBy, m.reversed = tab, len(games[tab].columns)-1, false
	m.arrange()
}

func (m *Model) ranking() ranking { return m.index.rankings[m.tab] }

// arrange makes the rows anew, and finds the selected player among them.
func (m *Model) arrange() {
	order := m.index.byName
	if m.sortBy != nameColumn {
		order = m.ranking().orders[m.sortBy]
	}
	m.rows = order.players
	at := -1
	if wanted := caseless.Key(strings.TrimSpace(m.filter.Value())); wanted != "" {
		m.rows = slices.DeleteFunc(slices.Clone(m.rows), func(p int32) bool { return !strings.Contains(m.index.keys[p], wanted) })
		at = slices.Index(m.rows, m.selected)
	} else if m.selected >= 0 && len(m.rows) > 0 {
		at = int(order.places[m.selected])
	}
	m.cursor = 0
	if at >= 0 {
		m.cursor = m.flip(at)
	}
	m.top = m.firstInSight(m.rowsInSight(m.size))
}

// Len returns the number of players, whatever the filter.
func (m *Model) Len() int { return len(m.index.players) }

// Names returns everyone's name, in the order of the roster.
func (m *Model) Names() []string {
	names := make([]string, m.Len())
	for i := range names {
		names[i] = m.index.players[i].Name
	}
	return names
}
