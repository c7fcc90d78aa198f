package store

import (
	"errors"
	"fmt"
	"os"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gofrs/flock"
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

func TestAPanicInASaveHoldsNobodyUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // which fails on a deadlock
		f := folderWith(t, nil)
		f.disk.rename = func(_, _ string) error { panic("on purpose") }
		func() {
			defer func() { _ = recover() }()
			t.Errorf("got %v, and no panic", add(f, "Bo"))
		}()
		f.disk = realDisk
		must(t, add(f, "Cy"))
		if got := summary(t, f); got != "Ada=Ada:0 Cy=Cy:0" {
			t.Errorf("got %s", got)
		}
	})
}
