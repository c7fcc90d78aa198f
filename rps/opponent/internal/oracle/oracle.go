// Package oracle is the opponent that reads you. It works in three layers:
//
//  1. Signals (signals.go) count what followed each recent situation.
//  2. Mixers (vote.go, regression.go, human.go) each blend the signals into one forecast.
//  3. The choice (this file) answers the mixer that has lately done best.
//
// All its state is in arrays of fixed size: a move allocates nothing, and
// costs the same however long the match.
package oracle

import (
	"math/rand/v2"
	"slices"

	"roshambo/rps"
)

const (
	scoreMemory = 0.993
	// humanHeadStart is the wins that the human mixer starts with.
	humanHeadStart = 8
	// humanMargin is the lead that another mixer needs to take over from it.
	// With none, chance alone would often unseat it.
	humanMargin = 5
	// furthestBehind is the deficit past which the oracle takes itself to be
	// read, and plays what nobody can read.
	furthestBehind = 15
)

// The mixers, in the order of their forecasts.
const (
	plainMixers = len(voteSettings) + len(learningRates)
	humanMixer  = plainMixers
	mixers      = plainMixers + 1
)

// Oracle is an rps.Seat.
type Oracle struct {
	dice   *rand.Rand
	reader *reader
	human  human

	answers [mixers]rps.Move // to each mixer's forecast of the next move
	scores  [mixers]float64

	chosen    rps.Move
	hasChosen bool
	lead      int // wins less losses, of the moves that it chose
}

// New returns an oracle that starts from a prior.
func New(prior *Prior, dice *rand.Rand) *Oracle {
	o := &Oracle{dice: dice, reader: newReader()}
	o.human.prior = *prior
	o.scores[humanMixer] = humanHeadStart
	o.answer()
	return o
}

// Move implements rps.Seat.
func (o *Oracle) Move() (rps.Move, error) {
	best, top := humanMixer, o.scores[humanMixer]+humanMargin
	for i, score := range o.scores {
		if score > top {
			best, top = i, score
		}
	}
	o.chosen, o.hasChosen = o.answers[best], true
	if slices.Max(o.scores[:]) <= 0 || o.lead < -furthestBehind {
		o.chosen = rps.Move(o.dice.IntN(3))
	}
	return o.chosen, nil
}

// Learn implements rps.Seat. A round that it was not asked to play, as in a
// warm-up, teaches it without counting towards its lead.
func (o *Oracle) Learn(round rps.Round) {
	if o.hasChosen {
		o.lead += int(rps.Round{Own: o.chosen, Other: round.Other}.Outcome())
		o.hasChosen = false
	}
	for i, answer := range o.answers {
		o.scores[i] = scoreMemory*o.scores[i] + float64(rps.Round{Own: answer, Other: round.Other}.Outcome())
	}
	o.human.learn(&o.reader.evidence, round.Other)
	o.reader.learn(round)
	o.answer()
}

func (o *Oracle) answer() {
	for i, f := range o.reader.mixed() {
		o.answers[i] = f.answer(o.dice)
	}
	o.answers[humanMixer] = o.human.forecast(&o.reader.evidence).answer(o.dice)
}
