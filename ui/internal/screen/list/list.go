// Package list is the leaderboard, with a tab for each game.
package list

import (
	"slices"
	"strings"

	"roshambo/internal/arcade"
	"roshambo/internal/lobby"
	"roshambo/roster"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/field"
)

const (
	nameColumn  = -1
	filterWidth = 24
)

// Profile opens a player's profile.
type Profile func(screen.Env, arcade.Player) view.Screen

// model is the screen, and its main view.
type model struct {
	env     screen.Env
	tabs    []screen.Tab
	profile Profile
	size    layout.Size
	minute  view.Timer // redraws a tab that shows the time
	entered bool
	touched bool // the player has acted since Enter, so a greeting would interrupt them

	standings *arcade.Standings
	current   int             // an index into tabs
	ranking   *arcade.Ranking // of the current tab
	leader    int32           // like rows, an index into standings.Players
	leadText  string          // as in "leads with 105 points"; empty until somebody has scored
	marks     map[roster.ID]string
	lobby     *lobby.Snapshot // nil in the local game

	sortBy   int // a column of the tab, or nameColumn
	reversed bool
	filter   string
	typing   *field.Field // nil unless the filter is being edited; a pointer, since a field is large

	rows     []int32   // the players that pass the filter, before any reversing
	selected roster.ID // kept even while the filter hides them
	cursor   int       // a row
	top      int       // the first row in sight
}

// The messages of clicks.
type (
	rowClick int
	tabClick int
)

// New returns the screen, with the cursor on oneself or on whoever last played here.
// It opens on a game's tab or, for nil, on that player's.
func New(env screen.Env, standings *arcade.Standings, tabs []screen.Tab, first *arcade.Game, profile Profile) view.Screen {
	m := &model{env: env, standings: standings, tabs: tabs, profile: profile, selected: env.Memory.Player(standings.State)}
	name := env.Memory.Of(standings.State, m.selected).Tab
	if first != nil {
		name = first.Name
	}
	m.showTab(max(slices.IndexFunc(tabs, func(tab screen.Tab) bool { return tab.Game.Name == name }), 0))
	m.moveTo(m.cursor)
	m.top = 0 // with no size yet, moveTo has scrolled as if only one row were in sight
	return m
}

// Enter implements view.Screen. Coming back reads the folder again, since not every
// file system reports changes.
func (m *model) Enter() view.Request {
	m.touched = false
	m.minute.Stop()
	first := !m.entered && m.standings != nil // they are released if another screen came first
	m.entered = true
	if first {
		m.readLobby()
		return view.All{view.Show{View: m}, m.follow(), m.readHistory()}
	}
	return view.Do(m.env.Session.Standings, func(*arcade.Standings, error) view.Request {
		return view.All{view.Show{View: m}, m.reread(), m.readHistory()}
	})
}

// Release implements view.Releaser. Otherwise a server would keep old standings in memory for each player.
func (m *model) Release() { m.standings, m.ranking, m.lobby, m.rows = nil, nil, nil, nil }

// Leave implements view.Screen. It returns the tabs' farewells.
func (m *model) Leave() (string, error) {
	var farewells []string
	for _, tab := range m.tabs {
		if tab.Farewell != nil {
			farewells = append(farewells, tab.Farewell())
		}
	}
	return strings.TrimSpace(strings.Join(farewells, "\n")), nil
}

func (m *model) tab() *screen.Tab { return &m.tabs[m.current] }

func (m *model) columns() []arcade.Column { return m.tab().Game.Columns }

func (m *model) showTab(tab int) {
	m.current = tab
	m.env.Memory.SetTab(m.tab().Game)
	m.sortBy, m.reversed = m.tab().Game.RanksBy(), false
	m.rebuildRows()
}

func (m *model) isSelf(player arcade.Player) bool {
	self, has := m.env.Session.Self()
	return has && player.ID == self
}

func (m *model) isVisitor() bool {
	_, plays := m.env.Session.Self()
	return !plays && !m.env.Session.IsHost()
}
