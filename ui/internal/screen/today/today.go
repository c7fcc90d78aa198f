// Package today is a server's first tab: one list of all that waits for the player, beside their season.
package today

import (
	"reflect"
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/cups"
	"roshambo/internal/arcade/duels"
	"roshambo/internal/arcade/news"
	"roshambo/internal/lobby"
	"roshambo/internal/lobby/agenda"
	"roshambo/internal/terminal/action"
	"roshambo/internal/text/wording"
	"roshambo/roster"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
)

const guide = "Today lists all that waits for you, the most urgent first. Select a row and open it: a whole season can be played from here.\n" +
	"A season is a calendar month with four contests: the daily, the tower, duels and cups. Your place in each earns points.\n" +
	"The other tabs have the tables, and the games that are just for fun."

// reactionTime is how long after the rows have moved a tap may still be aimed at where one was.
const reactionTime = time.Second

// Doors opens the screens that the rows lead to.
type Doors struct {
	Daily, Tower, Season, Devices func(screen.Selection) view.Request
	DailyPicture                  func(t *theme.Theme, scale int) layout.Block

	TakeMatch func() view.Request
	JoinCup   func(cups.Cup) view.Request
	// Accept, Challenge and Seal begin a duel with a player.
	Accept, Challenge, Seal func(arcade.Player) view.Request
	Hand                    func(duels.SealedView) view.Request
	Watch                   func(d *lobby.Duel, back, next view.Request) view.Request
	Replays                 screen.Replays
}

// model is the page. It keeps no standings, so it need not be released.
type model struct {
	env     screen.Env
	doors   Doors
	missed  []news.Item
	strikes int // see arcade.State.Strikes

	list
	league  league
	changes time.Time // when time alone next changes a row
	size    layout.Size
	shifted time.Time // when rows last came or went, or the page came into sight
	touched bool      // until then, what was missed has room before the rows do
}

// Tab returns the tab. Missed is what has happened since the player's last visit.
func Tab(env screen.Env, doors Doors, missed []news.Item) screen.Tab {
	m := &model{env: env, doors: doors, missed: missed, strikes: env.Session.LastRead().Strikes()}
	return screen.Tab{Page: m, Actions: []screen.TabAction{
		{Key: view.Key("c", "challenge", "c").As(action.Minor), Do: func(screen.Selection) view.Request { return m.chooseRival() }},
		{Key: screen.ReplaysKey.As(action.Minor), ForVisitors: true, Do: func(screen.Selection) view.Request { return m.replays() }},
	}}
}

// Title implements screen.Page.
func (*model) Title() string { return "Today" }

// ShowsNews implements screen.NewsShower. Unlike a notice, a row goes when it is no longer true.
func (*model) ShowsNews(item news.Item) bool {
	_, isRematch := item.(news.Rematch)
	return isRematch || news.NeedsDirections(item)
}

// Enter implements screen.Page. The cursor goes to the top, unless the player has more to do where it was.
func (m *model) Enter(standings *arcade.Standings) {
	var last rowID
	if m.rows != nil {
		last = m.selected().id
	}
	m.read(standings, last)
	m.shifted = m.env.Now()
	at := m.find(last)
	if at < 0 { // such as the next result
		at = slices.IndexFunc(m.rows, func(r row) bool { return r.id.kind == last.kind })
	}
	if at < 0 || m.rows[at].done || m.rows[0].urgent() {
		at = 0
	}
	m.keepInSight(at)
}

