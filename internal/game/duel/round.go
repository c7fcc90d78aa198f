package duel

import "roshambo/rps"

// Round is a decided round of a duel, as one side sees it.
type Round struct {
	// Moves holds the throws. That of a side which missed means nothing.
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
