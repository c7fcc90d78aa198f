package main

import (
	"math/rand/v2"

	"roshambo/rps"
	"roshambo/rps/opponent/internal/oracle"
)

const (
	epochs      = 8
	trustRate   = 0.01
	trustDecay  = 0.02
	habitsRate  = 0.03
	habitsDecay = 0.002
	// Early rounds count double, since the prior is then all that the oracle has.
	earlyRounds = 40
	earlyWeight = 2.0
	// decayEvery spares most steps a pass over all the weights.
	decayEvery = 50
)

// lesson is a recorded game, made ready for fitting.
type lesson []example

type example struct {
	oracle.Evidence
	round  int
	actual rps.Move
}

func newLesson(rounds game) lesson {
	r := oracle.NewReader(oracle.Trained())
	examples := make(lesson, len(rounds))
	for i, round := range rounds {
		examples[i] = example{r.Evidence, i, round.Other}
		r.Learn(round)
	}
	return examples
}

// fitPrior returns a prior that forecasts the lessons well, found by stochastic
// gradient descent with weight decay and a falling rate.
func fitPrior(lessons []lesson, dice *rand.Rand) *oracle.Prior {
	var examples []*example
	for _, lesson := range lessons {
		for i := range lesson {
			examples = append(examples, &lesson[i])
		}
	}
	p, steps := new(oracle.Prior), 0
	scatter(&p.Habits, dice)
	for range epochs {
		for _, i := range dice.Perm(len(examples)) {
			pace := 1 - float64(steps)/float64(epochs*len(examples))
			studyExample(p, examples[i], pace)
			steps++
			if steps%decayEvery == 0 {
				decay(p, decayEvery*pace)
			}
		}
	}
	return p
}

func studyExample(p *oracle.Prior, e *example, pace float64) {
	if e.round < earlyRounds {
		pace *= earlyWeight
	}
	f := p.Forecast(&e.Evidence)
	oracle.Regression(p.Trust[:]).Learn(e.Forecasts[:], f.Miss(e.actual, pace*trustRate))
	teachHabits(&p.Habits, &e.Evidence, f.Miss(e.actual, pace*habitsRate))
}

func decay(p *oracle.Prior, pace float64) {
	for i := range p.Trust {
		for r := range p.Trust[i] {
			p.Trust[i][r] *= 1 - pace*trustRate*trustDecay
		}
	}
	eachLayer(&p.Habits, func(l *oracle.Layer) { l.Add(l, -pace*habitsRate*habitsDecay) })
}

// scatter gives the hidden units different starting points.
func scatter(n *oracle.Network, dice *rand.Rand) {
	eachLayer(n, func(l *oracle.Layer) {
		for i := range l {
			l[i] = 0.05 * dice.NormFloat64()
		}
	})
	for i := range n.Output {
		n.Output[i] = 0.2 * float64(1-2*(i%2))
	}
}

// teachHabits takes one step of back-propagation.
func teachHabits(n *oracle.Network, e *oracle.Evidence, miss oracle.Forecast) {
	hidden := [...]oracle.Layer{n.Hidden(e, rps.Rock), n.Hidden(e, rps.Paper), n.Hidden(e, rps.Scissors)}
	output := n.Output
	for move := range rps.Move(3) {
		var blame oracle.Layer
		for i, unit := range hidden[move] {
			if unit > 0 {
				blame[i] = miss[move] * output[i]
			}
		}
		n.Inputs(e, move, func(weights *oracle.Layer, input float64) { weights.Add(&blame, input) })
		n.Output.Add(&hidden[move], miss[move])
	}
}

func eachLayer(n *oracle.Network, visit func(*oracle.Layer)) {
	groups := [][]oracle.Layer{n.Candidate[:]}
	for i := range n.Rounds {
		groups = append(groups, n.Rounds[i][:])
	}
	for i := range n.Turns {
		groups = append(groups, n.Turns[i][:])
	}
	for i := range n.Mixers {
		groups = append(groups, n.Mixers[i][:])
	}
	for _, group := range groups {
		for i := range group {
			visit(&group[i])
		}
	}
	visit(&n.Output)
}
