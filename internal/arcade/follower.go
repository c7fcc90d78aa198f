package arcade

import (
	"bytes"
	"context"
	"encoding/gob"
	"maps"
	"time"
)

// Follower declares a value V that a game works out from the history, such as the season's table.
// It reads each line once, into a tally T. That can be slow, so Standings carry the last V, and
// only Session.CatchUp renews it. A server saves a checkpoint of the tally now and then, from
// which a new process goes on.
type Follower[T, V any] struct {
	Name    string // of the league's record that holds the checkpoint
	Version int    // must rise when T, which gob encodes, or the way to make it changes
	Kinds   []Kind

	// Recipe says how to make the tally for some standings.
	Recipe func(*Standings) (Recipe[T], error)
	// Value is called when there are new lines, and on a new day. All sessions share its result,
	// which must not be modified.
	Value func(_ context.Context, _ *Session, _ *T, now time.Time) (*V, error)
}

// Recipe says how to make a Follower's tally.
type Recipe[T any] struct {
	Key   string    // a tally that was made under another key is thrown away
	Since time.Time // the lines before the first one of this time are left out
	Add   func(*T, Line)
}

// AnyFollower is a *Follower of any types.
type AnyFollower interface {
	// renew returns nil if the value that the standings carry is up to date.
	renew(context.Context, *Session, *Standings) (value any, _ error)
	checkpoint(*Session) error
}

// followedValues maps each *Follower[T, V] to its *V. It is copied, never modified.
type followedValues map[AnyFollower]any

// In returns the value that the standings carry, or nil before the first CatchUp.
func (f *Follower[T, V]) In(s *Standings) *V { return f.Of(Standing{followed: s.followed}) }

// Of is In for one player's Standing.
func (f *Follower[T, V]) Of(s Standing) *V {
	value, _ := s.followed[f].(*V)
	return value
}

// CaughtUp reports whether the values that the standings carry are up to date.
func (s *Standings) CaughtUp() bool { return s.caughtUp.Load() }

// CatchUp renews the value of every game's Follower, and returns the latest standings with them.
func (s *Session) CatchUp(ctx context.Context) (*Standings, error) {
	a := s.arcade
	unlock, err := a.lockFollowers(ctx)
	if err != nil {
		return nil, err
	}
	defer unlock()
	standings := a.Latest()
	if standings.CaughtUp() {
		return standings, nil
	}
	for _, follower := range a.followers() {
		value, err := follower.renew(ctx, s, standings)
		if err != nil {
			return nil, err
		}
		if value != nil {
			standings = a.withValue(standings, follower, value)
		}
	}
	standings.caughtUp.Store(true)
	return standings, nil
}

// Checkpoint has the referee save each Follower's tally as CatchUp left it, if enough lines have
// gone into it since the last time.
func (s *Session) Checkpoint(ctx context.Context) error {
	if err := s.Check(AsReferee()); err != nil {
		return err
	}
	unlock, err := s.arcade.lockFollowers(ctx)
	if err != nil {
		return err
	}
	defer unlock()
	for _, follower := range s.arcade.followers() {
		if err := follower.checkpoint(s); err != nil {
			return err
		}
	}
	return nil
}

func (a *Arcade) followers() (all []AnyFollower) {
	for _, game := range a.config.Games {
		if game.Follower != nil {
			all = append(all, game.Follower)
		}
	}
	return all
}

