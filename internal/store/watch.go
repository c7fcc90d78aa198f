package store

import (
	"context"
	"path/filepath"
	"slices"
	"time"

	"github.com/fsnotify/fsnotify"
)

// settling is how long the events of one save, or of an editor's, are gathered.
const settling = 50 * time.Millisecond

// Watch reads the folder again whenever another program has changed it, until
// ctx ends. While nothing changes it does nothing.
func (f *Folder) Watch(ctx context.Context) error {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return fault("cannot watch %s: %w", f.dir, err)
	}
	defer func() { _ = watcher.Close() }()

	for due := time.After(0); ; {
		select {
		case <-ctx.Done():
			return nil
		case event := <-watcher.Events:
			if due == nil && !slices.Contains([]string{tempFile, lockFile, historyFile}, filepath.Base(event.Name)) {
				due = time.After(settling)
			}
		case <-watcher.Errors: // events were lost
			due = time.After(settling)
		case <-due:
			due = nil
			if err := f.follow(watcher); err != nil {
				return err
			}
			_, _ = f.Load() // the state tells of an error
		}
	}
}

// follow watches each home or, until the first save has made it, the nearest directory above.
func (f *Folder) follow(watcher *fsnotify.Watcher) error {
	dirs := f.homes()
	for i := range dirs {
		for !exists(dirs[i]) && filepath.Dir(dirs[i]) != dirs[i] {
			dirs[i] = filepath.Dir(dirs[i])
		}
		if err := watcher.Add(dirs[i]); err != nil {
			return fault("cannot watch %s: %w", dirs[i], err)
		}
	}
	for _, dir := range watcher.WatchList() {
		if !slices.Contains(dirs, dir) {
			_ = watcher.Remove(dir) // it may have gone
		}
	}
	return nil
}
