package list

import (
	"cmp"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade"
	"roshambo/internal/terminal/action"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/field"
)

var keys = struct {
	offer, add, rename, remove    action.Action
	filter, sort, reverse, winner action.Action
	profile, nextGame, lastGame   action.Action
	keepFilter, clearFilter       action.Action
}{
	offer:       view.Key("C", "what waits", "C").As(action.Minor),
	add:         view.Key("a", "add", "a"),
	rename:      view.Key("r", "rename", "r"),
	remove:      view.Key("d", "remove", "d").Risking(action.Destroys),
	filter:      view.Key("/", "filter", "/").Captioned("find a player"),
	sort:        view.Key("s", "sort", "s").Captioned("sort by another column"),
	reverse:     view.Key("S", "reverse", "S").Captioned("reverse the order"),
	winner:      view.Key("*", "winner", "*").Captioned("find the leader"),
	profile:     view.Key("i", "profile", "i"),
	nextGame:    view.Key("tab", "next game", "tab"),
	lastGame:    view.Key("shift+tab", "previous game", "shift+tab"),
	keepFilter:  view.Enter("keep").Captioned("done"),
	clearFilter: view.Esc("clear filter"),
}

// Update implements view.View.
func (m *model) Update(msg tea.Msg) view.Request {
	_, resized := msg.(layout.Size)
	ticked := m.tick.Fired(msg)
	if !ticked && !resized {
		m.touched = true
	}
	tab, outdated := m.current, m.outdated(ticked)
	if outdated {
		m.renew(m.latest())
	}
	request := m.update(msg)
	if outdated || m.current != tab && m.needsHistory() {
		request = view.All{m.readHistory(), request}
	}
	if tick := m.setTick(); tick != nil {
		return view.All{tick, request}
	}
	return request
}

func (m *model) update(msg tea.Msg) view.Request {
	switch msg := msg.(type) {
	case layout.Size:
		m.size = m.aboveFooter(msg)
		m.top = m.firstInSight(m.rowsInSight(m.size))
		if page := m.tabs[0].Page; page != nil {
			return page.Update(msg)
		}
	case action.Place:
		if tab := m.tabOf(msg.Tab); tab >= 0 {
			m.showTab(tab)
		}
		return m.openPlace(m.selection(), msg)
	case action.Tab:
		m.showTab(msg.Index)
		return nil
	case tea.KeyMsg:
		if request, taken := m.pressOnAnyTab(msg); taken {
			return request
		}
	}
	if page := m.tab().Page; page != nil {
		return page.Update(msg)
	}
	return m.updateTable(msg)
}

// pressOnAnyTab takes the keys that change the tab, and the tab's own.
func (m *model) pressOnAnyTab(msg tea.KeyMsg) (_ view.Request, taken bool) {
	if m.typing != nil {
		return nil, false
	}
	for a := range m.tabActions {
		if m.actionKey(a).Matches(msg) {
			return a.Do(m.selection()), true
		}
	}
	switch next, last := m.tabKeys(); {
	case next.Matches(msg):
		m.showTab(view.Cycle(m.current, 1, len(m.tabs)))
	case last.Matches(msg):
		m.showTab(view.Cycle(m.current, -1, len(m.tabs)))
	case m.homeKey().Matches(msg):
		m.showTab(0)
		return m.tab().Page.Update(view.Press("home")), true
	default:
		return nil, false
	}
	return nil, true
}

// tabKeys change the tab. On a server the arrows do too, for those who know no other keys.
func (m *model) tabKeys() (next, last action.Action) {
	if m.env.Member == nil {
		return keys.nextGame, keys.lastGame
	}
	return view.Key("→", "next tab", "right", "tab").Pointing(action.Right).WithoutButton(),
		view.Key("←", "previous tab", "left", "shift+tab").Pointing(action.Left).WithoutButton()
}

// homeKey leads to the top of the first tab, if that is a page.
func (m *model) homeKey() action.Action {
	switch {
	case m.tabs[0].Page == nil:
		return action.Action{}
	case m.current == 0:
		return view.Key("C", "most urgent", "C").As(action.Minor).WithoutButton()
	case m.filtering():
		return view.Key("C", "today", "C").WithoutButton()
	}
	return view.Key("esc", "today", "esc", "C").WithoutButton()
}

