package list

import (
	"context"
	"time"

	"roshambo/internal/arcade"
	"roshambo/ui/internal/view"
)

// shown returns the standings of the open table or, on a page, the latest.
func (m *model) shown() *arcade.Standings {
	if m.standings != nil {
		return m.standings
	}
	return m.latest()
}

func (m *model) latest() *arcade.Standings {
	latest, _ := m.env.Session.Latest() // reread reports any error
	return latest
}

// renew shows newer standings.
func (m *model) renew(standings *arcade.Standings) {
	if page := m.tab().Page; page != nil {
		if page.Refresh(standings) {
			m.revision++
		}
		return
	}
	m.standings = standings
	m.revision++
	m.rebuildRows()
}

// Revision implements view.Reviser. Most of what others play changes nothing on Today.
func (m *model) Revision() int { return m.revision }

// outdated reports whether time alone has changed what the tab shows.
func (m *model) outdated(ticked bool) bool {
	if page := m.tab().Page; page != nil {
		return ticked || m.env.Now().After(page.Changes())
	}
	return m.standings.Outdated(m.env.Now())
}

// follow redraws the list after the next change to the standings, or to who is there.
func (m *model) follow() view.Request {
	when := m.env.OnChange(m.replaced, m.refresh)
	if m.lobby != nil {
		when.Or = m.lobby.Replaced()
	}
	return when
}

// refresh takes the latest standings. It reads the history only if the tab or the card shows figures from it.
func (m *model) refresh() view.Request {
	request := m.reread()
	if m.needsHistory() || m.listSize(m.size) != m.size {
		return view.All{request, m.readHistory()}
	}
	return request
}

// readHistory brings the figures that come from the history up to date, in the background.
func (m *model) readHistory() view.Request {
	if m.shown().CaughtUp() {
		return m.greeting()
	}
	return view.Background(func(ctx context.Context) view.Then {
		_, err := m.env.Session.CatchUp(ctx)
		return func() view.Request {
			if err != nil && !m.needsHistory() { // only a tab that needs the history reports it
				return nil
			}
			m.renew(m.latest())
			return view.All{view.Failure{Err: err}, m.setTick(), m.greeting()}
		}
	})
}

// greeting opens what a tab has to show to the person at the keyboard, unless they are busy with the list.
func (m *model) greeting() view.Request {
	selection := m.selection()
	if m.touched || selection.Player.ID != m.env.Memory.Player(selection.Standings.State) {
		return nil
	}
	for _, tab := range m.tabs {
		if tab.Greeting == nil {
			continue
		}
		if request := tab.Greeting(selection); request != nil {
			return request
		}
	}
	return nil
}

// reread keeps the cursor on the same player or, if they have gone, on the same row.
func (m *model) reread() view.Request {
	latest, err := m.env.Session.Latest()
	m.replaced = latest.Replaced()
	m.readLobby() // before a page reads it, or a change between the two would be missed
	row := m.cursor
	m.renew(latest)
	if latest.Index(m.selected) < 0 {
		m.moveTo(row)
	}
	return view.All{view.Failure{Err: err}, m.follow(), m.setTick()}
}

// setTick asks to be woken when time alone changes the tab.
func (m *model) setTick() view.Request {
	switch tab := m.tab(); {
	case tab.Page != nil:
		return m.tick.SetBy(tab.Page.Changes())
	case tab.ShowsTime:
		return m.tick.SetBy(m.env.Now().Truncate(time.Minute).Add(time.Minute))
	}
	return nil
}

func (m *model) readLobby() {
	if m.env.Member != nil {
		m.lobby = m.env.Member.Snapshot()
	}
}
