package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"

	"roshambo/internal/files"
)

// watch returns a function that waits until the watched roster, or its error, holds a text.
func watch(t *testing.T, f *Folder) (await func(text string)) {
	others := goleak.IgnoreCurrent()
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	ended, first := make(chan error), f.Latest()
	go func() { ended <- f.Watch(ctx) }()
	t.Cleanup(func() {
		stop()
		must(t, <-ended)
		f.Close()
		goleak.VerifyNone(t, others)
	})
	<-first.Replaced()
	return func(text string) {
		t.Helper()
		for s := f.Latest(); !strings.Contains(fmt.Sprint(s.Roster.Players()), text) && (s.Err == nil || !strings.Contains(s.Err.Error(), text)); s = f.Latest() {
			select {
			case <-s.Replaced():
			case <-ctx.Done():
				t.Fatalf("%q did not show", text)
			}
		}
	}
}

func TestWatchingAFolderThatIsMadeLater(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "not", "yet")
	await := watch(t, homeAt(dir))
	for _, name := range []string{"Bo", "Cy"} {
		must(t, addElsewhere(dir, name))
		await(name)
	}
}

func TestWatchingALinkedDatabase(t *testing.T) {
	linked, home := folderWith(t, nil), played(t)
	link(t, home.path(databaseFile), linked.path(databaseFile))
	await := watch(t, linked)
	must(t, add(home, "Cy"))
	await("Cy")
}

func TestAFolderThatIsMovedStartsNoSecondRosterAndMayBeReplaced(t *testing.T) {
	f, other := folderWith(t, texts{rosterFile: starter}), folderWith(t, texts{rosterFile: crowd(1)})
	await := watch(t, f)
	must(t, os.Rename(f.dir, filepath.Join(t.TempDir(), "moved")))
	await("game folder")
	if err := add(f, "Bo"); err == nil || files.Exists(f.dir) {
		t.Fatalf("got %v, or the folder was made again", err)
	}
	must(t, os.Rename(other.dir, f.dir))
	await("Player 0")
	must(t, addElsewhere(f.dir, "Cy"))
	await("Cy")
}

func TestWatchingALinkThatIsTurnedToAnotherFolder(t *testing.T) {
	path := filepath.Join(t.TempDir(), "league")
	link(t, t.TempDir(), path)
	await := watch(t, homeAt(path))
	must(t, errors.Join(os.Remove(path), os.Symlink(folderWith(t, texts{rosterFile: starter}).dir, path)))
	await("Ada")
}

func TestAWatcherKeepsAnEditAndWritesTheRosterAgain(t *testing.T) {
	before, written := played(t), make(chan struct{}, 1)
	before.Close()
	f := openAt(t, before.dir)
	f.disk.Before = func(step string) error {
		if step == "sync the folder" {
			written <- struct{}{}
		}
		return nil
	}
	watch(t, f)
	write(t, f, "draft", ada)
	must(t, files.Disk{}.Rename(f.path("draft"), f.path(rosterFile))) // which waits on Windows, while the watcher reads
	<-written
	must(t, files.Disk{}.Rename(f.path(rosterFile), f.path("away")))
	<-written
	wantSummary(t, f, playedSummary)
	wantRosterFileInStep(t, f)
	wantNotices(t, f, "output.edited.txt", "was missing")
}

// On macOS, closing it would drop that transaction's locks.
func TestTheWatcherIsClosedWhileNoTransactionCanBeOpen(t *testing.T) {
	f, excluded := played(t), false
	f.disk.Before = func(step string) error {
		if step == "close the watcher" {
			if excluded = !f.mu.TryLock(); !excluded {
				f.mu.Unlock()
			}
		}
		return nil
	}
	ctx, stop := context.WithCancel(t.Context())
	stop()
	if must(t, f.watchUntilMoved(ctx)); !excluded {
		t.Error("a transaction could have begun")
	}
}

// homeAt returns a folder that is made by its first save.
func homeAt(dir string) *Folder {
	f := newFolder(Config{})
	f.dir = dir
	return f
}

func addElsewhere(dir, name string) error {
	f := homeAt(dir)
	defer f.Close()
	return add(f, name)
}
