package lobby

import (
	"maps"
	"slices"
	"time"

	"roshambo/internal/arcade"
)

// Member is one full-screen game in the lobby. It acts only as its session's
// own player, and a visitor's only looks.
type Member struct {
	lobby   *Lobby
	session *arcade.Session
	id      arcade.ID // empty for a visitor

	connected bool
	left      bool
	offer     *offer               // their live challenge, while it is open
	reply     Reply                // to the latest
	duel      *Duel                // which that led to, or which they accepted
	invited   map[string]time.Time // when they were last told each invitation
}

// Enter lets somebody in, as connected, and tells them what waits for them.
func (l *Lobby) Enter(session *arcade.Session) *Member {
	id, _ := session.Self()
	m := &Member{lobby: l, session: session, id: id, connected: true, invited: map[string]time.Time{}}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.members = append(l.members, m)
	l.publish()
	m.greet()
	return m
}

// SetConnected says that the member's connection has dropped, or is back. The clock
// of a live duel runs on, but a challenge is withdrawn: it would be a free win.
func (m *Member) SetConnected(connected bool) {
	m.lobby.mu.Lock()
	defer m.lobby.mu.Unlock()
	if m.connected == connected || m.left {
		return
	}
	if m.connected = connected; !connected {
		m.endOffer(Withdrawn)
	}
	m.lobby.publish()
}

// Leave ends the member's stay, which loses a live duel.
func (m *Member) Leave() {
	l := m.lobby
	l.mu.Lock()
	defer l.mu.Unlock()
	if m.left {
		return
	}
	m.left, m.connected = true, false
	m.endOffer(Withdrawn)
	m.resign()
	l.members = slices.DeleteFunc(l.members, func(other *Member) bool { return other == m })
	l.publish()
}

// tell gives a player news, if they are here.
func (l *Lobby) tell(id arcade.ID, news string) {
	for _, m := range l.members {
		if m.id == id {
			m.session.Tell(news)
		}
	}
}

// invite is tell for a challenge. Making one costs nothing, so the same one
// is announced only once in a while.
func (l *Lobby) invite(to arcade.ID, news string) {
	const rest = 30 * time.Second
	for _, m := range l.members {
		if m.id != to {
			continue
		}
		maps.DeleteFunc(m.invited, func(_ string, at time.Time) bool { return l.now().Sub(at) >= rest })
		if _, told := m.invited[news]; !told {
			m.invited[news] = l.now()
			m.session.Tell(news)
		}
	}
}
