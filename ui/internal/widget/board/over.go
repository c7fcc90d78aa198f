package board

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/game/quabble"
	"roshambo/rps"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
)

// Over draws a board that is over, as a page for a pager: its headline, the
// caller's blocks, and the words missed and found.
func Over(t *theme.Theme, round *quabble.Round, names []string, room layout.Size, between ...layout.Block) layout.Block {
	width, gap := min(room.Width-2, widestPage), layout.Text("")
	verdict := t.Verdict(rps.Tie, "You gave up")
	switch {
	case round.Cleared():
		verdict = t.Verdict(rps.Win, "Board cleared!")
	case round.OutOfTime():
		verdict = t.Verdict(rps.Loss, "Time is up")
	}
	blocks := []layout.Block{layout.Text(verdict)}
	for _, block := range between {
		if len(block.Lines) > 0 {
			blocks = append(blocks, gap, block)
		}
	}
	if !round.Cleared() {
		blocks = append(blocks, gap, missedWords(t, round.Left(), width))
	}
	if len(round.Found()) > 0 {
		blocks = append(blocks, gap, foundWords(t, round.Found(), width))
	}
	page := layout.Column(width, blocks...)
	return page.Framed(layout.Size{Width: width, Height: len(page.Lines)}, "", "")
}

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
