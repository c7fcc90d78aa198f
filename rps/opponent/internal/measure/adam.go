package main

import (
	"math"

	"roshambo/rps/opponent/internal/oracle"
)

// Adam's settings. A bias is learnt from one forecast alone, so it moves more slowly, and decays.
const (
	warmUpSteps  = 100
	sharedRate   = 0.02
	biasRate     = 0.01
	biasDecay    = 0.01
	meanMemory   = 0.9
	squareMemory = 0.995
)

// adam climbs a gradient by the method of Kingma and Ba.
type adam struct {
	critic                 *oracle.Critic
	gradient, mean, square oracle.Critic
	steps                  float64
}

// collect takes a table's gradient, and clears it.
func (a *adam) collect(gradient *oracle.Critic) {
	for row := range criticRows {
		sum := rowOf(&a.gradient, row)
		for i, g := range rowOf(gradient, row) {
			sum[i] += g
		}
	}
	*gradient = oracle.Critic{}
}

func (a *adam) step(pace float64) {
	a.steps++
	seen := 1 - math.Pow(squareMemory, a.steps)
	for row := range criticRows {
		rate, decay := sharedRate, 0.0
		if row < biasRows {
			rate, decay = biasRate, biasDecay
		}
		weights, mean, square := rowOf(a.critic, row), rowOf(&a.mean, row), rowOf(&a.square, row)
		for i, g := range rowOf(&a.gradient, row) {
			mean[i] += (1 - meanMemory) * (g - mean[i])
			square[i] += (1 - squareMemory) * (g*g - square[i])
			weights[i] += pace * rate * (mean[i]/(math.Sqrt(square[i]/seen)+1e-8) - decay*weights[i])
		}
	}
	a.gradient = oracle.Critic{}
}

const (
	biasRows   = 3 * len(oracle.Critic{}.Bias)
	factRows   = len(oracle.Facts{})
	criticRows = biasRows + factRows + len(oracle.Mood{}) + 1
)

// rowOf numbers the rows of a critic's weights, the biases first.
func rowOf(c *oracle.Critic, row int) []float64 {
	switch {
	case row < biasRows:
		return c.Bias[row/3][row%3][:]
	case row < biasRows+factRows:
		return c.Facts[row-biasRows][:]
	case row < criticRows-1:
		return c.Mood[row-biasRows-factRows][:]
	}
	return c.Output[:]
}
