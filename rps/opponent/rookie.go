package opponent

import (
	"math/rand/v2"

	"roshambo/rps"
)

const (
	rookieLoyalty = 0.6 // how often it follows its habit
	rookieMaxBid  = 10  // since it can be beaten
)

type habit struct {
	words string
	// urge returns the move that the habit calls for after a round, if any.
	urge func(last rps.Round) (rps.Move, bool)
}

func favours(move rps.Move) habit {
	return habit{"it favoured " + move.String(), func(rps.Round) (rps.Move, bool) { return move, true }}
}

var rookieHabits = []habit{
	favours(rps.Rock), favours(rps.Paper), favours(rps.Scissors),
	{"it repeated its move after a win", func(r rps.Round) (rps.Move, bool) { return r.Own, r.Outcome() == rps.Win }},
	{"it copied your last move", func(r rps.Round) (rps.Move, bool) { return r.Other, true }},
	{"it played what beats your last move", func(r rps.Round) (rps.Move, bool) { return r.Other.Counter(), true }},
	{"it went round in the order rock, paper, scissors", func(r rps.Round) (rps.Move, bool) { return r.Own.Counter(), true }},
	{"it went round in the order scissors, paper, rock", func(r rps.Round) (rps.Move, bool) { return r.Own.Counter().Counter(), true }},
}

type rookie struct {
	dice  *rand.Rand
	habit habit
	last  rps.Round
}

func newRookie(dice *rand.Rand) *rookie {
	// A made-up last round keeps the first move from giving the habit away.
	return &rookie{dice: dice, habit: rookieHabits[dice.IntN(len(rookieHabits))], last: rps.Round{Own: anyMove(dice), Other: anyMove(dice)}}
}

func (r *rookie) Move() (rps.Move, error) {
	switch move, urged := r.habit.urge(r.last); {
	case !urged:
		return anyMove(r.dice), nil
	case r.dice.Float64() < rookieLoyalty:
		return move, nil
	default:
		return (move + 1 + rps.Move(r.dice.IntN(2))) % 3, nil
	}
}

func (r *rookie) Learn(round rps.Round) { r.last = round }