// Refresh implements screen.Page. A row that goes while the cursor is on it stays, and opens nothing,
// since enter may be on its way.
func (m *model) Refresh(standings *arcade.Standings) (changed bool) {
	before, beside, selected, struck := m.rows, m.league, m.selected(), standings.Strikes() != m.strikes
	if struck {
		selected.title = "Gone"
	}
	m.read(standings, selected.id)
	if m.find(selected.id) < 0 {
		gone := row{id: selected.id, title: selected.title, name: selected.name, detail: "No longer available", done: true}
		m.rows = slices.Insert(m.rows, min(m.cursor, len(m.rows)), gone)
	}
	if !struck && slices.EqualFunc(before, m.rows, row.looksLike) && reflect.DeepEqual(beside, m.league) {
		return false
	}
	if !slices.EqualFunc(before, m.rows, func(a, b row) bool { return a.id == b.id }) {
		m.shifted = m.env.Now()
	}
	m.keepInSight(m.find(selected.id))
	return true
}

// Changes implements screen.Page.
func (m *model) Changes() time.Time { return m.changes }

func (m *model) read(standings *arcade.Standings, selected rowID) {
	if m.strikes != standings.Strikes() { // the host has struck a name, which any older text may hold
		m.strikes, m.missed = standings.Strikes(), nil
	}
	var rival roster.ID
	if selected.kind == rivalRow { // it must not become somebody else under the cursor
		rival = selected.player
	}
	w := newWriter(m, standings)
	m.rows = w.rows(agenda.New(m.env.Session, m.env.Member, standings).Items(rival))
	m.league, m.changes = readLeague(m.env, standings), w.changes
}

// keepInSight moves the cursor after a change to the rows or to their room.
func (m *model) keepInSight(row int) {
	m.height = m.arrange(m.size).list.Height
	m.moveTo(row)
}

// selection is what the leaderboard would hand to a tab, with the cursor on the player.
func (m *model) selection() screen.Selection {
	standings, _ := m.env.Session.Latest() // the leaderboard tells of an error
	player, _ := standings.Player(m.env.Self())
	return screen.Selection{Row: player, Player: player, Standings: standings}
}

// Update implements view.View.
func (m *model) Update(msg tea.Msg) view.Request {
	switch msg := msg.(type) {
	case layout.Size: // which also comes while another tab is open
		m.size = msg
		m.keepInSight(m.cursor)
		return nil
	case seasonClick:
		return m.doors.Season(m.selection())
	case rowClick:
		m.touched = true
		if rowID(msg) == m.selected().id && m.env.Now().Sub(m.shifted).Abs() < reactionTime {
			return nil
		}
	case tea.KeyMsg, view.Wheel:
		m.touched = true
	}
	m.keepInSight(m.cursor)
	return m.update(msg)
}

// Chrome implements view.View.
func (m *model) Chrome() view.Chrome {
	var actions action.List
	for _, c := range m.selected().choices() {
		actions = append(actions, c.key)
	}
	return view.Chrome{Guide: guide, Status: m.status(), Aside: m.league.aside(), Actions: actions.And(view.SelectKeys...)}
}

// status names what cannot wait, if the cursor is elsewhere.
func (m *model) status() string {
	t, first := m.env, m.rows[0]
	switch selected := m.selected(); {
	case m.cursor > 0 && first.urgent():
		return t.Gold.Render("↑ " + first.title + "!")
	case selected.beginsDuel && m.league.beforeFirstDuel:
		return t.ReplayNotice()
	case m.league.latest != "":
		return t.Muted.Render("Latest: " + m.league.latest)
	}
	return ""
}

// Reminder puts what waits for an answer before another tab's own aside, which may be nil.
// Unlike a notice, it outlasts the next key.
func Reminder(env screen.Env, own func(screen.Selection) string) func(screen.Selection) string {
	return func(s screen.Selection) string {
		aside, where := "", "C: "
		if own != nil {
			aside = own(s)
		}
		waiting := agenda.New(env.Session, env.Member, s.Standings).ToAnswer()
		if len(waiting) == 0 {
			return aside
		}
		what := wording.Count(len(waiting), "challenge")
		if _, called := waiting[0].(agenda.Match); called {
			what = "your cup match"
		}
		if env.Pad {
			where = "Today: "
		}
		if aside != "" {
			aside = env.Muted.Render(" · " + aside)
		}
		return env.Gold.Render(where+what) + aside
	}
}
