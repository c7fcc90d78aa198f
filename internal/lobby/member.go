package lobby

import (
	"slices"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/news"
	"roshambo/roster"
)

// Member is one person's presence in the lobby. It acts only as its session's own player; a
// visitor's can only watch.
type Member struct {
	News news.Box // for their front end to show

	lobby      *Lobby
	session    *arcade.Session
	id         roster.ID // empty for a visitor
	inLineMode bool

	connected bool
	present   bool                     // among the lobby's members
	offer     *offer                   // their live challenge, while it is open
	reply     Reply                    // to their latest challenge
	duel      *Duel                    // from the latest challenge that they made or accepted
	invited   map[invitation]time.Time // when each invitation was last announced
}

// Enter adds a connected member, and tells them of any waiting challenges and results.
func (l *Lobby) Enter(session *arcade.Session) *Member { return l.enter(session, false) }

// EnterLineMode is Enter for a player in line mode, who is told of challenges but cannot answer
// them.
func (l *Lobby) EnterLineMode(session *arcade.Session) *Member { return l.enter(session, true) }

func (l *Lobby) enter(session *arcade.Session, inLineMode bool) *Member {
	id, _ := session.Self()
	m := &Member{
		lobby: l, session: session, id: id, inLineMode: inLineMode,
		present: id != "", connected: true, invited: map[invitation]time.Time{},
	}
	if id == "" {
		return m // visitors are not listed, so there is nothing to publish
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.members = append(l.members, m)
	l.publish()
	m.greet()
	l.noteArrival(m.id)
	return m
}

// SetConnected records that the member's connection has dropped or come back. A live duel goes on
// without them, but their challenge is withdrawn, since accepting it would be a free win.
func (m *Member) SetConnected(connected bool) {
	m.lobby.mu.Lock()
	defer m.lobby.mu.Unlock()
	if m.connected == connected || !m.present {
		return
	}
	m.connected = connected
	if connected {
		m.lobby.noteArrival(m.id)
	} else {
		m.endOffer(Withdrawn)
		m.lobby.left[m.id] = m.session.Now()
	}
	m.lobby.publish()
	if called := m.lobby.openMatch(m.id); called != nil {
		_ = m.lobby.startMatch(called) // it fails only for a player who has gone, and the match is then forfeited
	}
}

// Leave removes the member from the lobby. If they are in a live duel, they lose it.
func (m *Member) Leave() {
	l := m.lobby
	l.mu.Lock()
	defer l.mu.Unlock()
	if !m.present {
		return
	}
	if m.connected {
		l.left[m.id] = m.session.Now()
	}
	m.present, m.connected = false, false
	m.endOffer(Withdrawn)
	m.resign()
	m.duel = nil // or old duels and members would keep each other in memory
	l.members = slices.DeleteFunc(l.members, func(other *Member) bool { return other == m })
	l.publish()
}

// noteArrival has a cup that waits for its entrants looked at again.
func (l *Lobby) noteArrival(id roster.ID) {
	delete(l.left, id)
	if time.Since(l.steadySince) < graceTime {
		signal(l.cupsDue)
	}
}
