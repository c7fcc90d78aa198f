package sparring

import (
	"math/rand/v2"
	"slices"

	"roshambo/rps"
)

// Cycle repeats some moves for ever.
func Cycle(moves ...rps.Move) Maker {
	return func(*rand.Rand) rps.Seat {
		return Seated(func(past []rps.Round) rps.Move { return moves[len(past)%len(moves)] })
	}
}

// LongCycle repeats so many random moves for ever.
func LongCycle(length int) Maker {
	return func(dice *rand.Rand) rps.Seat {
		moves := make([]rps.Move, length)
		for i := range moves {
			moves[i] = AnyMove(dice)
		}
		return Cycle(moves...)(dice)
	}
}

// Roll picks a move in proportion to its weight.
func Roll(dice *rand.Rand, weights [3]float64) rps.Move {
	x := dice.Float64() * (weights[0] + weights[1] + weights[2])
	switch {
	case x < weights[0]:
		return rps.Rock
	case x < weights[0]+weights[1]:
		return rps.Paper
	default:
		return rps.Scissors
	}
}

func biased(rock, paper, scissors float64) Maker {
	return func(dice *rand.Rand) rps.Seat {
		return Seated(func([]rps.Round) rps.Move { return Roll(dice, [3]float64{rock, paper, scissors}) })
	}
}

func ignoring(rps.Round) rps.Move { return 0 }

func theirLast(r rps.Round) rps.Move { return r.Other }

func sumOfLast(r rps.Round) rps.Move { return r.Own + r.Other }

// drifting favours a step from a base move, and now and then another step.
func drifting(base func(rps.Round) rps.Move) Maker {
	return func(dice *rand.Rand) rps.Seat {
		offset := AnyMove(dice)
		return Seated(func(past []rps.Round) rps.Move {
			if dice.Float64() < 0.03 {
				offset = offset.Counter()
			}
			return (base(Last(past)) + offset + Roll(dice, [3]float64{4, 1, 1})) % 3
		})
	}
}

func switcher(repeat float64) Maker {
	return func(dice *rand.Rand) rps.Seat {
		return Seated(func(past []rps.Round) rps.Move {
			return (Last(past).Own + Roll(dice, [3]float64{2 * repeat, 1 - repeat, 1 - repeat})) % 3
		})
	}
}

func evenHanded(dice *rand.Rand) rps.Seat {
	var counts [3]int
	return Seated(func([]rps.Round) rps.Move {
		weights := [3]float64{1, 1, 1}
		for move, count := range counts {
			if count == slices.Min(counts[:]) {
				weights[move] = 6
			}
		}
		move := Roll(dice, weights)
		counts[move]++
		return move
	})
}

func rhythmic(dice *rand.Rand) rps.Seat {
	return Seated(func(past []rps.Round) rps.Move {
		if len(past)%2 == 0 {
			return AnyMove(dice)
		}
		return Last(past).Own.Counter()
	})
}

func reactive(step rps.Move, often float64) Maker {
	return Noisy(1-often, func(*rand.Rand) rps.Seat {
		return Seated(func(past []rps.Round) rps.Move { return (Last(past).Other + step) % 3 })
	})
}

func winStay(dice *rand.Rand) rps.Seat {
	return Seated(func(past []rps.Round) rps.Move {
		if Last(past).Outcome() == rps.Win {
			return Last(past).Own
		}
		return (Last(past).Own + Roll(dice, [3]float64{0, 3, 1})) % 3
	})
}

// fickle answers the last round by a table that it redraws every 40 rounds.
func fickle(dice *rand.Rand) rps.Seat {
	var table [3][3]rps.Move
	return Seated(func(past []rps.Round) rps.Move {
		for i := 0; i < 9 && len(past)%40 == 0; i++ {
			table[i/3][i%3] = AnyMove(dice)
		}
		return table[Last(past).Own][Last(past).Other]
	})
}

// overruled plays at random in place of a seat whenever when says so.
type overruled struct {
	rps.Seat
	dice *rand.Rand
	when func(lead int) bool
	lead int
}

func (o *overruled) Move() (rps.Move, error) {
	move, err := o.Seat.Move()
	if o.when(o.lead) {
		move = AnyMove(o.dice)
	}
	return move, err
}

func (o *overruled) Learn(round rps.Round) {
	o.lead += int(round.Outcome())
	o.Seat.Learn(round)
}

// Noisy throws a share of a program's moves at random.
func Noisy(share float64, inner Maker) Maker {
	return func(dice *rand.Rand) rps.Seat {
		return &overruled{Seat: inner(dice), dice: dice, when: func(int) bool { return dice.Float64() < share }}
	}
}

// Quitter throws at random while a program is behind by more than a deficit.
func Quitter(deficit int, inner Maker) Maker {
	return func(dice *rand.Rand) rps.Seat {
		return &overruled{Seat: inner(dice), dice: dice, when: func(lead int) bool { return lead < -deficit }}
	}
}
