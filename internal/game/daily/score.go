package daily

import (
	"roshambo/internal/game/dungeon"
	"roshambo/internal/game/ladder"
	"roshambo/internal/game/quabble"
)

// Part is one of the three games of a day.
type Part int

// The parts.
const (
	Bout Part = iota
	Board
	Maze
)

// Parts lists the parts.
func Parts() []Part { return []Part{Bout, Board, Maze} }

// String returns "bout", "board" or "maze".
func (p Part) String() string { return [...]string{Bout: "bout", Board: "board", Maze: "maze"}[p] }

// ParsePart returns the part whose String is name.
func ParsePart(name string) (_ Part, ok bool) {
	for _, part := range Parts() {
		if part.String() == name {
			return part, true
		}
	}
	return 0, false
}

// The most that a part and a day can score.
const (
	MaxScore = 100
	MaxTotal = 3 * MaxScore
)

const (
	scorePerLead  = 4
	scorePerWound = 10
	scorePerLoot  = 5
	maxLootScore  = 30
)

// BoutScore is 4 for each round of lead, once every round is played. An unfinished bout scores
// nothing, or a player could stop while ahead.
func BoutScore(bout ladder.Bout) int {
	if !bout.Over() {
		return 0
	}
	return clampScore(scorePerLead * bout.Lead())
}

// BoardScore is the share found.
func BoardScore(round *quabble.Round) int { return int(round.Share()) }

// MazeScore is 5 for each loot taken, up to 30. An escape scores 100 × par / steps rounded down,
// less 10 for each wound, if that is more. A pasted route scores half.
func MazeScore(game *dungeon.Game, pasted bool) int {
	score := min(scorePerLoot*(game.Level().Loot()-game.LootLeft()), maxLootScore)
	if game.Ending() == dungeon.Escaped {
		par, _ := game.Level().Par()
		score = max(score, clampScore(MaxScore*par/game.Steps()-scorePerWound*game.Wounds()))
	}
	if pasted {
		return score / 2
	}
	return score
}

func clampScore(score int) int { return max(0, min(score, MaxScore)) }

// Attempt is a player's progress in one part. If it is Started but not Ended, it is being played,
// was interrupted, or is a board to be resumed.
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
