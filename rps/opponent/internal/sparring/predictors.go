package sparring

import (
	"math/rand/v2"
	"slices"

	"roshambo/rps"
)

// guesser makes a strategy that returns its guess at the other side's move.
type guesser func(dice *rand.Rand) Strategy

func predictor(g guesser) Maker {
	return func(dice *rand.Rand) rps.Seat {
		guess := g(dice)
		return Seated(func(past []rps.Round) rps.Move { return guess(past).Counter() })
	}
}

// MarkovTwo always answers the commonest move after the other side's last two.
func MarkovTwo(dice *rand.Rand) rps.Seat { return predictor(markov(2, 0, 1))(dice) }

// markov guesses the commonest move after the last moves of the other side and its own.
func markov(other, own int, decay float64) guesser {
	situation := func(past []rps.Round) (key int) {
		for _, round := range past[max(0, len(past)-other):] {
			key = 4*key + int(round.Other) + 1
		}
		for _, round := range past[max(0, len(past)-own):] {
			key = 4*key + int(round.Own) + 1
		}
		return key
	}
	return func(dice *rand.Rand) Strategy {
		table := map[int][3]float64{}
		return func(past []rps.Round) rps.Move {
			if len(past) > 0 {
				key := situation(past[:len(past)-1])
				counts := [3]float64{decay * table[key][0], decay * table[key][1], decay * table[key][2]}
				counts[Last(past).Other]++
				table[key] = counts
			}
			counts := table[situation(past)]
			var commonest [3]float64
			for move, count := range counts {
				if count == slices.Max(counts[:]) {
					commonest[move] = 1
				}
			}
			return Roll(dice, commonest)
		}
	}
}

// matcher guesses what followed the longest earlier run like the present one.
func matcher(other, own bool) guesser {
	return func(dice *rand.Rand) Strategy {
		var runs []int // for each round, how many rounds up to it match the latest ones
		return func(past []rps.Round) rps.Move {
			guess, longest, now := AnyMove(dice), 0, Last(past)
			runs = append(runs, 0)
			for i := len(past) - 2; i >= 0; i-- {
				runs[i+1] = 0
				if (!other || past[i].Other == now.Other) && (!own || past[i].Own == now.Own) {
					runs[i+1] = runs[i] + 1
				}
				if runs[i+1] > longest {
					guess, longest = past[i+1].Other, runs[i+1]
				}
			}
			return guess
		}
	}
}

// secondGuesser guesses at both sides' moves in several ways, and plays the
// rotation of a guess that has lately done best.
func secondGuesser(memory float64, guessers ...guesser) Maker {
	return func(dice *rand.Rand) rps.Seat {
		var guesses []Strategy
		for _, g := range guessers {
			guesses = append(guesses, g(dice), g(dice))
		}
		options, scores := make([]rps.Move, 3*len(guesses)), make([]float64, 3*len(guesses))
		var mirror []rps.Round
		return Seated(func(past []rps.Round) rps.Move {
			if len(past) > 0 {
				mirror = append(mirror, Last(past).Swap())
				for i, option := range options {
					scores[i] = memory*scores[i] + float64(rps.Round{Own: option, Other: Last(past).Other}.Outcome())
				}
			}
			for i, guess := range guesses {
				move := guess([][]rps.Round{past, mirror}[i%2])
				options[3*i], options[3*i+1], options[3*i+2] = move, move.Counter(), move.Counter().Counter()
			}
			return options[slices.Index(scores, slices.Max(scores))]
		})
	}
}

// Spy runs its own copy of a program, with other dice, and beats what the copy would play.
func Spy(on Maker) Maker {
	return func(dice *rand.Rand) rps.Seat { return spy{on(dice)} }
}

type spy struct{ twin rps.Seat }

func (s spy) Move() (rps.Move, error) {
	move, err := s.twin.Move()
	return move.Counter(), err
}

func (s spy) Learn(round rps.Round) { s.twin.Learn(round.Swap()) }
