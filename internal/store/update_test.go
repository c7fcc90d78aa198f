package store

import (
	"errors"
	"fmt"
	"sync"
	"testing"
	"testing/synctest"
)

func TestWaitingChangesAreSavedOnceAndFailAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f, saves := folderWith(t, nil), 0
		must(t, add(f, "Al"))
		f.disk.Before = func(step string) error {
			if step == "commit" {
				saves++
			}
			return nil
		}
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
				*result = f.Update(func(c *Change) error {
					err := errors.Join(addTo(c, name), winAtChess(c, "Ada"))
					if name == "panics" {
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
		wantSummary(t, f, "Ada=Ada:103:3 Al=Al:100:0 Bo=Bo:100:0 Cy=Cy:100:0 Di=Di:100:0")
		if got := history(t, f, Query{Kinds: []Kind{"add"}}); saves != 1 || got != "add:Al add:Bo add:Cy add:Di" {
			t.Errorf("%d saves, with the history %s", saves, got)
		}
		for name, want := range map[string]string{"Bo": "<nil>", "fails": "fails", "panics": "panicked", "Di": "<nil>"} {
			if got := fmt.Sprint(*results[name]); got != want {
				t.Errorf("%s got %s", name, got)
			}
		}
	})
}

func TestAPanicInASaveHoldsNobodyUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // which fails on a deadlock
		f := folderWith(t, nil)
		must(t, win(f, "Ada"))
		f.disk.Before = func(step string) error {
			if step == "commit" {
				panic("on purpose")
			}
			return nil
		}
		func() {
			defer func() { _ = recover() }()
			t.Errorf("got %v, and no panic", add(f, "Bo"))
		}()
		f.disk.Before = nil
		must(t, add(f, "Cy"))
		wantSummary(t, f, "Ada=Ada:101:1 Cy=Cy:100:0")
	})
}
