package view

import (
	"context"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/ui/internal/theme"
)

// Request is what a screen asks the root model to do. Update returns one in place of a
// tea.Cmd, so that the root can switch views before it handles the next key. A nil one does nothing.
type Request interface{ request() }

// Then is a callback for when some work or wait has ended. It runs in the root's
// Update, so unlike the work it may change the screen's state.
type Then func() Request

// The requests.
type (
	// Open switches to another screen, and cancels this one's Background, When and Wake requests.
	Open struct{ Screen Screen }
	// Show switches to a view of this screen, and sends it its size.
	Show struct{ View View }
	// Back opens the leaderboard.
	Back struct{}
	// Quit ends the program.
	Quit struct{}
	// NextTheme switches to the next theme, and saves the choice.
	NextTheme struct{}
	// SwitchBell turns the bell off or on, and saves the choice.
	SwitchBell struct{}

	// Ring rings the bell, and sets the window's title.
	Ring string

	// Notice replaces the view's status line until the next key. The root keeps it, so it outlives its screen.
	Notice struct {
		Text    string
		Style   theme.Style
		OneLine bool   // cut the text instead of wrapping it
		Name    string // the part of one line that is cut first
	}
	// Failure shows an error as a notice. It does nothing if Err is nil.
	Failure struct{ Err error }

	// Copy asks the terminal to put text on the clipboard. A clipboard library would reach the server's.
	Copy string

	// Job runs in a tea.Cmd, and input and quitting wait until it ends. Only one runs at a time.
	// Only its Then may change what a view draws, so nothing is shown before it is saved.
	// Its error is reported if the program ends before the view has seen it. See Do.
	Job func() (Then, error)
	// Background runs in a tea.Cmd, and input goes on meanwhile.
	Background func(context.Context) Then
	// When runs Then once Ready or Or is closed, but not before a time. Unlike a tea.Cmd
	// that blocks on a channel, it ends with the screen and leaves no goroutine behind.
	When struct {
		Ready, Or <-chan struct{}
		NotBefore time.Time
		Delay     time.Duration // nor before this long after the closing
		Then      Then
	}
	// Wake sends Msg to the current view at a time. With a delay, as in tea.Tick, clocks would
	// drift and tests would sleep. See Timer.
	Wake struct {
		At  time.Time
		Msg tea.Msg
	}

	// All is several requests in order, of which only the last may lead to a Job.
	All []Request
)

func (Open) request()       {}
func (Show) request()       {}
func (Back) request()       {}
func (Quit) request()       {}
func (NextTheme) request()  {}
func (SwitchBell) request() {}
func (Ring) request()       {}
func (Notice) request()     {}
func (Failure) request()    {}
func (Copy) request()       {}
func (Job) request()        {}
func (Background) request() {}
func (When) request()       {}
func (Wake) request()       {}
func (All) request()        {}

// Do returns a Job that runs action, and then passes its result to then.
func Do[T any](action func() (T, error), then func(T, error) Request) Request {
	return Job(func() (Then, error) {
		result, err := action()
		return func() Request { return then(result, err) }, err
	})
}

// DoOrBack is Do, but after an error it shows that error on the leaderboard.
func DoOrBack[T any](action func() (T, error), then func(T) Request) Request {
	return Do(action, func(result T, err error) Request {
		if err != nil {
			return All{Failure{err}, Back{}}
		}
		return then(result)
	})
}

// Save runs an action as a job, and then carries out success or shows the error.
func Save(action func() error, success Request) Request {
	return Do(func() (Request, error) { return success, action() }, func(success Request, err error) Request {
		if err != nil {
			return Failure{Err: err}
		}
		return success
	})
}

// Announce returns a notice in the colour of good news.
func (e Env) Announce(text string) Notice { return Notice{Text: text, Style: e.Good} }

// Timer wakes a view once. Setting it again cancels the earlier time. The zero value is not set.
type Timer struct{ due *timerMsg }

// timerMsg is compared by address, which tells the latest setting from earlier ones.
type timerMsg struct{ at time.Time }

// Set returns the request to wake the view at a time. The zero time stops the timer.
func (t *Timer) Set(at time.Time) Request {
	if at.IsZero() {
		t.Stop()
		return nil
	}
	t.due = &timerMsg{at}
	return Wake{At: at, Msg: t.due}
}

// SetBy is Set, but keeps an earlier time. Setting a far time again and again would leave a goroutine waiting for each.
func (t *Timer) SetBy(at time.Time) Request {
	if t.due != nil && !at.Before(t.due.at) {
		return nil
	}
	return t.Set(at)
}

// Stop has the timer ignore a message that is still on its way.
func (t *Timer) Stop() { t.due = nil }

// Running reports whether the timer is set and has not fired.
func (t *Timer) Running() bool { return t.due != nil }

// Fired reports whether msg is the one that the timer waits for, and if so stops it.
func (t *Timer) Fired(msg tea.Msg) bool {
	if due, _ := msg.(*timerMsg); due == nil || due != t.due {
		return false
	}
	t.Stop()
	return true
}
