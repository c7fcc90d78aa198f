package store

import (
	"context"
	"errors"
	"path/filepath"

	"roshambo/internal/files"
)

const serverLock = ".roshambo.server"

var (
	// errServed refuses what cannot be done while a server runs on the folder.
	errServed = errors.New("a server is running on this folder; stop it first")
	// ErrReplaced is the error of all that a server does with the folder, once its database has gone.
	ErrReplaced = errors.New("it has been replaced or removed while the server ran; start the server again")
)

// LockServer makes this the folder's one server, until unlock is called or the process ends. Its games
// and cups belong to the database that is there, so it will neither read nor write any other.
func (f *Folder) LockServer() (unlock func(), err error) {
	release, err := f.excludeServers()
	if err != nil {
		return nil, err
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	f.serving = true
	return func() {
		f.mu.Lock()
		defer f.mu.Unlock()
		f.serving = false
		release()
	}, nil
}

func (f *Folder) isServing() bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.serving
}

// excludeServers takes the server's lock, which stands beside the database if that is a link.
func (f *Folder) excludeServers() (unlock func(), err error) {
	var path string
	if err = f.makeDir(); err == nil {
		path, err = files.Follow(f.path(databaseFile))
	}
	if err == nil {
		unlock, err = files.TryLock(filepath.Join(filepath.Dir(path), serverLock))
	}
	if errors.Is(err, files.ErrLocked) {
		err = errServed
	}
	return unlock, files.At(f.dir, err)
}

// checkServed returns ErrReplaced if a server finds, or has ever found, a version that its database cannot have reached.
// The caller holds f.mu.
func (f *Folder) checkServed(found version) error {
	if f.serving && f.saved.format != 0 && !found.follows(f.saved.version) {
		f.markReplaced(files.At(f.path(databaseFile), ErrReplaced))
	}
	return context.Cause(f.replaced)
}