func (m *model) updateTable(msg tea.Msg) view.Request {
	switch msg := msg.(type) {
	case view.Wheel:
		if m.env.Pad { // the rows follow a finger at once
			m.top += int(msg)
		}
		m.move(msg)
	case offerClick:
		return m.press(view.Press(keys.offer.Keys[0]))
	case rowClick:
		if int(msg) == m.cursor {
			m.typing = nil
			if m.env.Member != nil && m.tab().Verb == "" { // playing has nothing to do with the row
				return m.press(view.Press(keys.profile.Keys[0]))
			}
			return m.press(view.Press("enter"))
		}
		m.moveTo(int(msg))
	case action.Text:
		m.editFilter(msg)
	case tea.KeyMsg:
		if m.typing != nil {
			m.typeFilter(msg)
		} else if !m.move(msg) {
			return m.press(msg)
		}
	}
	return nil
}

func (m *model) press(msg tea.KeyMsg) view.Request {
	switch {
	case m.forHost(keys.add).Matches(msg):
		return m.askName(arcade.Player{})
	case keys.clearFilter.Matches(msg):
		m.clearFilter()
	case len(m.standings.Players) == 0:
	case keys.filter.Matches(msg):
		m.typing = new(field.New(m.env.Theme, filterWidth))
		m.typing.Set(m.filter)
		m.rebuildRows()
	case keys.sort.Matches(msg):
		m.sortBy++
		if m.sortBy == len(m.columns()) {
			m.sortBy = nameColumn
		}
		m.reversed = false
		m.rebuildRows()
	case keys.reverse.Matches(msg):
		m.reversed = !m.reversed
		m.rebuildRows()
	case keys.winner.Matches(msg):
		m.selected = m.standings.Players[m.ranking.Main().Players[0]].ID
		m.clearFilter()
	case len(m.rows) == 0:
	case keys.offer.Matches(msg):
		if what, open := m.offer(); what != "" {
			return open()
		}
	case keys.profile.Matches(msg):
		return view.Open{Screen: m.profile(m.env, m.player())}
	case m.forHost(keys.remove).Matches(msg):
		return m.askRemove(m.player())
	case m.forPlayer(keys.rename).Matches(msg):
		return m.askName(m.selection().Player)
	case m.playKey().Matches(msg):
		return m.tab().Play(m.selection())
	}
	return nil
}

func (m *model) playKey() action.Action {
	return view.If(m.tab().ViewOnly || !m.isVisitor(), view.Enter(cmp.Or(m.tab().Verb, "play")))
}

// offer returns the most urgent thing that waits for the selected player, in the local game.
func (m *model) offer() (what string, open func() view.Request) {
	if selection := m.selection(); selection.Player.ID != "" {
		for _, offer := range m.offers {
			if what, open = offer(selection); what != "" {
				break
			}
		}
	}
	return what, open
}

func (m *model) selection() screen.Selection {
	s := screen.Selection{Row: m.player(), Standings: m.shown()}
	if self, has := m.env.Session.Self(); m.env.Session.IsHost() {
		s.Player = s.Row
	} else if at := s.Standings.Index(self); has && at >= 0 {
		s.Player = s.Standings.Players[at]
	}
	return s
}

// forHost, forPlayer and actionKey disable a key whose action would be refused.

func (m *model) forHost(a action.Action) action.Action {
	return view.If(m.env.Session.IsHost(), a)
}

func (m *model) forPlayer(a action.Action) action.Action {
	return view.If(!m.isVisitor(), a)
}

func (m *model) actionKey(a screen.TabAction) action.Action {
	if a.NeedsPlayer && len(m.rows) == 0 || a.Offered != nil && !a.Offered(m.selection()) {
		return action.Action{}
	}
	if a.ForVisitors {
		return a.Key
	}
	return m.forPlayer(a.Key)
}

func (m *model) typeFilter(msg tea.KeyMsg) {
	switch {
	case keys.clearFilter.Matches(msg):
		m.clearFilter()
	case keys.keepFilter.Matches(msg):
		m.typing = nil
		m.moveTo(m.cursor)
	case msg.Type != tea.KeyRunes && m.move(msg):
	default:
		m.editFilter(msg)
	}
}

func (m *model) editFilter(msg tea.Msg) {
	m.typing.Update(msg)
	m.filter = m.typing.Value()
	m.rebuildRows()
}
