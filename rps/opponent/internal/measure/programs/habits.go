package programs

import (
	"math"
	"math/rand/v2"
	"slices"

	"roshambo/rps"
	"roshambo/rps/opponent/internal/sparring"
)

// loop repeats 4 to 300 moves.
func loop(dice *rand.Rand) sparring.Strategy {
	moves := make([]rps.Move, int(between(dice, 3, 301)))
	for i := range moves {
		moves[i] = sparring.AnyMove(dice)
	}
	// The sparring partners have loops of 1, 3, 11 and 81.
	if n := len(moves); n == 11 || n == 81 || slices.Equal(moves[3:], moves[:n-3]) {
		return loop(dice)
	}
	return func(past []rps.Round) rps.Move { return moves[len(past)%len(moves)] }
}

// avoider shuns the moves that it has most often thrown after its last few.
func avoider(dice *rand.Rand) sparring.Strategy {
	itself := mirrored(countTable(0, dice.IntN(7), drawMemory(dice), false))
	distaste := between(dice, 0.3, 30)
	return func(past []rps.Round) rps.Move {
		counts := itself(past)
		fewest := slices.Min(counts[:])
		for move, count := range counts {
			counts[move] = math.Exp(distaste * (fewest - count))
		}
		return sparring.Roll(dice, counts)
	}
}

func steadyHabit(dice *rand.Rand) sparring.Strategy { return habit(dice, 0, 0) }

func changingHabit(dice *rand.Rand) sparring.Strategy {
	if oneIn(dice, 2) {
		return habit(dice, between(dice, 0.002, 0.1), 0)
	}
	return habit(dice, 0, between(dice, 0.003, 0.08))
}

// habit has loaded dice for each situation. At each use they drift by a share of their load, and in
// each round there is a chance that all are redrawn.
func habit(dice *rand.Rand, drift, redraw float64) sparring.Strategy {
	own, other, period := 0, 0, 1
	if oneIn(dice, 2) {
		own, other = dice.IntN(3), dice.IntN(3)
	}
	if oneIn(dice, 8) {
		period = 2 + dice.IntN(5)
	}
	// The habit is in moves, or in steps from one side's last move or from their sum.
	fromOwn, fromOther := rps.Move(dice.IntN(3)/2), rps.Move(dice.IntN(3)/2)
	load := between(dice, 0.15, 4)
	leanings := map[int]weights{}
	return func(past []rps.Round) rps.Move {
		if dice.Float64() < redraw {
			clear(leanings)
		}
		origin := (fromOwn*sparring.Last(past).Own + fromOther*sparring.Last(past).Other) % 3
		key := period*situation(past, own, other, origin) + len(past)%period
		leaning, known := leanings[key]
		change := drift
		if !known {
			change = 1
		}
		var odds weights
		for step := range leaning {
			leaning[step] = math.Sqrt(1-change)*leaning[step] + math.Sqrt(change)*dice.NormFloat64()
			odds[step] = math.Exp(load * leaning[step])
		}
		leanings[key] = leaning
		return (origin + sparring.Roll(dice, odds)) % 3
	}
}
