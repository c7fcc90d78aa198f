package programs

import (
	"math/rand/v2"

	"roshambo/rps"
	"roshambo/rps/opponent/internal/sparring"
)

// machine has a move for each of its hidden states, and changes state on the other side's move.
func machine(dice *rand.Rand) sparring.Strategy {
	states := make([]struct {
		move rps.Move
		next [3]int
	}, int(between(dice, 4, 40)))
	for i := range states {
		states[i].move = sparring.AnyMove(dice)
		for move := range states[i].next {
			states[i].next[move] = dice.IntN(len(states))
		}
	}
	now := 0
	return func(past []rps.Round) rps.Move {
		now = states[now].next[sparring.Last(past).Other]
		return states[now].move
	}
}

// rewardLearner is Q-learning: it predicts nothing, and repeats what has paid in each situation.
func rewardLearner(dice *rand.Rand) sparring.Strategy {
	own, other := dice.IntN(3), dice.IntN(3)
	rate, foresight := between(dice, 0.03, 0.6), 0.9*dice.Float64()
	values, before := map[int]weights{}, 0
	return func(past []rps.Round) rps.Move {
		now, round := situation(past, own, other, rps.Rock), sparring.Last(past)
		ahead, learnt := values[now], values[before]
		learnt[round.Own] += rate * (float64(round.Outcome()) + foresight*max(ahead[0], ahead[1], ahead[2]) - learnt[round.Own])
		values[before], before = learnt, now
		return best(values[now], sparring.AnyMove(dice))
	}
}

// compressor predicts from a Lempel-Ziv tree of phrases, in the other side's moves or in whole rounds.
func compressor(dice *rand.Rand) predictor {
	type phrase struct {
		followed weights
		longer   [3][3]*phrase
	}
	root, hearsOwn := new(phrase), rps.Move(dice.IntN(2))
	at := root
	return func(past []rps.Round) weights {
		round := sparring.Last(past)
		at.followed[round.Other]++
		next := &at.longer[hearsOwn*round.Own][round.Other]
		at = *next
		if at == nil {
			*next, at = new(phrase), root
		}
		return at.followed
	}
}
