package files

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"
)

// Patience is how long another program's lock is waited for.
const Patience = 10 * time.Second

// LockFile is the file that stands for the lock of its directory.
const LockFile = ".roshambo.lock"

// Dirs returns a directory, and those that the named files in it link into. They are sorted, so that locking them cannot deadlock.
func Dirs(dir string, names ...string) []string {
	dirs := []string{dir}
	for _, name := range names {
		path := filepath.Join(dir, name)
		if target, err := Follow(path); err == nil && target != path {
			dirs = append(dirs, filepath.Dir(target))
		}
	}
	for i, dir := range dirs {
		if absolute, err := filepath.Abs(resolve(dir)); err == nil {
			dirs[i] = resolve(absolute)
		}
	}
	slices.Sort(dirs)
	return slices.Compact(dirs)
}

// Lock takes the lock of each of some Dirs, so that folders which link to one file exclude each other.
func Lock(dirs []string) (unlock func(), err error) {
	var held []*flock.Flock
	unlock = func() {
		for _, lock := range held {
			_ = lock.Unlock() // it ends with the process at the latest
		}
	}
	for _, dir := range dirs {
		lock, err := lockIn(dir)
		if err != nil {
			unlock()
			return nil, err
		}
		held = append(held, lock)
	}
	return unlock, nil
}

func lockIn(dir string) (*flock.Flock, error) {
	lock, err := tryLock(filepath.Join(dir, LockFile))
	if errors.Is(err, ErrLocked) {
		err = await(lock, time.After(Patience))
	}
	return lock, err
}

// ErrLocked is the error of TryLock for a lock that another holds.
var ErrLocked = errors.New("it is locked")

// TryLock takes the lock of a file, which it makes if need be. It does not wait.
func TryLock(path string) (unlock func(), err error) {
	lock, err := tryLock(path)
	if err != nil {
		return nil, err
	}
	return func() { _ = lock.Unlock() }, nil // it ends with the process at the latest
}

func tryLock(path string) (*flock.Flock, error) {
	file, err := create(path, Ordinary)
	if err == nil {
		_ = file.Close() // nothing was written
	} else if !errors.Is(err, fs.ErrExist) {
		return nil, err
	}
	lock := flock.New(path, flock.SetFlag(os.O_RDWR)) // NFS locks only what is open for writing
	locked, err := lock.TryLock()
	if errors.Is(err, fs.ErrPermission) { // another user's, from before the folder was shared
		lock = flock.New(path, flock.SetFlag(os.O_RDONLY))
		locked, err = lock.TryLock()
	}
	if !locked && err == nil {
		err = ErrLocked
	}
	return lock, err
}

// await blocks until the lock is free. The system call cannot be cancelled,
// so a lock that is granted after the timeout is released again.
func await(lock *flock.Flock, tooLate <-chan time.Time) error {
	locked := make(chan error, 1)
	go func() { locked <- lock.Lock() }()
	select {
	case err := <-locked:
		return err
	case <-tooLate:
		go func() {
			if <-locked == nil {
				_ = lock.Unlock()
			}
		}()
		return fmt.Errorf("another roshambo has held its lock for %v", Patience)
	}
}
