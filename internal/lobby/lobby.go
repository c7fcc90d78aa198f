// Package lobby tracks who is connected, their challenges, and the duels and cup matches under way.
// It knows nothing of connections or screens, and never blocks on them.
package lobby

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/duels"
	"roshambo/internal/game/duel"
	"roshambo/roster"
)

var errClosed = errors.New("the server is stopping")

// Lobby is where the people on one server meet. It is safe for concurrent use.
type Lobby struct {
	games    *arcade.Arcade
	referee  *arcade.Session
	opened   time.Time
	snapshot atomic.Pointer[Snapshot]
	cups     atomic.Pointer[CupSnapshot]
	cupsDue  chan struct{}   // wakes runCups
	handsDue chan struct{}   // wakes followStandings
	ctx      context.Context // ends at Close
	cancel   context.CancelFunc
	work     sync.WaitGroup
	spareMu  sync.Mutex // held while the spare file is written; take it before mu

	mu       sync.Mutex // guards the fields below, and all members and duels; never held during disk I/O or logging
	members  []*Member  // the players
	duels    []*Duel
	matches  []*match
	unsaved  []*result
	results  []duels.Saved           // newest first
	left     map[roster.ID]time.Time // when each player was last connected, by the league's clock
	declined map[duel.Challenge]time.Time
	strikes  int           // see arcade.State.Strikes
	struck   chan struct{} // closed when they rise

	origin      time.Time // when the lobby opened, by the league's clock as it was last read
	steadySince time.Time
	nextExpiry  time.Time // of a sealed hand
	closed      bool
}

// New opens a lobby with nobody in it.
func New(games *arcade.Arcade) *Lobby {
	l := &Lobby{
		games: games, referee: games.Referee(), opened: time.Now(), cupsDue: make(chan struct{}, 1), handsDue: make(chan struct{}, 1),
		left: map[roster.ID]time.Time{}, declined: map[duel.Challenge]time.Time{}, struck: make(chan struct{}),
	}
	l.origin, l.steadySince = l.referee.Now().Round(0), l.opened
	l.snapshot.Store(&Snapshot{replaced: make(chan struct{}), struck: l.struck})
	l.cups.Store(&CupSnapshot{replaced: make(chan struct{})})
	_, _ = games.Visitor().Standings()                                                 // load the folder; a failure is logged, and the next save retries
	l.results, _ = duels.Latest(context.Background(), games.Visitor(), "", maxResults) // likewise logged
	l.reconcile()
	ctx, cancel := context.WithCancel(context.Background())
	l.ctx, l.cancel = ctx, cancel
	l.takeOver()
	l.work.Go(func() { l.watchClock(ctx) })
	l.work.Go(func() { l.outlastOutages(ctx) })
	l.work.Go(func() { l.followStandings(ctx) })
	l.work.Go(func() { l.runCups(ctx) })
	l.work.Go(func() { l.followHistory(ctx) })
	return l
}

// Close calls off the duels under way, waits for results that are being saved, and stops all
// goroutines and timers. Call it before the members leave, or the first to leave each duel would
// lose it.
func (l *Lobby) Close() {
	defer l.work.Wait()
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.closed {
		return
	}
	l.closed = true
	l.work.Go(l.writeSpare)
	l.cancel()
	for _, d := range slices.Clone(l.duels) {
		l.callOff(d, errClosed)
	}
	for _, m := range l.members {
		m.endOffer(Withdrawn)
	}
	l.publish()
}

// after runs f under the lock after a wait. A stopped timer may already have fired, so f must check
// that it is still needed.
func (l *Lobby) after(wait time.Duration, f func()) *time.Timer {
	return time.AfterFunc(wait, func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		f()
	})
}
