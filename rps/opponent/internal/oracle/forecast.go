package oracle

import (
	"math"
	"math/rand/v2"

	"roshambo/rps"
)

// Forecast says by how much each move is likelier than a third. The zero
// value has no opinion.
type Forecast [3]float64

// Rotations holds a number for each way to read a forecast: as it is, one move
// on (they know that I know), or two.
type Rotations [3]float64

// chance returns the probability that the forecast gives a move.
func (f Forecast) chance(move rps.Move) float64 { return f[move] + 1.0/3 }

// logScore returns by how much the forecast beat chance on a move. A floor keeps one
// surprise from outweighing many rounds.
func (f Forecast) logScore(actual rps.Move) float64 { return math.Log(3 * max(f.chance(actual), 0.01)) }

// power returns the sum of the squares of the leanings.
func (f *Forecast) power() float64 { return f[0]*f[0] + f[1]*f[1] + f[2]*f[2] }

// softmax turns log odds into a forecast.
func (f Forecast) softmax() Forecast {
	top := max(f[0], f[1], f[2])
	a, b, c := math.Exp(f[0]-top), math.Exp(f[1]-top), math.Exp(f[2]-top)
	sum := a + b + c
	return Forecast{a/sum - 1.0/3, b/sum - 1.0/3, c/sum - 1.0/3}
}

// Miss returns the forecast's error against the actual move, times a rate.
func (f Forecast) Miss(actual rps.Move, rate float64) (e Forecast) {
	for move := range f {
		e[move] = -rate * (f[move] + 1.0/3)
	}
	e[actual] += rate
	return e
}

// Answer returns the move that gains most against the forecast; dice break ties.
func (f Forecast) Answer(dice *rand.Rand) rps.Move {
	gain := func(m rps.Move) float64 { return f[m.Counter().Counter()] - f[m.Counter()] }
	best := rps.Move(dice.IntN(3))
	for _, move := range [...]rps.Move{best.Counter(), best.Counter().Counter()} {
		if gain(move) > gain(best) {
			best = move
		}
	}
	return best
}
