package board

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/ui/internal/view"
)

// quiet is how long the keys must rest.
const quiet = 700 * time.Millisecond

// Rest keeps a result from taking keys until they have rested. A board can end
// in the middle of a word, whose letters are no commands. While it is Waiting,
// a view calls Wait for each key but esc, and has the input view.Words.
type Rest struct{ last *wait }

// wait is the message that ends a wait, unless a key has begun another.
type wait struct{ until time.Time }

// Wait begins the wait, or begins it again.
func (r *Rest) Wait(now time.Time) view.Request {
	r.last = &wait{now.Add(quiet)}
	return view.Wake{At: r.last.until, Msg: r.last}
}

// Update takes any message, and ends the wait on its own.
func (r *Rest) Update(msg tea.Msg) {
	if ended, ok := msg.(*wait); ok && ended == r.last {
		r.last = nil
	}
}

// Waiting reports whether the keys have yet to rest.
func (r *Rest) Waiting() bool { return r.last != nil }
