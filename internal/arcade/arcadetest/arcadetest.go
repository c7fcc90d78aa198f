// Package arcadetest is the set-up that the tests of the arcade and of its games share.
package arcadetest

import (
	"bytes"
	"cmp"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/catalog"
	"roshambo/roster"
)

// Files is the contents of a game folder, by name.
type Files map[string]string

// Window is a session on a test's game folder.
type Window struct {
	*arcade.Session
	Arcade *arcade.Arcade
	Dir    string

	t      testing.TB
	config arcade.Config
	now    *atomic.Pointer[time.Time] // nil until SetTime
}

// Open returns the host's window on a new folder. It is Seeded, unless a choice says otherwise.
func Open(t testing.TB, files Files, choices ...func(*arcade.Config)) *Window {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		Must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666))
	}
	return OpenDir(t, dir, slices.Insert(choices, 0, Seeded)...)
}

// OpenDir returns the host's window on a folder, whose starter players are Ada and Bo.
func OpenDir(t testing.TB, dir string, choices ...func(*arcade.Config)) *Window {
	t.Helper()
	w := Window{Dir: dir, t: t, now: new(atomic.Pointer[time.Time])}
	w.config = arcade.Config{
		Games: catalog.Games(), Dir: dir, Starter: []byte("Ada\n0 0 0 0 100\nBo\n0 0 0 0 40\n"),
		Now: func() time.Time { return *cmp.Or(w.now.Load(), new(time.Now())) },
	}
	return w.Reopen(choices...)
}

// Seeded is a choice for Open.
func Seeded(c *arcade.Config) { c.Seed = new(uint64(1)) }

// Unseeded is a choice for Open.
func Unseeded(c *arcade.Config) { c.Seed = nil }

// DiceOfSeed is an Entropy that gives an arcade with no seed the dice of one.
func DiceOfSeed(seed byte) io.Reader {
	first := [32]byte{seed}
	return io.MultiReader(bytes.NewReader(first[:]), rand.NewChaCha8(first))
}

// NoStarter is a choice for Open.
func NoStarter(c *arcade.Config) { c.Starter = nil }

// Reopen opens the folder as another process would, on the same clock.
func (w *Window) Reopen(choices ...func(*arcade.Config)) *Window {
	w.t.Helper()
	next := *w
	for _, choose := range choices {
		choose(&next.config)
	}
	var err error
	next.Arcade, err = arcade.Open(next.config)
	Must(w.t, err)
	w.t.Cleanup(next.Arcade.Close)
	return next.Host()
}

func (w *Window) with(session *arcade.Session) *Window {
	next := *w
	next.Session = session
	return &next
}

// Host returns another host's window on the same arcade.
func (w *Window) Host() *Window { return w.with(w.Arcade.Host()) }

// As returns a player's window on the same arcade.
func (w *Window) As(player roster.ID) *Window { return w.with(w.Arcade.As(player)) }

// Visitor returns a visitor's window on the same arcade.
func (w *Window) Visitor() *Window { return w.with(w.Arcade.Visitor()) }

// Referee returns the referee's window on the same arcade.
func (w *Window) Referee() *Window { return w.with(w.Arcade.Referee()) }

// SetTime stops the clock at a time.
func (w *Window) SetTime(now time.Time) { w.now.Store(&now) }

// ID looks a name up.
func (w *Window) ID(name string) roster.ID {
	w.t.Helper()
	player, err := w.Find(name)
	Must(w.t, err)
	return player.ID
}

// Must ends a test on an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Equal fails a test unless two values are deeply equal.
func Equal[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}
