package arcade

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"io"
	"iter"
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
	// RenameEvent is the line of a rename.
	RenameEvent = store.RenameEvent
	// RemoveEvent is the line of a removal.
	RemoveEvent = store.RemoveEvent
)

// Decode reads a line as an event of some type. It is not ok for a line that is damaged.
func Decode[E Event](line Line) (event E, ok bool) {
	err := json.Unmarshal(line.JSON, &event)
	return event, err == nil
}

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

// Recent yields the lines of the given kinds from a time until now, newest first. It stops at the
// first older line, which is faster than Query.Since when most lines are of other kinds.
func (s *Session) Recent(ctx context.Context, since time.Time, kinds ...Kind) iter.Seq2[Line, error] {
	return func(yield func(Line, error) bool) {
		for line, err := range s.History(ctx, Query{Kinds: kinds, NewestFirst: true}) {
			if line.Time.After(s.arcade.config.Now()) && err == nil { // the clock was ahead
				continue
			}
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
	q.AsSaved = true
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
