package store

import (
	"context"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"github.com/fsnotify/fsnotify"

	"roshambo/internal/files"
	"roshambo/internal/store/legacy"
)

// settling is how long to wait for the rest of the file events of one save.
const settling = 50 * time.Millisecond

// Watch reads the folder again whenever another program has changed it, until ctx ends.
// It keeps the roster file current, and while nothing changes it does nothing. For the holder
// of LockServer it returns ErrReplaced if the database is replaced.
func (f *Folder) Watch(ctx context.Context) (err error) {
	for err == nil && ctx.Err() == nil {
		err = f.watchUntilMoved(ctx)
	}
	return files.At("cannot watch "+f.dir, err)
}

// watchUntilMoved returns when a directory is created, removed or replaced, since a watch follows the directory and not its path.
func (f *Folder) watchUntilMoved(ctx context.Context) error {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return err
	}
	defer f.closeWatcher(watcher)
	dirs := f.watched()
	for dir := range dirs {
		if err := watcher.Add(dir); err != nil && files.Exists(dir) {
			return err
		}
	}
	for due := time.After(0); ; {
		select {
		case <-ctx.Done():
			return nil
		case <-f.replaced.Done():
			return context.Cause(f.replaced)
		case event := <-watcher.Events:
			if due == nil && !slices.Contains([]string{files.TempFile, files.LockFile, serverLock, spareFile, nextRoster, databaseFile + journal}, filepath.Base(event.Name)) {
				due = time.After(settling)
			}
			if dirs[event.Name] && event.Has(fsnotify.Remove|fsnotify.Rename) {
				return nil
			}
		case <-watcher.Errors: //nolint:errcheck // events were lost, which reading again mends
			due = time.After(settling)
		case <-due:
			due = nil
			if !maps.Equal(dirs, f.watched()) {
				return nil
			}
			f.refresh()
		}
	}
}

// closeWatcher waits until no transaction is open. On macOS a watcher has every file of the folder
// open, and a process that closes a file loses all its locks on it, even SQLite's.
func (f *Folder) closeWatcher(watcher *fsnotify.Watcher) {
	f.mu.Lock()
	defer f.mu.Unlock()
	_ = f.disk.Step("close the watcher")
	_ = watcher.Close() // nothing was written
}

// refresh loads the folder, and writes the roster file if that is not current. It leaves an earlier format to its own release.
func (f *Folder) refresh() {
	due := func() bool { return f.saved.format == format && !f.findRosterFile().isCurrent(f.saved) }
	f.mu.Lock()
	write := f.load() == nil && due()
	f.mu.Unlock()
	if !write {
		return
	}
	_ = f.locked(func() error { // the next save reports a folder that cannot be locked
		if due() {
			f.updateRosterFile(true)
		}
		return nil
	})
}

// watched returns each directory that holds the saved game or, while it is not there, the nearest directory above.
func (f *Folder) watched() map[string]bool {
	dirs := files.Dirs(f.dir, databaseFile, legacy.ProgressFile)
	// Only the parent gets an event when a link is changed or, on Windows, when the folder is moved.
	if _, err := os.Readlink(filepath.Clean(f.dir)); err == nil || runtime.GOOS == "windows" {
		dirs = append(dirs, filepath.Dir(filepath.Clean(f.dir)))
	}
	found := map[string]bool{}
	for _, dir := range dirs {
		for !files.Exists(dir) && filepath.Dir(dir) != dir {
			dir = filepath.Dir(dir)
		}
		found[dir] = true
	}
	return found
}
