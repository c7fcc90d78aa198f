package store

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

const lockPatience = 10 * time.Second

// homes returns the directories that a save writes in: the folder, and those
// that its files, and any more, link into. Every process gets them in one order.
func (f *Folder) homes(more ...string) []string {
	dirs := []string{resolve(f.dir)}
	for _, path := range append(more, f.path(rosterFile), f.path(progressFile)) {
		if target, err := follow(path); err == nil && target != path {
			dirs = append(dirs, filepath.Dir(target))
		}
	}
	for i, dir := range dirs {
		if absolute, err := filepath.Abs(dir); err == nil {
			dirs[i] = resolve(absolute)
		}
	}
	slices.Sort(dirs)
	return slices.Compact(dirs)
}

// lock takes the lock of each home, so that folders which link to one file exclude each other.
func (f *Folder) lock(more ...string) (unlock func(), err error) {
	var held []*flock.Flock
	unlock = func() {
		for _, lock := range held {
			_ = lock.Unlock() // it ends with the process at the latest
		}
	}
	if err := f.checkGiven(); err != nil {
		return nil, err
	}
	if err := os.MkdirAll(f.dir, 0o777); err != nil {
		return nil, fault("cannot save in %s: %w", f.dir, cause(err))
	}
	for _, dir := range f.homes(more...) {
		lock, err := lockIn(dir)
		if err != nil {
			unlock()
			return nil, fault("cannot save in %s: %w", f.dir, cause(err))
		}
		held = append(held, lock)
	}
	return unlock, nil
}

func lockIn(dir string) (*flock.Flock, error) {
	path := filepath.Join(dir, lockFile)
	file, err := create(path, os.O_WRONLY, ordinary)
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
	if locked || err != nil {
		return lock, err
	}
	return lock, await(lock, time.After(lockPatience))
}

// await sleeps in the kernel until the lock is free. That cannot be called off,
// so a lock that comes too late is given back.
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
		return fmt.Errorf("another roshambo has held its lock for %v", lockPatience)
	}
}
