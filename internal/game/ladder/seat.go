package ladder

import (
	"math/rand/v2"

	"roshambo/rps"
)

// habit is a way of choosing. It sees each round with its own move as Own.
type habit interface {
	// urge returns the move that the habit calls for, once it has seen enough.
	urge() (rps.Move, bool)
	learn(rps.Round)
	// confession states the details, in the first person.
	confession() string
}

// Seat is an [rps.Seat] that follows one habit, but for a slip now and then.
type Seat struct {
	dice    *rand.Rand
	habit   habit
	loyalty float64
}

// Move implements [rps.Seat]. It never fails.
func (s *Seat) Move() (rps.Move, error) {
	switch move, urged := s.habit.urge(); {
	case !urged:
		return anyMove(s.dice), nil
	case s.dice.Float64() < s.loyalty:
		return move, nil
	default:
		return turn(s.dice).from(move), nil
	}
}

// Learn implements [rps.Seat].
func (s *Seat) Learn(round rps.Round) { s.habit.learn(round) }

// Confession states the habit that was drawn, in the rival's own person. Some
// details hang on the player's first move, so ask once a round has been played.
func (s *Seat) Confession() string { return s.habit.confession() }

func anyMove(dice *rand.Rand) rps.Move { return rps.Move(dice.IntN(3)) }

// step leads from one move to another.
type step uint8

const (
	stay step = iota
	up        // to the move that beats it
	down      // to the move that it beats
)

func (s step) from(move rps.Move) rps.Move { return (move + rps.Move(s)) % 3 }

// answering words stay or up as an answer to some move of the player's.
func (s step) answering(move string) string {
	return [...]string{"copied ", "threw what beats "}[s] + move
}

// walking words the step as one from the rival's own last move.
func (s step) walking() string {
	return [...]string{"kept my move", "stepped on (rock, paper, scissors)", "stepped back (scissors, paper, rock)"}[s]
}

func anyStep(dice *rand.Rand) step { return step(dice.IntN(3)) }

// turn draws up or down.
func turn(dice *rand.Rand) step { return up + step(dice.IntN(2)) }

// stayOrUp draws an answer that one move, thrown over and over, does not beat.
func stayOrUp(dice *rand.Rand) step { return step(dice.IntN(2)) }
