package arcade

import (
	"bufio"
	"cmp"
	"context"
	"io"
	"iter"
	"maps"
	"slices"
	"time"

	"roshambo/internal/store"
)

// The history's types are the store's.
type (
	// Kind is the type of a line of the history.
	Kind = store.Kind
	// Event holds a game's own fields of a line. If it has a method Other, the line is also indexed
	// under the player that this returns.
	Event = store.Event
	// Line is a line of the history. Each game decodes its own fields from the JSON.
	Line = store.Line
	// Query picks lines by player, kind and time.
	Query = store.Query
)

// Log adds a line about one of the transaction's players to the history. A line of play also counts
// the day for a newcomer.
func (tx *Tx) Log(player Player, event Event) error {
	if err := tx.allow(player.ID); err != nil {
		return err
	}
	err := tx.change.Log(player.ID, event)
	if err != nil || !slices.ContainsFunc(tx.session.Games(), func(g *Game) bool { return slices.Contains(g.Kinds, event.Kind()) }) {
		return err
	}
	if shared, ok := event.(store.SharedEvent); ok {
		err = tx.countDay(shared.Other())
	}
	return cmp.Or(err, tx.countDay(player.ID))
}

// LogLeague adds a history line that belongs to no player. As with EditLeague, any right allows it.
func (tx *Tx) LogLeague(event Event) error {
	if tx.change == nil {
		return errOutsideRight
	}
	return tx.change.Log("", event)
}

// History yields the lines that match a query, and stops after an error. It checks no rights, so
// the caller must not reveal other players' private lines.
func (s *Session) History(ctx context.Context, q Query) iter.Seq2[Line, error] {
	return func(yield func(Line, error) bool) {
		for line, err := range s.arcade.folder.History(q) {
			err = cmp.Or(s.Redact(err), ctx.Err())
			if !yield(line, err) || err != nil {
				return
			}
		}
	}
}

// Recent yields the lines of the given kinds since a time, newest first. It stops at the first
// older line, which is faster than Query.Since when most lines are of other kinds.
func (s *Session) Recent(ctx context.Context, since time.Time, kinds ...Kind) iter.Seq2[Line, error] {
	return func(yield func(Line, error) bool) {
		for line, err := range s.History(ctx, Query{Kinds: kinds, NewestFirst: true}) {
			if err == nil && line.Time.Before(since) || !yield(line, err) {
				return
			}
		}
	}
}

// WriteHistory writes the lines that match a query as JSON. Only the host may.
func (s *Session) WriteHistory(ctx context.Context, w io.Writer, q Query) error {
	if err := s.Check(AsHost()); err != nil {
		return err
	}
	out := bufio.NewWriter(w)
	for line, err := range s.History(ctx, q) {
		if err == nil {
			_, err = out.Write(append(line.JSON, '\n'))
		}
		if err != nil {
			return cmp.Or(out.Flush(), err)
		}
	}
	return out.Flush()
}

// HistoryCache declares a value that a game computes from the history, such as the season's table.
// Reading the history can be slow, so Standings carry the last value computed, and only
// Session.CatchUp refreshes it.
type HistoryCache[T any] struct {
	// Refresh gets the previous value, nil at first, and returns that same pointer if nothing has
	// changed. Calls never overlap. All sessions share the result, so it must not be modified.
	Refresh func(_ context.Context, _ *Session, _ *Standings, last *T) (*T, error)
}

// AnyHistoryCache is a *HistoryCache[T] of any T.
type AnyHistoryCache interface {
	update(context.Context, *Session, *Standings) (value any, changed bool, _ error)
}

// historyValues maps each *HistoryCache[T] to its *T. It is copied, never modified.
type historyValues map[AnyHistoryCache]any

func (d *HistoryCache[T]) update(ctx context.Context, s *Session, standings *Standings) (any, bool, error) {
	last := d.In(standings)
	next, err := d.Refresh(ctx, s, standings, last)
	return next, next != last, err
}

// In returns the value that the standings carry, or nil before the first CatchUp.
func (d *HistoryCache[T]) In(s *Standings) *T { return d.Of(Standing{history: s.history}) }

// Of is In for one player's Standing.
func (d *HistoryCache[T]) Of(s Standing) *T {
	value, _ := s.history[d].(*T)
	return value
}

// CaughtUp reports whether the standings' history caches are up to date.
func (s *Standings) CaughtUp() bool { return s.caughtUp.Load() }

// CatchUp refreshes every game's HistoryCache, and returns the latest standings with the results.
func (s *Session) CatchUp(ctx context.Context) (*Standings, error) {
	a := s.arcade
	select {
	case a.catchUpLock <- struct{}{}:
		defer func() { <-a.catchUpLock }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	standings := a.Latest()
	if standings.CaughtUp() {
		return standings, nil
	}
	changes := historyValues{}
	for _, game := range a.config.Games {
		if game.HistoryCache == nil {
			continue
		}
		value, changed, err := game.HistoryCache.update(ctx, s, standings)
		if err != nil {
			return nil, err
		}
		if changed {
			changes[game.HistoryCache] = value
		}
	}
	if len(changes) > 0 {
		standings = a.withHistory(standings, changes)
	}
	standings.caughtUp.Store(true)
	return standings, nil
}

// withHistory returns a copy of old with the changed values, and makes the arcade's latest
// standings carry them too.
func (a *Arcade) withHistory(old *Standings, changes historyValues) *Standings {
	all := historyValues{}
	maps.Copy(all, old.history)
	maps.Copy(all, changes)
	renew := func(s *Standings) *Standings {
		next := newStandings(s.games, s.stored, s.Made)
		next.Results, next.history = s.Results, all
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
