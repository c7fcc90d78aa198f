package duel

import (
	"fmt"
	"slices"

	"roshambo/roster"
	"roshambo/rps"
)

// The rule of a sealed hand.
const (
	HandSize = 7
	handTime = 7 * 24 * 60 * 60 * second
)

// SealedHand is a challenger's throws, made in advance, and the answers so far. It is saved after
// each round. The throws are secret, so show the challenged only its View.
type SealedHand struct {
	From    roster.ID          `json:"from"`
	To      roster.ID          `json:"to"`
	Sealed  Time               `json:"sealed"`
	Extra   Time               `json:"extra,omitempty"` // added to its week
	Throws  [HandSize]rps.Move `json:"throws"`
	Answers []rps.Move         `json:"answers,omitempty"`
}

// Seal makes a hand of exactly HandSize throws.
func Seal(from, to roster.ID, throws []rps.Move, now Time) (SealedHand, error) {
	if from == to {
		return SealedHand{}, ErrSelf
	}
	if len(throws) != HandSize {
		return SealedHand{}, fmt.Errorf("a sealed hand has %d throws, not %d", HandSize, len(throws))
	}
	for _, move := range throws {
		if err := checkMove(move); err != nil {
			return SealedHand{}, err
		}
	}
	return SealedHand{From: from, To: to, Sealed: now, Throws: [HandSize]rps.Move(throws)}, nil
}

// Challenge returns who challenged whom.
func (h SealedHand) Challenge() Challenge { return Challenge{From: h.From, To: h.To} }

// Deadline returns when the hand ends if it has not been played out.
func (h SealedHand) Deadline() Time { return h.Sealed + handTime + h.Extra }

// Answer returns the hand after the challenged has played one more round.
func (h SealedHand) Answer(move rps.Move, now Time) (SealedHand, error) {
	if h.Result(now).Over() {
		return h, ErrOver
	}
	if err := checkMove(move); err != nil {
		return h, err
	}
	h.Answers = append(slices.Clip(h.Answers), move)
	return h, nil
}

// Result returns how the hand stands for the challenger. All of its rounds are
// played, even once one side cannot be caught.
func (h SealedHand) Result(now Time) Result {
	switch {
	case len(h.Answers) >= HandSize:
		return Result{PlayedOut, outcomeOf(tally(h.rounds(Challenger)))}
	case now < h.Deadline():
		return Result{}
	case len(h.Answers) == 0:
		return Result{Lapsed, rps.Tie}
	}
	return Result{Left, rps.Win}
}

// View returns a side's view, which holds only the rounds that are played.
func (h SealedHand) View(side Side, now Time) View {
	result := h.Result(now)
	result.Outcome = side.outcome(result.Outcome)
	return View{Rounds: h.rounds(side), Result: result, Deadline: h.Deadline()}
}

func (h SealedHand) rounds(side Side) (rounds []Round) {
	for i := range min(len(h.Answers), HandSize) {
		round := Round{Moves: rps.Round{Own: h.Throws[i], Other: h.Answers[i]}}
		if side == Challenged {
			round = round.Swap()
		}
		rounds = append(rounds, round)
	}
	return rounds
}
