// Package outbox stores the state of the posts to a chat: which wait, which are done, and when the
// next may be sent. It never holds the webhook's address.
package outbox

import (
	"maps"
	"slices"
	"time"

	"roshambo/internal/arcade"
)

// Key identifies a post, such as "cup 3 won".
type Key string

// Span is the time in which a post is due.
type Span struct {
	From  time.Time `json:"from,omitzero"`
	Until time.Time `json:"until"`
}

// Box is the stored state. Forget drops the keys of stale posts, so it stays small.
type Box struct {
	Waiting   []Key        `json:"waiting,omitempty"` // the oldest first
	Done      []Key        `json:"done,omitempty"`
	Due       map[Key]Span `json:"due,omitempty"`      // for each of those
	Failures  int          `json:"failures,omitempty"` // in a row
	Paused    time.Time    `json:"paused,omitzero"`    // when NotBefore was set
	NotBefore time.Time    `json:"not_before,omitzero"`
}

var record = arcade.Record[Box]{Name: "outbox", Version: 1, Valid: func(b *Box) bool { return arcade.Plausible(int64(b.Failures)) }}

// Of returns the box, which is shared and must not be modified.
func Of(state arcade.State) (*Box, error) { return record.OfLeague(state) }

// Edit changes the box, for the referee.
func Edit(s *arcade.Session, change func(*Box)) error {
	return s.Write(arcade.AsReferee(), func(tx *arcade.Tx) error {
		_, err := record.EditLeague(tx, func(b *Box) error {
			change(b)
			return nil
		})
		return err
	})
}

// Knows reports whether a post is waiting or done.
func (b *Box) Knows(key Key) bool {
	return slices.Contains(b.Waiting, key) || slices.Contains(b.Done, key)
}

// Finish marks a post as done, whether it was sent or dropped.
func (b *Box) Finish(key Key) {
	b.Waiting = slices.DeleteFunc(b.Waiting, func(k Key) bool { return k == key })
	if !b.Knows(key) {
		b.Done = append(b.Done, key)
	}
}

// NoteDue records when a post is due.
func (b *Box) NoteDue(key Key, due Span) {
	if b.Due == nil {
		b.Due = map[Key]Span{}
	}
	b.Due[key] = due
}

// approach is longer than a poster ever sleeps.
const approach = 2 * time.Hour

// Early reports whether a post was made before its time, by a clock that was ahead, and so must be
// made again. A clock that is behind looks the same at first. So this holds only once the clock has
// proved right, or has nearly reached the post's time.
func (b *Box) Early(key Key, state arcade.State, now time.Time) bool {
	from := b.Due[key].From
	return now.Before(from) && (from.Sub(now) <= approach || state.Misdated(from))
}

// Forget drops keys for which over is true: those that wait, which it returns, and those that are
// done and were Early, or are over for good.
func (b *Box) Forget(over func(Key) bool, state arcade.State, now time.Time) (stale []Key) {
	for _, key := range b.Waiting {
		if over(key) {
			stale = append(stale, key)
		}
	}
	b.Waiting = slices.DeleteFunc(b.Waiting, over)
	b.Done = slices.DeleteFunc(b.Done, func(key Key) bool {
		return over(key) && (b.Early(key, state, now) || state.Settled().After(b.Due[key].Until))
	})
	maps.DeleteFunc(b.Due, func(key Key, _ Span) bool { return !b.Knows(key) })
	return stale
}
