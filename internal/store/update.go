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
	apply       func(*Change) error
	done        chan struct{}
	notice, err error
	panicked    string
	logged      bool
}

// Update lets apply change the current state, under the lock, and saves it. If
// err is not nil, nothing has changed. A notice means that the change is saved,
// but not its lines of history.
//
// Updates that wait together are applied in order and saved once, by one of their
// callers. So apply may run on another goroutine, and must not call the folder.
func (f *Folder) Update(apply func(*Change) error) (notice, err error) {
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
	return u.notice, u.err
}

func (q *queue) take() (batch []*update) {
	q.mu.Lock()
	defer q.mu.Unlock()
	batch, q.waiting = q.waiting, nil
	return batch
}

var errPanicked = errors.New("the save has crashed")

// write saves all that waits once it has the lock. A panic leaves nobody waiting.
func (f *Folder) write() {
	var (
		batch       []*update
		notice, err error
	)
	defer func() {
		for _, u := range batch {
			if u.err = cmp.Or(u.err, err); u.logged && u.err == nil {
				u.notice = notice
			}
			close(u.done)
		}
	}()
	unlock := func() {}
	if !f.inMemory {
		unlock, err = f.lock()
	}
	if batch = f.queue.take(); err != nil {
		return
	}
	err = errPanicked // unless commit returns
	var flush func() error
	if flush, err = f.commit(batch, unlock); err == nil {
		notice = flush()
	}
}

func (f *Folder) commit(batch []*update, unlock func()) (flushHistory func() error, err error) {
	defer unlock()
	f.mu.Lock()
	defer f.mu.Unlock()
	current, err := f.load()
	if err != nil {
		return nil, err
	}
	f.saving.Store(true)
	defer f.saving.Store(false)
	change, applied := &Change{State: current.draft()}, false
	for _, u := range batch {
		u.run(change)
		applied = applied || u.err == nil
	}
	if !applied {
		return nothingToFlush, nil
	}
	if !f.inMemory {
		if err := f.save(current, change); err != nil {
			return nil, err
		}
	}
	flushHistory = f.appendHistory(change.history)
	f.publish(change.State)
	return flushHistory, nil
}

func (u *update) run(change *Change) {
	defer func() {
		if cause := recover(); cause != nil {
			u.panicked, u.err = fmt.Sprintf("%v\n%s", cause, debug.Stack()), fmt.Errorf("%v", cause)
		}
	}()
	lines := len(change.history)
	u.err = change.try(u.apply)
	u.logged = len(change.history) > lines
}
