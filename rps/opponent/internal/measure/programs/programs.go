// Package programs draws random opponents from wide families, to train the oracle and to judge it.
//
// It never draws a sparring partner, so that those can judge the training. Its strategies are
// written apart from theirs, and a comment marks each place where one could have been the same.
package programs

import (
	"math"
	"math/rand/v2"

	"roshambo/rps"
	"roshambo/rps/opponent/internal/sparring"
)

// Family is a kind of program.
type Family struct {
	Name string
	draw func(dice *rand.Rand) sparring.Strategy
}

// Training returns the families that the oracle is trained on.
func Training() []Family {
	return []Family{
		{"loops", loop},
		{"avoiders of repeats", avoider},
		{"steady habits", steadyHabit},
		{"changing habits", changingHabit},
		{"count tables", func(dice *rand.Rand) sparring.Strategy { return answering(dice, table(dice)) }},
		{"history matchers", loneMatcher},
		{"blends", func(dice *rand.Rand) sparring.Strategy { return answering(dice, blend(dice)) }},
		{"choosers", func(dice *rand.Rand) sparring.Strategy { return chooser(dice, false) }},
		{"second-guessers", func(dice *rand.Rand) sparring.Strategy { return chooser(dice, true) }},
		{"perceptrons", func(dice *rand.Rand) sparring.Strategy { return answering(dice, perceptron(dice)) }},
	}
}

// HeldOut returns the families that are only for judging.
func HeldOut() []Family {
	return []Family{
		{"state machines", machine},
		{"reward learners", rewardLearner},
		{"compressors", func(dice *rand.Rand) sparring.Strategy { return answering(dice, compressor(dice)) }},
	}
}

// New draws a program. Some add noise, and some turn random when behind.
func (f Family) New(dice *rand.Rand) rps.Seat {
	program := func(dice *rand.Rand) rps.Seat { return sparring.Seated(f.draw(dice)) }
	if oneIn(dice, 3) {
		program = sparring.Noisy(between(dice, 0.03, 0.6), program)
	}
	if oneIn(dice, 5) {
		program = sparring.Quitter(int(between(dice, 10, 100)), program)
	}
	return program(dice)
}

func oneIn(dice *rand.Rand, n int) bool { return dice.IntN(n) == 0 }

// between draws a number on a logarithmic scale.
func between(dice *rand.Rand, low, high float64) float64 {
	return low * math.Pow(high/low, dice.Float64())
}

// drawMemory returns how much of a count outlives a round. A third never forget.
func drawMemory(dice *rand.Rand) float64 {
	if oneIn(dice, 3) {
		return 1
	}
	return 1 - between(dice, 0.005, 0.4)
}

// weights holds a number for each move.
type weights = [3]float64

// best returns the move with the highest weight. A tie goes to the first, counting from start.
func best(w weights, start rps.Move) rps.Move {
	top := start
	for _, move := range [...]rps.Move{start.Counter(), start.Counter().Counter()} {
		if w[move] > w[top] {
			top = move
		}
	}
	return top
}

// shares scales weights to add up to 1.
func shares(w weights) weights {
	total := w[0] + w[1] + w[2]
	if total == 0 {
		return weights{1.0 / 3, 1.0 / 3, 1.0 / 3}
	}
	return weights{w[0] / total, w[1] / total, w[2] / total}
}

// situation numbers the last moves of each side, counted as steps from origin.
func situation(past []rps.Round, own, other int, origin rps.Move) (key int) {
	for _, round := range past[max(0, len(past)-own):] {
		key = 4*key + 1 + int(round.Own+3-origin)%3
	}
	for _, round := range past[max(0, len(past)-other):] {
		key = 4*key + 1 + int(round.Other+3-origin)%3
	}
	return key
}
