package arcade

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"roshambo/internal/store"
	"roshambo/roster"
	"roshambo/rps"
)

// Tx is a transaction. It can read any player, and change only those named by its Right.
type Tx struct {
	State
	session *Session
	right   Right
	change  *store.Change // nil under AsHostOfFiles
}

var (
	errOutsideRight = fmt.Errorf("%w: the transaction was not opened for that", ErrForbidden)
	errPanic        = errors.New("the server could not save the result; its log tells the host why")
)

// Write is the only way to change the game folder. It checks that the session has the right, and
// runs apply in a transaction. If apply returns an error, nothing is saved.
//
// Apply may run on another goroutine. It must read through the Tx: calling Read or Write would
// deadlock.
func (s *Session) Write(right Right, apply func(*Tx) error) (err error) {
	if err := s.Check(right); err != nil {
		return err
	}
	if right.kind == asHostOfFiles {
		return apply(&Tx{State: s.LastRead(), session: s, right: right})
	}
	if s.referee { // no connection's handler would recover this panic, so it would end the server
		defer func() {
			if cause := recover(); cause != nil {
				s.Logger().Error("panic", "cause", cause)
				err = errPanic
			}
		}()
	}
	s.mu.Lock()
	onWrite := s.onWrite
	s.mu.Unlock()
	var refusal error
	err = s.arcade.folder.Update(func(c *store.Change) error {
		tx := &Tx{State{c.State}, s, right, c}
		tx.noteUse(s.arcade.config.Now())
		refusal = apply(tx)
		if refusal != nil {
			return refusal
		}
		if onWrite != nil && len(tx.right.players) > 0 {
			onWrite(tx, tx.right.players[0])
		}
		return nil
	})
	if err != nil && refusal == nil {
		s.arcade.outage.begin(time.Now())
		return outageError{s.Redact(err)}
	}
	return s.Redact(err)
}

// OnWrite sets a hook that runs at the end of each of the session's transactions for a player. It
// gets the first player of the right, or the one just added. Use it for data that is not worth a
// transaction of its own.
func (s *Session) OnWrite(hook func(*Tx, roster.ID)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.onWrite = hook
}

// allow returns an error unless the transaction may change the player.
func (tx *Tx) allow(id roster.ID) error {
	if tx.right.kind != asHost && !slices.Contains(tx.right.players, id) {
		return errOutsideRight
	}
	return nil
}

// awaitsNewcomer reports whether this is a newcomer's transaction before Add or Claim.
func (tx *Tx) awaitsNewcomer() bool { return tx.right.kind == asNewcomer && len(tx.right.players) == 0 }

// Add adds a player, for the host or a newcomer. The caller must have checked that the name is no
// link code.
func (tx *Tx) Add(name string) (Player, error) {
	if tx.right.kind != asHost && !tx.awaitsNewcomer() {
		return Player{}, errOutsideRight
	}
	if err := cmp.Or(tx.session.CheckRoom(tx.change.Roster.Len()), tx.checkName("", name)); err != nil {
		return Player{}, err
	}
	var added Player
	err := tx.change.Add(func(r *roster.Roster) (err error) {
		added.Player, err = r.Add(name)
		return err
	})
	if err != nil {
		return Player{}, err
	}
	added.ID = tx.change.ID(added.Name)
	tx.right.players = []roster.ID{added.ID}
	return added, nil
}

// Remove removes a player, for the host.
func (tx *Tx) Remove(id roster.ID) (Player, error) {
	if tx.right.kind != asHost {
		return Player{}, errOutsideRight
	}
	player, err := tx.change.Remove(id)
	return Player{player, id}, err
}

// Claim lets a newcomer's transaction change an existing player. The caller must have verified
// their link code.
func (tx *Tx) Claim(id roster.ID) (Player, error) {
	if !tx.awaitsNewcomer() {
		return Player{}, errOutsideRight
	}
	tx.right.players = []roster.ID{id}
	return tx.Player(id)
}

// Settle counts a round for a player, who wins or loses their bid.
func (tx *Tx) Settle(id roster.ID, bid int64, outcome rps.Outcome) error {
	player, err := tx.Player(id)
	if err := cmp.Or(tx.allow(id), err); err != nil {
		return err
	}
	_, err = tx.change.Roster.Settle(player.Name, bid, outcome)
	return err
}
