package lobby

import "roshambo/internal/arcade"

// Member is one full-screen game in the lobby. It acts only as its session's
// own player, and a visitor's only looks.
type Member struct {
	lobby   *Lobby
	session *arcade.Session
	id      arcade.ID // empty for a visitor

	connected bool
}

// Enter lets somebody in, as connected.
func (l *Lobby) Enter(session *arcade.Session) *Member {
	id, _ := session.Self()
	m := &Member{lobby: l, session: session, id: id, connected: true}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.members[m] = true
	l.publish()
	return m
}

// SetConnected says that the member's connection has dropped, or is back. The
// clock of a live duel runs on.
func (m *Member) SetConnected(connected bool) {
	m.lobby.mu.Lock()
	defer m.lobby.mu.Unlock()
	m.connected = connected
	m.lobby.publish()
}

// Leave ends the member's stay, which loses a live duel.
func (m *Member) Leave() {
	m.lobby.mu.Lock()
	defer m.lobby.mu.Unlock()
	delete(m.lobby.members, m)
	m.lobby.publish()
}
