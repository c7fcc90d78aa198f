package lobby

import "roshambo/internal/arcade"

// Hall is what everybody may know of the lobby at one moment. It is built once
// for each change and shared, so nothing in it may be changed.
type Hall struct {
	Results []string // of the latest duels, newest first

	connected map[arcade.ID]bool
	replaced  chan struct{}
}

// Connected reports whether a player is at their screen.
func (h *Hall) Connected(id arcade.ID) bool { return h.connected[id] }

// Replaced is closed once there is a newer hall.
func (h *Hall) Replaced() <-chan struct{} { return h.replaced }

// Hall returns the latest hall.
func (m *Member) Hall() *Hall { return m.lobby.hall.Load() }

func (l *Lobby) publish() {
	next := &Hall{connected: make(map[arcade.ID]bool, len(l.members)), replaced: make(chan struct{})}
	for m := range l.members {
		if m.id != "" && m.connected {
			next.connected[m.id] = true
		}
	}
	close(l.hall.Swap(next).replaced)
}
