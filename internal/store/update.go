package store

import (
	"cmp"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"
)

// queue holds the updates that wait while a batch is being saved.
type queue struct {
	mu      sync.Mutex
	waiting []*update
	turn    chan struct{} // full while somebody is the writer
}

type update struct {
	apply    func(*Change) error
	done     chan struct{}
	err      error
	panicked string
}

// Update lets apply change the current state, under the lock, and saves it. After an error nothing has changed.
//
// Updates that wait together are applied in order and saved once, by one of their
// callers. So apply may run on another goroutine, and must not call the folder.
func (f *Folder) Update(apply func(*Change) error) error {
	u, q := &update{apply: apply, done: make(chan struct{})}, &f.queue
	q.mu.Lock()
	q.waiting = append(q.waiting, u)
	q.mu.Unlock()

	select {
	case <-u.done:
	case q.turn <- struct{}{}:
		defer func() { <-q.turn }()
		select {
		case <-u.done: // in the batch that has just ended
		default:
			f.write()
		}
	}
	if u.panicked != "" {
		panic(u.panicked) // on the goroutine whose change it was
	}
	return u.err
}

func (q *queue) take() (batch []*update) {
	q.mu.Lock()
	defer q.mu.Unlock()
	batch, q.waiting = q.waiting, nil
	return batch
}

var errPanicked = errors.New("the save has crashed")

// write takes the lock, and saves all waiting updates as one batch. It wakes their callers even after a panic.
func (f *Folder) write() {
	var (
		batch []*update
		err   = errPanicked // unless locked returns
	)
	defer func() {
		if batch == nil {
			batch = f.queue.take()
		}
		for _, u := range batch {
			u.err = cmp.Or(u.err, err)
			close(u.done)
		}
	}()
	err = f.locked(func() error {
		var change *Change // nil until an update has succeeded
		batch = f.queue.take()
		for _, u := range batch {
			if change != nil {
				u.run(func() error { return change.try(u.apply) })
				continue
			}
			first := f.begin() // if it fails it is dropped, so it needs no copy to go back to
			if u.run(func() error { return u.apply(first) }); u.err == nil {
				change = first
			}
		}
		switch {
		case change == nil:
		case f.inMemory:
			f.saved = &saved{State: change.State}
			f.publish(change.draft())
		default:
			return f.save(change)
		}
		return nil
	})
}

// locked takes the folder's lock, reads the folder, and runs work.
func (f *Folder) locked(work func() error) error {
	if f.config.OneLook {
		return errors.New("the folder was opened only to be read")
	}
	if !f.inMemory {
		unlock, err := f.lock()
		if err != nil {
			return err
		}
		defer unlock()
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if err := f.load(); err != nil {
		return err
	}
	f.saving.Store(true)
	defer f.saving.Store(false)
	return work()
}

func (u *update) run(apply func() error) {
	defer func() {
		if cause := recover(); cause != nil {
			u.panicked, u.err = fmt.Sprintf("%v\n%s", cause, debug.Stack()), fmt.Errorf("%v", cause)
		}
	}()
	u.err = apply()
}
