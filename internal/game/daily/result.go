package daily

import "roshambo/internal/game/quabble"

// Attempt is how far a player is with one part. One that is Started and not
// Ended is being played, was cut off, or is a board put aside.
type Attempt struct {
	Started bool `json:"started"`
	Ended   bool `json:"ended"`
	Score   int  `json:"score"`
}

// Result is what a player has done on one day.
type Result struct {
	Date  Date             `json:"date"`
	Bout  Attempt          `json:"bout,omitzero"`
	Board Attempt          `json:"board,omitzero"`
	Maze  Attempt          `json:"maze,omitzero"`
	Words quabble.Progress `json:"words,omitzero"`
}

// Of returns the attempt at a part.
func (r Result) Of(part Part) Attempt { return *r.attempt(part) }

func (r *Result) attempt(part Part) *Attempt {
	return [...]*Attempt{Bout: &r.Bout, Board: &r.Board, Maze: &r.Maze}[part]
}

// Played reports whether any part was started.
func (r Result) Played() bool { return r.Bout.Started || r.Board.Started || r.Maze.Started }

// Total returns the sum of the three scores.
func (r Result) Total() int { return r.Bout.Score + r.Board.Score + r.Maze.Score }
