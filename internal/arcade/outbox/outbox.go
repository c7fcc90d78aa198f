// Package outbox stores the state of the posts to a chat: which wait, which are done, and when the
// next may be sent. It never holds the webhook's address.
package outbox

import (
	"slices"
	"time"

	"roshambo/internal/arcade"
)

// Key identifies a post, such as "cup 3 won".
type Key string

// Box is the stored state. Forget drops the keys of stale posts, so it stays small.
type Box struct {
	Waiting   []Key     `json:"waiting,omitempty"` // the oldest first
	Done      []Key     `json:"done,omitempty"`
	Failures  int       `json:"failures,omitempty"` // in a row
	Paused    time.Time `json:"paused,omitzero"`    // when NotBefore was set
	NotBefore time.Time `json:"not_before,omitzero"`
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

// Forget drops the keys for which over is true, and returns those that were still waiting.
func (b *Box) Forget(over func(Key) bool) (stale []Key) {
	for _, key := range b.Waiting {
		if over(key) {
			stale = append(stale, key)
		}
	}
	b.Waiting, b.Done = slices.DeleteFunc(b.Waiting, over), slices.DeleteFunc(b.Done, over)
	return stale
}
