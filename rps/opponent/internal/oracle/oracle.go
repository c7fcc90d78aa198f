// Package oracle is the opponent that reads you. It works in four layers:
//
//  1. Signals forecast the next move from what followed each recent situation (signals.go,
//     extremes.go), or the longest stretch like the present one (echo.go).
//  2. Plain mixers each make one forecast of the signals (regression.go, blend.go, average.go).
//  3. The human mixer adds what is known of people (human.go, network.go).
//  4. The choice (this file) answers the mixers that have lately done best.
//
// All its state is in arrays of fixed size: a move allocates nothing, and costs the same however
// long the match. The code that fits its weights is in ../measure, and most exports are for that.
package oracle

import (
	"math"
	"math/rand/v2"

	"roshambo/rps"
)

const (
	scoreMemory = 0.993
	// keenness is how strongly an adviser's log score raises its weight. At 1 the weights would be
	// Bayes's, which swing too much on luck.
	keenness = 0.5
	// humanHeadStart is the log score that the human mixer starts with.
	humanHeadStart = 6
	// furthestBehind is the deficit at which the oracle assumes that it is being exploited, and
	// plays at random.
	furthestBehind = 15
)

// The advisers are the mixers that the choice listens to.
const (
	blendAdviser = iota
	averageAdviser
	humanAdviser
	advisers
)

// Oracle is an rps.Seat.
type Oracle struct {
	dice   *rand.Rand
	reader *Reader
	human  human
	record record

	advice [advisers]Forecast
	scores [advisers]float64 // recent log scores
	next   Forecast          // the advice, weighed by its scores
	answer rps.Move          // to next

	chosen    rps.Move
	hasChosen bool
	sureness  float64 // of the move that chosen beats; 0 if chosen at random
	echoed    bool    // an echo pointed to that move
	lead      int     // wins less losses, of the moves that it chose
}

// New returns an oracle that starts from a prior.
func New(prior *Prior, dice *rand.Rand) *Oracle {
	o := &Oracle{dice: dice, reader: NewReader(Trained())}
	o.human.prior = *prior
	o.scores[humanAdviser] = humanHeadStart
	o.forecast()
	return o
}

// Move implements rps.Seat.
func (o *Oracle) Move() (rps.Move, error) {
	o.chosen, o.hasChosen = o.answer, true
	o.sureness, o.echoed = o.record.temper(o.claim()), o.reader.echoes.pointTo(beatenBy(o.answer))
	if o.lead < -furthestBehind {
		o.chosen, o.sureness, o.echoed = rps.Move(o.dice.IntN(3)), 0, false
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
	o.record.learn(o.claim(), o.answer == round.Other.Counter())
	for i, f := range o.advice {
		o.scores[i] = scoreMemory*o.scores[i] + f.logScore(round.Other)
	}
	o.human.learn(&o.reader.Evidence, round.Other)
	o.reader.Learn(round)
	o.forecast()
}

func (o *Oracle) forecast() {
	o.advice = [advisers]Forecast{
		blendAdviser:   o.reader.Forecasts[blendMixer],
		averageAdviser: o.reader.Forecasts[averageMixer],
		humanAdviser:   o.human.forecast(&o.reader.Evidence),
	}
	var sum Forecast
	total := 0.0
	for i, f := range o.advice {
		weight := math.Exp(keenness * o.scores[i]) // scoreMemory bounds the scores, so this is finite
		sum = Forecast{sum[0] + weight*f[0], sum[1] + weight*f[1], sum[2] + weight*f[2]}
		total += weight
	}
	o.next = Forecast{sum[0] / total, sum[1] / total, sum[2] / total}
	o.answer = o.next.Answer(o.dice)
}
