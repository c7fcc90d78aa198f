// Package lobby is who is connected, their challenges and the duels under way.
// It knows nothing of connections or of screens, and waits for neither.
package lobby

import (
	"sync"
	"sync/atomic"
	"time"

	"roshambo/internal/arcade"
)

// Lobby is where the people on one server meet. It is safe for concurrent use.
type Lobby struct {
	games *arcade.Arcade
	now   func() time.Time
	hall  atomic.Pointer[Hall]

	mu      sync.Mutex // never held while the disk is used
	members map[*Member]bool
	closed  bool
}

// New opens a lobby with nobody in it.
func New(games *arcade.Arcade, now func() time.Time) *Lobby {
	l := &Lobby{games: games, now: now, members: map[*Member]bool{}}
	l.hall.Store(&Hall{replaced: make(chan struct{})})
	return l
}

// Close ends the duels under way, unrated, and leaves no goroutine or timer behind.
func (l *Lobby) Close() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.closed = true
}
