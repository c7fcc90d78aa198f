package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gofrs/flock"
	"go.uber.org/goleak"
)

func TestWaitingChangesAreSavedOnceAndFailAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f, saves := folderWith(t, nil), 0
		f.disk.rename = func(from, to string) error { saves++; return os.Rename(from, to) }
		f.queue.turn <- struct{}{} // as if a batch were being saved
		var wg sync.WaitGroup
		results := map[string]*error{}
		for _, name := range []string{"Bo", "fails", "Cy", "panics", "Di"} {
			result := new(error)
			results[name] = result
			wg.Go(func() {
				defer func() {
					if recover() != nil {
						*result = errors.New("panicked")
					}
				}()
				_, *result = f.Update(func(c *Change) error {
					_, err := c.Roster.Add(name)
					c.Log([]byte(name))
					if err = errors.Join(err, winAtChess(c, "Ada")); name == "panics" {
						panic(name)
					}
					if name == "fails" {
						return errors.New(name)
					}
					return err
				})
			})
			synctest.Wait()
		}
		<-f.queue.turn
		wg.Wait()
		if got := summary(t, f); got != "Ada=Ada:3 Bo=Bo:0 Cy=Cy:0 Di=Di:0" || saves != 2 || contents(t, f)[historyFile] != "Bo\nCy\nDi\n" {
			t.Errorf("%d files were saved, with %s and the history %q", saves, got, contents(t, f)[historyFile])
		}
		for name, want := range map[string]string{"Bo": "<nil>", "fails": "fails", "panics": "panicked", "Di": "<nil>"} {
			if got := fmt.Sprint(*results[name]); got != want {
				t.Errorf("%s got %s", name, got)
			}
		}
	})
}

func TestARenameIsRetriedWhileTheFileIsInUse(t *testing.T) {
	for refusals, saved := range map[int]bool{3: true, 1000: false} {
		synctest.Test(t, func(t *testing.T) {
			f, errInUse := folderWith(t, nil), errors.New("in use")
			f.disk.inUse = func(err error) bool { return errors.Is(err, errInUse) }
			f.disk.rename = func(from, to string) error {
				if refusals--; refusals >= 0 {
					return errInUse
				}
				return os.Rename(from, to)
			}
			if err := add(f, "Bo"); (err == nil) != saved {
				t.Errorf("got %v, want saved %v", err, saved)
			}
		})
	}
}

func TestALockThatComesTooLateIsGivenBack(t *testing.T) {
	f := folderWith(t, nil)
	unlock, err := f.lock()
	must(t, err)
	if err := await(flock.New(f.path(lockFile)), time.After(0)); err == nil {
		t.Fatal("two hold the lock")
	}
	unlock()
	must(t, errors.Join(add(f, "Bo"), add(f, "Cy")))
}

func TestWatchingSeesAnotherWindow(t *testing.T) {
	defer goleak.VerifyNone(t, goleak.IgnoreCurrent())
	linked, home := folderWith(t, nil), folderWith(t, files{rosterFile: starter})
	must(t, os.Symlink(home.path(rosterFile), linked.path(rosterFile)))
	unmade := filepath.Join(t.TempDir(), "not", "yet")
	for watched, other := range map[*Folder]*Folder{newFolder(unmade, nil): newFolder(unmade, nil), linked: home} {
		ctx, stop := context.WithCancel(t.Context())
		ended, first := make(chan error), watched.Latest()
		go func() { ended <- watched.Watch(ctx) }()
		<-first.Replaced()
		for _, name := range []string{"Bo", "Cy"} {
			must(t, add(other, name))
			for state := watched.Latest(); !strings.Contains(string(state.rosterFile.data), name); state = watched.Latest() {
				<-state.Replaced()
			}
		}
		stop()
		must(t, <-ended)
	}
}
