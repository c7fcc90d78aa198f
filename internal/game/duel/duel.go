// Package duel holds the rules for two people who play each other: the live
// duel, the sealed hand, who may challenge whom, and their ratings. It reads no
// clock: whatever depends on the time takes it as an argument.
package duel

import (
	"errors"

	"roshambo/rps"
)

// ErrOver refuses a throw in a duel that has ended.
var ErrOver = errors.New("the duel is over")

// Side is one of a duel's two seats.
type Side int

// The sides.
const (
	Challenger Side = iota
	Challenged
)

// Other returns the opposite side.
func (s Side) Other() Side { return 1 - s }

// outcome converts between the challenger's outcome and this side's.
func (s Side) outcome(outcome rps.Outcome) rps.Outcome {
	if s == Challenged {
		return -outcome
	}
	return outcome
}

// Ending is why a duel ended.
type Ending int

// The endings.
const (
	UnderWay  Ending = iota // it has not ended
	PlayedOut               // by its rounds
	Missed                  // somebody missed two throws running
	Left                    // somebody left
	Lapsed                  // nobody played, or it was called off
)

// Result is how a duel stands for one side.
type Result struct {
	Ending  Ending
	Outcome rps.Outcome
}

// Over reports whether the duel has ended.
func (r Result) Over() bool { return r.Ending != UnderWay }

// Counts reports whether the result belongs in the players' records.
func (r Result) Counts() bool { return r.Over() && r.Ending != Lapsed }

// Swap returns the result as the other side sees it.
func (r Result) Swap() Result { return Result{Ending: r.Ending, Outcome: -r.Outcome} }

// outcomeOf returns a win if the score is ahead, a loss if it is behind, and otherwise a tie.
func outcomeOf(score rps.Score) rps.Outcome {
	return rps.Outcome(min(max(score.Wins-score.Losses, -1), 1))
}

func checkMove(move rps.Move) error {
	_, err := move.MarshalText()
	return err
}

// Time is a moment, in milliseconds. A sealed hand's count from 1970. A live duel's may count from
// any moment, and must never go back.
type Time int64

const second Time = 1000

// Day names a date, such as 2026-03-01. Days are only compared.
type Day string

// Round is a decided round of a duel, as one side sees it.
type Round struct {
	// Moves holds the throws. Ignore that of a side which missed.
	Moves                  rps.Round
	OwnMissed, OtherMissed bool
}

// Outcome says how the round went. A miss loses it, and two misses tie.
func (r Round) Outcome() rps.Outcome {
	switch {
	case r.OwnMissed && r.OtherMissed:
		return rps.Tie
	case r.OwnMissed:
		return rps.Loss
	case r.OtherMissed:
		return rps.Win
	}
	return r.Moves.Outcome()
}

// Swap returns the round as the other side saw it.
func (r Round) Swap() Round { return Round{r.Moves.Swap(), r.OtherMissed, r.OwnMissed} }

func (r Round) anyThrown() bool { return !r.OwnMissed || !r.OtherMissed }

func tally(rounds []Round) (score rps.Score) {
	for _, round := range rounds {
		score.Add(round.Outcome())
	}
	return score
}
