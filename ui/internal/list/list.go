// Package list is the leaderboard, with a tab for each game.
package list

import (
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade"
	"roshambo/internal/caseless"
	"roshambo/rps/opponent"
	"roshambo/ui/internal/event"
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

// Update implements view.View.
func (m *Model) Update(msg tea.Msg) event.Request {
	m.introducing = false
	switch msg := msg.(type) {
	case layout.Size:
		m.size = msg
		m.top = m.firstInSight(m.rowsInSight(m.size))
	case view.Wheel:
		m.move(msg)
	case Tab:
		m.showTab(msg)
	case rowClick:
		if int(msg) == m.cursor {
			m.typing = false
			return m.press(view.Press(keys.play))
		}
		m.moveTo(int(msg))
	case tea.KeyMsg:
		if m.typing {
			m.typeFilter(msg)
		} else if !m.move(msg) {
			return m.press(msg)
		}
	}
	return nil
}

func (m *Model) press(msg tea.KeyMsg) event.Request {
	switch {
	case key.Matches(msg, keys.add):
		return event.AskName{}
	case key.Matches(msg, keys.clearFilter):
		m.clearFilter()
	case key.Matches(msg, keys.nextGame):
		m.showTab(Tab(view.Turn(int(m.tab), 1, len(games))))
	case key.Matches(msg, keys.lastGame):
		m.showTab(Tab(view.Turn(int(m.tab), -1, len(games))))
	case key.Matches(msg, m.on(Rounds, keys.opponent)):
		names := opponent.Names()
		m.opponent, m.introducing = names[view.Turn(slices.Index(names, m.opponent), 1, len(names))], true
	case key.Matches(msg, m.on(Rounds, keys.versus)):
		return event.AskLineup{Player: m.name()}
	case len(m.index.players) == 0:
	case key.Matches(msg, keys.filter):
		m.typing = true
		m.arrange()
	case key.Matches(msg, keys.sort):
		if m.sortBy++; m.sortBy == len(games[m.tab].columns) {
			m.sortBy = nameColumn
		}
		m.reversed = false
		m.arrange()
	case key.Matches(msg, keys.reverse):
		m.reversed = !m.reversed
		m.arrange()
	case key.Matches(msg, keys.winner):
		m.selected = m.ranking().main().players[0]
		m.clearFilter()
	case m.player() != nil:
		return m.act(msg, m.player().Name)
	}
	return nil
}

// on returns a binding that acts only on one tab.
func (m *Model) on(tab Tab, binding key.Binding) key.Binding { return view.If(m.tab == tab, binding) }

// act handles the keys that need a selected player.
func (m *Model) act(msg tea.KeyMsg, player string) event.Request {
	switch {
	case key.Matches(msg, keys.play):
		return games[m.tab].start(player, m.BoardOptions)
	case key.Matches(msg, m.on(Quabble, keys.options)):
		return event.AskOptions{Player: player}
	case key.Matches(msg, keys.profile):
		return event.Profile{Player: player}
	case key.Matches(msg, keys.rename):
		return event.AskName{Player: player}
	case key.Matches(msg, keys.remove):
		return event.AskRemove{Player: player}
	}
	return nil
}

func (m *Model) typeFilter(msg tea.KeyMsg) {
	switch {
	case key.Matches(msg, keys.clearFilter):
		m.clearFilter()
	case key.Matches(msg, keys.keepFilter):
		m.typing = false
		m.moveTo(m.cursor)
	case msg.Type != tea.KeyRunes && m.move(msg):
	default:
		m.filter.Update(msg)
		m.arrange()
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
