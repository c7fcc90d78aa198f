// Package list is the leaderboard, with a tab for each game.
package list

import (
	"slices"
	"strings"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/news"
	"roshambo/internal/lobby"
	"roshambo/internal/terminal/action"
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

// Config is what the leaderboard has.
type Config struct {
	Tabs    []screen.Tab // only the first may be a page
	First   *arcade.Game // whose tab to open on. If nil, the first on a server, and otherwise that of whoever last played
	Profile func(screen.Env, arcade.Player) view.Screen
	Offers  []screen.Offer // of the local game, the most urgent first

	Everywhere []screen.TabAction                                // on every tab, after its own
	OpenPlace  func(screen.Selection, action.Place) view.Request // nil in the local game, which has no links
}

// model is the screen, and its main view.
type model struct {
	env        screen.Env
	tabs       []screen.Tab
	everywhere []screen.TabAction
	offers     []screen.Offer
	profile    func(screen.Env, arcade.Player) view.Screen
	openPlace  func(screen.Selection, action.Place) view.Request
	size       layout.Size
	tick       view.Timer // redraws a tab that shows the time
	revision   int
	entered    bool
	touched    bool // the player has acted since Enter, so a greeting would interrupt them

	standings *arcade.Standings // nil while a page is open, or a crowd would hold every recent version. See shown
	replaced  <-chan struct{}   // of the standings that were last read
	current   int               // an index into tabs
	ranking   *arcade.Ranking   // of the current tab
	leader    int32             // like rows, an index into standings.Players
	leadText  string            // as in "leads with 105 points"; empty until somebody has scored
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
	rowClick   int
	offerClick struct{}
)

// New returns the screen, with the cursor on oneself or on whoever last played here.
func New(env screen.Env, standings *arcade.Standings, c Config) view.Screen {
	m := &model{
		env: env, standings: standings, replaced: standings.Replaced(), selected: env.Memory.Player(standings.State),
		tabs: c.Tabs, offers: c.Offers, everywhere: c.Everywhere, profile: c.Profile, openPlace: c.OpenPlace,
	}
	var name string
	if c.First != nil {
		name = c.First.Name
	} else if env.Member == nil {
		name = env.Memory.Of(standings.State, m.selected).Tab
	}
	m.readLobby()
	m.showTab(max(m.tabOf(name), 0))
	m.moveTo(m.cursor)
	m.top = 0 // with no size yet, moveTo has scrolled as if only one row were in sight
	return m
}

// Enter implements view.Screen. Coming back reads the folder again, since not every
// file system reports changes.
func (m *model) Enter() view.Request {
	m.touched = false
	m.tick.Stop()
	first := !m.entered && m.replaced != nil // it is released if another screen came first
	m.entered = true
	if first {
		return view.All{view.Show{View: m}, m.follow(), m.readHistory()}
	}
	return view.Do(m.env.Session.Standings, func(*arcade.Standings, error) view.Request {
		if page := m.tab().Page; page != nil {
			page.Enter(m.shown())
		}
		return view.All{view.Show{View: m}, m.reread(), m.readHistory()}
	})
}

// Release implements view.Releaser. Otherwise a server would keep old standings in memory for each player.
func (m *model) Release() {
	m.standings, m.replaced, m.ranking, m.lobby, m.rows = nil, nil, nil, nil, nil
}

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

// tabOf returns the index of a game's tab, or -1.
func (m *model) tabOf(game string) int {
	return slices.IndexFunc(m.tabs, func(tab screen.Tab) bool { return tab.Game != nil && tab.Game.Name == game })
}

func (m *model) columns() []arcade.Column { return m.tab().Game.Columns }

func (m *model) showTab(tab int) {
	m.current = tab
	if page := m.tab().Page; page != nil {
		m.env.Memory.SetTab("")
		m.typing, m.rows, m.ranking, m.standings = nil, nil, nil, nil
		page.Enter(m.shown())
		return
	}
	m.standings = m.shown()
	if self, plays := m.env.Session.Self(); plays && m.tab().ViewOnly { // and not whom they chose on another tab, to challenge
		m.selected, m.filter = self, ""
	}
	m.env.Memory.SetTab(m.tab().Game.Name)
	m.sortBy, m.reversed = m.tab().Game.RanksBy(), false
	m.rebuildRows()
}

// ShowsNews implements screen.NewsShower.
func (m *model) ShowsNews(item news.Item) bool {
	return m.tab().Page != nil && m.tab().Page.ShowsNews(item)
}

// needsHistory reports whether the tab shows figures from the history.
func (m *model) needsHistory() bool { return m.tab().Page != nil || m.tab().Game.Follower != nil }

func (m *model) isSelf(player arcade.Player) bool {
	self, has := m.env.Session.Self()
	return has && player.ID == self
}

func (m *model) isVisitor() bool {
	_, plays := m.env.Session.Self()
	return !plays && !m.env.Session.IsHost()
}
