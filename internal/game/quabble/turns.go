package quabble

import "slices"

// Turn returns the player who is to guess.
func (r *Round) Turn() int { return r.turn }

// Pass ends the turn. A player whose time is out is skipped.
func (r *Round) Pass() {
	for range r.scores {
		if r.turn = (r.turn + 1) % len(r.scores); r.clocks == nil || r.clocks[r.turn] > 0 {
			return
		}
	}
}

// SetClocks gives each player so many seconds of their own, or no clock for 0.
func (r *Round) SetClocks(seconds int) {
	r.clocks = nil
	if seconds > 0 {
		r.clocks = slices.Repeat([]int{seconds}, len(r.scores))
	}
}

// Clocks returns each player's seconds left, or nil if there are no clocks.
func (r *Round) Clocks() []int { return slices.Clone(r.clocks) }

// Tick takes a second from the player whose turn it is. Their last one ends the turn.
func (r *Round) Tick() {
	if r.clocks == nil || r.Over() {
		return
	}
	if r.clocks[r.turn]--; r.clocks[r.turn] == 0 {
		r.Pass()
	}
}

// OutOfTime reports whether every player's clock has run out.
func (r *Round) OutOfTime() bool { return r.clocks != nil && slices.Max(r.clocks) == 0 }

// Over reports whether the board has ended: cleared, or out of time.
func (r *Round) Over() bool { return r.Cleared() || r.OutOfTime() }
