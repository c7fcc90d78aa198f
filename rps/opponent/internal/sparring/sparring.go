// Package sparring is a pool of varied programs to measure an opponent against.
package sparring

import (
	"math/rand/v2"

	"roshambo/rps"
)

// Rounds is the length of a bout.
const Rounds = 1000

// Maker returns a new seat for one bout.
type Maker func(dice *rand.Rand) rps.Seat

// Partner is a program of the pool.
type Partner struct {
	Name string
	New  Maker
}

// Return is the subject's wins less losses in a bout, averaged over bouts
// with the seeds from 1.
func Return(subject, partner Maker, bouts int) (float64, error) {
	lead := 0
	for bout := range uint64(bouts) {
		referee := rps.NewReferee(subject(rand.New(rand.NewPCG(bout+1, 1))), partner(rand.New(rand.NewPCG(bout+1, 2))))
		for range Rounds {
			if _, err := referee.Play(); err != nil {
				return 0, err
			}
		}
		lead += referee.Score().Wins - referee.Score().Losses
	}
	return float64(lead) / float64(bouts), nil
}

// Pool returns the partners, from the simple to the hard.
func Pool() []Partner {
	return []Partner{
		{"rock", Cycle(rps.Rock)},
		{"cycle of 3", Cycle(rps.Rock, rps.Paper, rps.Scissors)},
		{"cycle of 11", LongCycle(11)},
		{"cycle of 81", LongCycle(81)},
		{"fair dice", biased(1, 1, 1)},
		{"dice 2:2:6", biased(2, 2, 6)},
		{"dice 4:3:3", biased(4, 3, 3)},
		{"drifting dice", drifting(ignoring)},
		{"drifting reply", drifting(theirLast)},
		{"drifting sum", drifting(sumOfLast)},
		{"never repeats", switcher(0)},
		{"seldom repeats", switcher(0.12)},
		{"evens out its moves", evenHanded},
		{"every other round", rhythmic},
		{"beats the last move", reactive(1, 1)},
		{"copies, mostly", reactive(0, 0.6)},
		{"win-stay, lose-shift", winStay},
		{"changes its habit", fickle},
		{"frequency", predictor(markov(0, 0, 1))},
		{"recent frequency", predictor(markov(0, 0, 0.9))},
		{"Markov 1", predictor(markov(1, 0, 1))},
		{"Markov 2", MarkovTwo},
		{"Markov 3, fading", predictor(markov(3, 0, 0.8))},
		{"Markov 5", predictor(markov(5, 0, 1))},
		{"Markov on itself", predictor(markov(0, 2, 1))},
		{"Markov on both 1", predictor(markov(1, 1, 0.95))},
		{"Markov on both 2", predictor(markov(2, 2, 1))},
		{"noisy Markov", Noisy(0.4, predictor(markov(1, 1, 1)))},
		{"history of theirs", predictor(matcher(true, false))},
		{"history of both", predictor(matcher(true, true))},
		{"second-guessing frequency", secondGuesser(0.9, markov(0, 0, 0.95))},
		{"second-guessing Markov", secondGuesser(0.95, markov(1, 1, 0.9), markov(2, 0, 1))},
		{"second-guessing history", secondGuesser(0.98, matcher(true, true), matcher(true, false), matcher(false, true))},
		{"second-guessing everything", secondGuesser(0.99,
			matcher(true, true), matcher(true, false), matcher(false, true), markov(0, 0, 1), markov(0, 0, 0.9), markov(1, 1, 1))},
		{"Markov that gives up", Quitter(20, predictor(markov(2, 1, 0.9)))},
	}
}

// Strategy picks a move from the rounds so far, as its own seat saw them. It
// is called once a round.
type Strategy func(past []rps.Round) rps.Move

type seat struct {
	pick Strategy
	past []rps.Round
}

// Seated makes a seat of a strategy.
func Seated(pick Strategy) rps.Seat { return &seat{pick: pick} }

func (s *seat) Move() (rps.Move, error) { return s.pick(s.past), nil }

func (s *seat) Learn(round rps.Round) { s.past = append(s.past, round) }

// Last returns the latest round. Before the first, both sides threw rock.
func Last(past []rps.Round) rps.Round {
	if len(past) == 0 {
		return rps.Round{}
	}
	return past[len(past)-1]
}

// AnyMove throws fair dice.
func AnyMove(dice *rand.Rand) rps.Move { return rps.Move(dice.IntN(3)) }

// Cycles returns every cycle of up to four moves.
func Cycles() (cycles [][]rps.Move) {
	cycles = [][]rps.Move{nil}
	for i := 0; len(cycles[i]) < 4; i++ {
		for move := range rps.Move(3) {
			cycles = append(cycles, append(append([]rps.Move(nil), cycles[i]...), move))
		}
	}
	return cycles[1:]
}