func (a *Arcade) lockFollowers(ctx context.Context) (unlock func(), _ error) {
	select {
	case a.followersLock <- struct{}{}:
		return func() { <-a.followersLock }, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// withValue returns a copy of old with a follower's new value, and makes the arcade's latest
// standings carry it too.
func (a *Arcade) withValue(old *Standings, follower AnyFollower, value any) *Standings {
	all := followedValues{}
	maps.Copy(all, old.followed)
	all[follower] = value
	renew := func(s *Standings) *Standings {
		next := newStandings(s.games, s.stored, s.Made)
		next.Results, next.followed = s.Results, all
		return next
	}
	next := renew(old)
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.standings == old {
		a.standings = next
	} else {
		a.standings = renew(a.standings)
	}
	return next
}

// position is a tally, and how far into the history it has come.
type position[T any] struct {
	Tally *T
	After int64  // the number of the last line that was read or left out
	Last  []byte // that line, if it was read
}

// following is a Follower's state in one arcade.
type following[T any] struct {
	position[T]
	key     string
	unsaved int    // lines since the checkpoint
	valued  string // the date of the last Value; empty if there has been a line since
}

func (f *Follower[T, V]) in(s *Session) *following[T] {
	return cached(s.arcade.perArcade, f, func() *following[T] { return new(following[T]) })
}

func (f *Follower[T, V]) renew(ctx context.Context, s *Session, standings *Standings) (any, error) {
	recipe, err := f.Recipe(standings)
	if err != nil {
		return nil, s.Redact(err)
	}
	state := f.in(s)
	if state.Tally == nil || state.key != recipe.Key {
		*state = f.load(standings.State, recipe.Key)
	}
	found, err := f.read(ctx, s, state, recipe)
	if err == nil && !found {
		err = f.readAnew(ctx, s, state, recipe)
	}
	today := standings.Made.Format(time.DateOnly)
	if err != nil || state.valued == today && f.In(standings) != nil {
		return nil, err
	}
	value, err := f.Value(ctx, s, state.Tally, standings.Made)
	if err == nil {
		state.valued = today
	}
	return value, err
}

// read adds the lines after the last one. It adds none, and reports false, if it cannot go on from
// there, as when the database has been replaced by a backup.
func (f *Follower[T, V]) read(ctx context.Context, s *Session, state *following[T], recipe Recipe[T]) (found bool, _ error) {
	if state.Tally == nil {
		return false, nil
	}
	query := Query{Kinds: f.Kinds, After: state.After}
	found = state.Last == nil
	if !found {
		query.After--
	}
	for line, err := range s.History(ctx, query) {
		switch {
		case err != nil:
			return false, err
		case found:
			recipe.Add(state.Tally, line)
			state.After, state.Last, state.valued = line.Number, line.JSON, ""
			state.unsaved++
		case line.Number == state.After && bytes.Equal(line.JSON, state.Last):
			found = true
		default:
			return false, nil
		}
	}
	return found, nil
}

// readAnew starts a new tally. The search by time is slow in a long history, so it is done only here.
func (f *Follower[T, V]) readAnew(ctx context.Context, s *Session, state *following[T], recipe Recipe[T]) error {
	after, err := s.linesBefore(ctx, recipe.Since)
	if err != nil {
		return err
	}
	state.position, state.valued = position[T]{Tally: new(T), After: after}, ""
	_, err = f.read(ctx, s, state, recipe)
	return err
}

// linesBefore returns the number of the last line that comes before all those since a time.
func (s *Session) linesBefore(ctx context.Context, since time.Time) (int64, error) {
	if since.IsZero() {
		return 0, nil
	}
	for first, err := range s.History(ctx, Query{Since: since}) {
		return first.Number - 1, err
	}
	return 0, nil
}

// linesPerCheckpoint is about as many lines as a new process reads in 10 ms.
const linesPerCheckpoint = 1000

type checkpoint struct {
	Version int    `json:"version"`
	Key     string `json:"key"`
	Gob     []byte `json:"gob"`
}

func (f *Follower[T, V]) record() Record[checkpoint] {
	return Record[checkpoint]{Name: f.Name, Version: 1}
}

// load has no tally if the checkpoint is missing, outdated or damaged: the history has it all.
func (f *Follower[T, V]) load(state State, key string) following[T] {
	record, _ := f.record().OfLeague(state)
	loaded := following[T]{key: key}
	if record.Gob == nil {
		return loaded
	}
	if record.Version != f.Version || record.Key != key || gob.NewDecoder(bytes.NewReader(record.Gob)).Decode(&loaded.position) != nil {
		return following[T]{key: key, unsaved: linesPerCheckpoint} // so that it is replaced soon
	}
	return loaded
}

func (f *Follower[T, V]) checkpoint(s *Session) error {
	state := f.in(s)
	if state.unsaved < linesPerCheckpoint {
		return nil
	}
	var data bytes.Buffer
	if err := gob.NewEncoder(&data).Encode(state.position); err != nil {
		return err
	}
	err := s.Write(AsReferee(), func(tx *Tx) error {
		_, err := f.record().EditLeague(tx, func(c *checkpoint) error {
			*c = checkpoint{f.Version, state.key, data.Bytes()}
			return nil
		})
		return err
	})
	if err == nil {
		state.unsaved = 0
	}
	return err
}
