package store

import (
	"context"
	"errors"
	"io/fs"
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
		case <-watcher.Errors: //nolint:errcheck // events were lost, which reading again mends
			due = time.After(settling)
		case <-due:
			due = nil
			if err := f.aim(watcher); err != nil {
				return err
			}
			_, _ = f.Load() // the state tells of an error
		}
	}
}

// aim points the watcher at the directories, and again if they have come or gone meanwhile.
func (f *Folder) aim(watcher *fsnotify.Watcher) error {
	var aimed []string
	for dirs := f.watched(); !slices.Equal(dirs, aimed); aimed, dirs = dirs, f.watched() {
		for _, dir := range watcher.WatchList() {
			if !slices.Contains(dirs, dir) {
				_ = watcher.Remove(dir) // it may have gone
			}
		}
		for _, dir := range dirs {
			if err := watcher.Add(dir); err != nil && !errors.Is(err, fs.ErrNotExist) {
				return fault("cannot watch %s: %w", dir, err)
			}
		}
	}
	return nil
}

// watched returns each home or, while it is not there, the nearest directory above.
func (f *Folder) watched() []string {
	dirs := f.homes()
	if _, isLink := statLink(filepath.Clean(f.dir)); isLink { // it may be turned to another folder
		dirs = append(dirs, filepath.Dir(filepath.Clean(f.dir)))
	}
	for i := range dirs {
		for !exists(dirs[i]) && filepath.Dir(dirs[i]) != dirs[i] {
			dirs[i] = filepath.Dir(dirs[i])
		}
	}
	return dirs
}
