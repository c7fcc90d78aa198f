package store

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/gofrs/flock"

	"roshambo/roster"
)

const (
	lockPatience = 10 * time.Second
	lockRetry    = 2 * time.Millisecond
)

// Change is what one update works on.
type Change struct {
	// Roster is the current roster, to be changed in place.
	Roster *roster.Roster

	progress func() (Progress, error)
	retired  []string
	history  [][]byte
}

// Progress returns the current progress, to be changed in place. It is saved
// before the roster, so a kill between the two costs nobody any.
func (c *Change) Progress() (Progress, error) { return c.progress() }

// Retire drops a name from the Progress, once the roster is saved without it.
func (c *Change) Retire(name string) { c.retired = append(c.retired, name) }

// Record adds a line to the history, once the change is saved.
func (c *Change) Record(line []byte) { c.history = append(c.history, line) }

// Update takes the lock, reads the current roster, lets apply change it, and
// saves it. If err is not nil, nothing has changed. A warning means that the
// change is saved, but that a step after that has failed.
func (f *Folder) Update(apply func(*Change) error) (warning, err error) {
	unlock, err := f.lock()
	if err != nil {
		return nil, err
	}
	defer unlock()

	players, _, err := f.Load()
	if err != nil {
		return nil, err
	}
	progress := progressEdit{folder: f}
	change := &Change{Roster: players, progress: progress.open}
	if err := apply(change); err != nil {
		return nil, err
	}
	if err := progress.save(); err != nil {
		return nil, err
	}
	if err := f.saveRoster(change.Roster); err != nil {
		return nil, errors.Join(err, progress.undo())
	}
	warning = f.appendHistory(change.history)
	for _, name := range change.retired {
		delete(progress.players, name)
	}
	return cmp.Or(warning, progress.save()), nil
}

func (f *Folder) saveRoster(players *roster.Roster) error {
	start, _ := os.Stat(f.path(startFile))
	if saved, err := os.Stat(f.path(rosterFile)); err == nil && os.SameFile(start, saved) {
		return fmt.Errorf("cannot save %s: it is a link to %s, which is never written", f.path(rosterFile), startFile)
	}
	var data bytes.Buffer
	if err := players.Write(&data); err != nil {
		return err
	}
	return f.save(rosterFile, data.Bytes())
}

func (f *Folder) save(name string, data []byte) error {
	if err := f.disk.replace(f.path(name), data); err != nil {
		return fmt.Errorf("cannot save %s: %w", f.path(name), cause(err))
	}
	return nil
}

func (f *Folder) lock() (unlock func(), err error) {
	ctx, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	lock := flock.New(f.path(lockFile), flock.SetPermissions(0o666))
	if err = os.MkdirAll(f.dir, 0o777); err == nil {
		_, err = lock.TryLockContext(ctx, lockRetry)
	}
	if errors.Is(err, context.DeadlineExceeded) {
		err = fmt.Errorf("another roshambo has held its lock for %v", lockPatience)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot save in %s: %w", f.dir, cause(err))
	}
	return func() { _ = lock.Unlock() }, nil // the lock ends with the process at the latest
}
