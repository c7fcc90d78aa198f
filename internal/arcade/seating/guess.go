package seating

import (
	"fmt"
	"strings"

	"roshambo/rps"
)

// Guess is the move that the oracle expected of the player in one round.
type Guess struct {
	Made   bool // false where it threw at random; the rest is then empty
	Move   rps.Move
	Chance float64
	Reason string // the player's habit or repeated run that predicts the same move, if any
}

// Expectation returns a guess as the oracle would say it. It never claims 100%.
func (g Guess) Expectation() string {
	return fmt.Sprintf("I expected %v (%.0f%%)", g.Move, 100*min(g.Chance, 0.99))
}

// guesser is a seat that can say what its last move was meant to beat.
type guesser interface {
	Expected() (move rps.Move, chance float64, ok bool)
	Echoed() bool
}

// Observer wraps an opponent, and tracks the player's habits in the rounds that it learns.
type Observer struct {
	rps.Seat
	before, now observed // the latest round
}

type observed struct {
	habits rps.Habits
	last   rps.Round // as the player saw it
	begun  bool
}

// Learn implements rps.Seat.
func (o *Observer) Learn(round rps.Round) {
	o.before = o.now
	if o.now.begun {
		o.now.habits.Observe(o.now.last, round.Other)
	} else {
		o.now.habits.ObserveFirst(round.Other)
	}
	o.now.last, o.now.begun = round.Swap(), true
	o.Seat.Learn(round)
}

// Guess returns the guess in the round just played. Call it before the next Move. Its reason uses
// only the rounds before that one.
func (o *Observer) Guess() (guess Guess) {
	seat, guesses := o.Seat.(guesser)
	if guesses {
		guess.Move, guess.Chance, guess.Made = seat.Expected()
	}
	if !guess.Made {
		return Guess{}
	}
	if tell, applies := o.before.habits.Explain(o.before.last, guess.Move); applies {
		guess.Reason = firstPerson.Replace(tell.String())
	} else if seat.Echoed() {
		guess.Reason = "You have played this run before"
	}
	return guess
}

// firstPerson rewords a habit for the oracle, which is the "they" in it.
var firstPerson = strings.NewReplacer(" their ", " my ")

// Tells returns the player's habits, the clearest first.
func (o *Observer) Tells() []rps.Tell { return o.now.habits.Tells() }
