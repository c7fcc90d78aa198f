package arcade

import (
	"iter"
	"slices"

	"roshambo/internal/store"
	"roshambo/roster"
)

// State is a read-only snapshot of the players and their records.
type State struct{ stored *store.State }

// Read reads the current state.
func (s *Session) Read() (State, error) {
	stored, err := s.arcade.folder.Load()
	return State{stored}, s.Redact(err)
}

// LastRead returns the newest state that any session has read or written, without I/O.
func (s *Session) LastRead() State { return State{s.arcade.folder.Latest()} }

// Roster returns the players, who must not be modified.
func (s State) Roster() *roster.Roster { return s.stored.Roster }

// Player returns a player, or roster.ErrNotFound.
func (s State) Player(id roster.ID) (Player, error) {
	player, err := s.stored.Player(id)
	return Player{player, id}, err
}

// Ranked is Player, and also returns their rank by points.
func (s State) Ranked(id roster.ID) (player Player, rank int, err error) {
	player, err = s.Player(id)
	if err == nil {
		rank, err = s.stored.Roster.Rank(player.Name)
	}
	return player, rank, err
}

// Removed reports whether a player has been removed.
func (s State) Removed(id roster.ID) bool {
	_, err := s.stored.Player(id)
	return err != nil
}

// RosterNotices returns the warnings from the last read of the folder. Only the host gets any.
func (s *Session) RosterNotices() []string {
	if !s.host {
		return nil
	}
	return s.LastRead().stored.Notices
}

// Record names a value that is stored for each player, such as their progress in one game. R is
// stored as JSON, and a player with no record yet has its zero value.
type Record[R any] store.Record[R]

// Get returns a player's record, which is shared and must not be modified. With an error it returns
// an empty record, never nil.
func (r Record[R]) Get(state State, id roster.ID) (*R, error) {
	return store.Record[R](r).Get(state.stored, id)
}

// Of is Get for a ranking. A damaged record is empty here, and is reported by Session.Warnings.
func (r Record[R]) Of(s Standing) *R {
	record, _ := r.Get(s.State, s.ID)
	return record
}

// Check returns an error if the player's record is damaged.
func (r Record[R]) Check(s Standing) error {
	_, err := r.Get(s.State, s.ID)
	return err
}

// All yields the players' records in the order of the roster. It may skip empty ones.
func (r Record[R]) All(state State) iter.Seq2[roster.ID, *R] {
	return func(yield func(roster.ID, *R) bool) {
		for _, player := range state.stored.Roster.Players() {
			id := state.stored.ID(player.Name)
			if !state.stored.HasRecords(id) {
				continue
			}
			record, _ := r.Get(state, id) // a damaged one is empty
			if !yield(id, record) {
				return
			}
		}
	}
}

// Load checks that the session may act for a player, and reads them and their record.
func (r Record[R]) Load(s *Session, id roster.ID) (Player, *R, error) {
	if err := s.Check(AsPlayer(id)); err != nil {
		return Player{}, nil, err
	}
	state, err := s.Read()
	if err != nil {
		return Player{}, nil, err
	}
	player, err := state.Player(id)
	if err != nil {
		return Player{}, nil, err
	}
	record, err := r.Get(state, id)
	return player, record, s.Redact(err)
}

// Edit changes the record of a player whom the transaction may change, and returns the new record.
func (r Record[R]) Edit(tx *Tx, id roster.ID, edit func(*R) error) (*R, error) {
	if err := tx.allow(id); err != nil {
		return nil, err
	}
	return store.Record[R](r).Edit(tx.change, id, edit)
}

// OfLeague is Get for a record that belongs to the whole league.
func (r Record[R]) OfLeague(state State) (*R, error) {
	return store.Record[R](r).OfLeague(state.stored)
}

// EditLeague is Edit for a record that belongs to the whole league. Any right allows it, so the
// action must limit what it changes.
func (r Record[R]) EditLeague(tx *Tx, edit func(*R) error) (*R, error) {
	if tx.change == nil {
		return nil, errOutsideRight
	}
	return store.Record[R](r).EditLeague(tx.change, edit)
}

// List names a set of strings that is stored for each player. Unlike a Record it is not cached in
// memory, so it can grow large.
type List store.List

// Add adds an item to a player's list, unless it is already there.
func (l List) Add(tx *Tx, id roster.ID, item string) error {
	err := tx.allow(id)
	if err == nil {
		store.List(l).Add(tx.change, id, item)
	}
	return err
}

// Load reads the list of a player whom the session may act for.
func (l List) Load(s *Session, id roster.ID) ([]string, error) {
	if err := s.Check(AsPlayer(id)); err != nil {
		return nil, err
	}
	items, err := store.List(l).Items(s.arcade.folder, id)
	return items, s.Redact(err)
}

// Plausible reports whether stored figures are not negative, and small enough to add without
// overflow.
func Plausible(figures ...int64) bool {
	const largest = 1e9
	return !slices.ContainsFunc(figures, func(n int64) bool { return n < 0 || n > largest })
}
