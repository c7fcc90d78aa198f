package lobby

import (
	"crypto/rand"
	"errors"
	"slices"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/cups"
	"roshambo/internal/arcade/duels"
	"roshambo/internal/game/cup"
	"roshambo/internal/game/duel"
	"roshambo/roster"
)

// result is a live duel that is over and yet to be saved. During an outage it waits in the
// folder's spare file too, so that it outlasts a restart.
type result struct {
	Receipt duels.Receipt `json:"receipt"` // once it waits
	Players [2]roster.ID  `json:"players"`
	End     duel.View     `json:"end"`
	Cup     cups.Number   `json:"cup,omitzero"`
	Slot    cup.Slot      `json:"slot,omitzero"`
}

func (d *Duel) result(end duel.View) *result {
	r := &result{Players: [2]roster.ID{d.Players[0].ID, d.Players[1].ID}, End: end}
	if d.Match != nil {
		r.Cup, r.Slot = d.Match.Cup, d.Match.Slot
	}
	return r
}

// trySaving saves a result, unless it has been saved before. The lock must not be held.
func (l *Lobby) trySaving(r *result) (finished duels.Finished, err error) {
	if r.Cup == 0 {
		if r.End.Result.Counts() {
			finished, err = duels.Finish(l.referee, r.Players[0], r.Players[1], r.End, r.Receipt)
		}
		return finished, err
	}
	for _, c := range cups.FromStandings(l.games.Latest()) {
		if c.Number == r.Cup && c.Awaits(r.Slot, r.Players) {
			_, finished, err = cups.Finish(l.referee, c, r.Slot, r.End)
			return finished, err
		}
	}
	return finished, cups.ErrCalledOff
}

// postpone has a result wait for the end of an outage. The lock must be held.
func (l *Lobby) postpone(r *result) {
	r.Receipt = duels.Receipt(rand.Text())
	l.unsaved = append(l.unsaved, r)
}

// keepTrying saves a postponed result once that is possible. If the lobby closes first, the result
// stays in the spare file. The lock must not be held.
func (l *Lobby) keepTrying(r *result) (finished duels.Finished, err error) {
	finished, err = l.trySaving(r)
	for open := true; open && errors.Is(err, arcade.ErrOutage); {
		open = pause(l.ctx, saveRetry)
		finished, err = l.trySaving(r)
	}
	if !errors.Is(err, arcade.ErrOutage) {
		l.mu.Lock()
		l.unsaved = slices.DeleteFunc(l.unsaved, func(other *result) bool { return other == r })
		l.mu.Unlock()
		l.writeSpare()
	}
	return finished, err
}

// awaitsSave reports whether a match has been played, and its result is postponed. The lock must be held.
func (l *Lobby) awaitsSave(m *match) bool {
	return slices.ContainsFunc(l.unsaved, func(r *result) bool { return r.Cup == m.Cup && r.Slot == m.Slot })
}
