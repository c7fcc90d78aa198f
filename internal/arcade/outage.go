package arcade

import (
	"errors"
	"sync"
	"time"
)

// ErrOutage matches the error of a Write that failed because the folder could not be read or
// written. The same change may succeed later.
var ErrOutage = errors.New("the folder cannot be saved")

// outageError keeps the words of its cause.
type outageError struct{ error }

func (e outageError) Unwrap() []error { return []error{e.error, ErrOutage} }

// outage is the time from a failed save until EndOutage. No deadline runs against a player in it.
type outage struct {
	mu    sync.Mutex
	since time.Time     // zero without one
	begun chan struct{} // has room for one signal
}

func (o *outage) begin(since time.Time) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.since.IsZero() {
		o.since = since
	}
	select {
	case o.begun <- struct{}{}:
	default: // a signal is already pending
	}
}

// Outage returns how long ago a save first failed, unless EndOutage has been called since.
func (s *Session) Outage() (length time.Duration, ongoing bool) {
	o := s.arcade.outage
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.since.IsZero() {
		return 0, false
	}
	return time.Since(o.since), true
}

// SaveFailed signals to a server's lobby that there may be an outage.
func (a *Arcade) SaveFailed() <-chan struct{} { return a.outage.begun }

// EndOutage is for the lobby to call once saves work again, and it has moved the deadlines.
func (a *Arcade) EndOutage() {
	a.outage.mu.Lock()
	defer a.outage.mu.Unlock()
	a.outage.since = time.Time{}
}

// ResumeOutage is for the lobby to call if the last server stopped in an outage of some length.
func (a *Arcade) ResumeOutage(length time.Duration) { a.outage.begin(time.Now().Add(-length)) }

// WriteSpare keeps a lobby's text for the next one, in a file that can be written in most outages.
func (a *Arcade) WriteSpare(text []byte) error { return a.folder.WriteSpare(text) }

// ReadSpare returns that text, unless the database has been replaced since.
func (a *Arcade) ReadSpare() ([]byte, error) { return a.folder.ReadSpare() }
