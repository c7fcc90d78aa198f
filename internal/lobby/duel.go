package lobby

import (
	"fmt"
	"slices"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/duels"
	"roshambo/internal/game/duel"
	"roshambo/roster"
	"roshambo/rps"
)

var errNotSeated = fmt.Errorf("%w: that duel is not yours", arcade.ErrForbidden)

// Duel is a live duel. Read its state with Member.View.
type Duel struct {
	Players [2]arcade.Player // by side, as they were when it began
	Match   *MatchInfo       // nil outside a cup

	seats       [2]*Member
	match       *match
	live        *duel.Live
	timer       *time.Timer
	watcherView DuelView     // lags behind live until the final result is saved
	playerViews [2]duel.View // likewise
	replaced    chan struct{}
	ending      bool
	ended       time.Time
}

// DuelView is a snapshot of what one member may know of a duel.
type DuelView struct {
	duel.View                 // a player's own, or the challenger's for a watcher
	Side      duel.Side       // whose view it is
	Playing   bool            // false for a watcher
	ThrowBy   time.Time       // when the open round's time runs out; compare it with time.Now
	Unsaved   bool            // the result waits for the end of an outage
	Ratings   [2]duels.Rating // by side, after a result that counts
	Err       error           // why it was called off, if it was

	// Replaced is closed when a round is decided, the duel ends or its result is saved.
	// One throw does not close it, which would reveal that it was made.
	Replaced <-chan struct{}
}

func (d *Duel) has(id roster.ID) bool { return d.Players[0].ID == id || d.Players[1].ID == id }

func (d *Duel) side(m *Member) (_ duel.Side, seated bool) {
	at := slices.Index(d.seats[:], m)
	return duel.Side(max(at, 0)), at >= 0
}

// View returns the member's view of a duel, as a player or as a watcher.
func (m *Member) View(d *Duel) DuelView {
	m.lobby.mu.Lock()
	defer m.lobby.mu.Unlock()
	seen := d.watcherView
	seen.Side, seen.Playing = d.side(m)
	if seen.Playing {
		seen.View = d.playerViews[seen.Side]
	}
	seen.Rounds, seen.Replaced = slices.Clone(seen.Rounds), d.replaced
	return seen
}

// Throw takes the member's move for a round, numbered as in their DuelView.
func (m *Member) Throw(d *Duel, round int, move rps.Move) error {
	m.lobby.mu.Lock()
	defer m.lobby.mu.Unlock()
	side, seated := d.side(m)
	switch {
	case !seated:
		return errNotSeated
	case d.ending:
		return duel.ErrOver
	}
	err := d.live.Throw(side, round, move, m.lobby.duelClock())
	if err == nil {
		d.playerViews[side].Thrown, d.playerViews[side].Move = true, move
	}
	m.lobby.advanceDuel(d)
	return err
}

// Resign loses the member's live duel, if they are in one.
func (m *Member) Resign() {
	m.lobby.mu.Lock()
	defer m.lobby.mu.Unlock()
	m.resign()
}

func (m *Member) resign() {
	if d := m.duel; d != nil && !d.ending {
		side, _ := d.side(m)
		d.live.Leave(side, m.lobby.duelClock())
		m.lobby.advanceDuel(d)
	}
}
