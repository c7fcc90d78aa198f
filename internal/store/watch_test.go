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
	await := watch(t, newFolder(dir, nil))
	for _, name := range []string{"Bo", "Cy"} {
		must(t, add(newFolder(dir, nil), name))
		await(name)
	}
}

func TestWatchingALinkedRosterThatGoesAndComesBack(t *testing.T) {
	linked, home := folderWith(t, nil), folderWith(t, files{rosterFile: starter})
	must(t, os.Symlink(home.path(rosterFile), linked.path(rosterFile)))
	await := watch(t, linked)
	must(t, os.Remove(home.path(rosterFile)))
	await(rosterFile)
	must(t, add(home, "Bo"))
	await("Bo")
}

func TestAFolderThatIsMovedStartsNoSecondRosterAndMayBeReplaced(t *testing.T) {
	f, other := folderWith(t, files{rosterFile: starter}), folderWith(t, files{rosterFile: league(1)})
	await := watch(t, f)
	must(t, os.Rename(f.dir, filepath.Join(t.TempDir(), "moved")))
	await("game folder")
	if err := add(f, "Bo"); err == nil || exists(f.dir) {
		t.Fatalf("got %v, or the folder was made again", err)
	}
	must(t, os.Rename(other.dir, f.dir))
	await("Player 0")
	must(t, add(newFolder(f.dir, nil), "Cy"))
	await("Cy")
}

func TestWatchingALinkThatIsTurnedToAnotherFolder(t *testing.T) {
	link := filepath.Join(t.TempDir(), "league")
	must(t, os.Symlink(t.TempDir(), link))
	await := watch(t, newFolder(link, nil))
	must(t, errors.Join(os.Remove(link), os.Symlink(folderWith(t, files{rosterFile: starter}).dir, link)))
	await("Ada")
}
