package list

import (
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"roshambo/rps/opponent"
	"roshambo/ui/internal/event"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/view"
)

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
