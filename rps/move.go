// Package rps holds the rules of Rock-Paper-Scissors: moves, outcomes, and a
// referee that plays any two seats against each other.
package rps

import (
	"errors"
	"fmt"
	"strings"

	"roshambo/internal/text/printable"
)

// Move is a hand. Each move beats the one before it, and Rock beats the last.
type Move uint8

// The three moves.
const (
	Rock Move = iota
	Paper
	Scissors
)

// ErrInvalidMove is the cause of every error about something that is no move.
var ErrInvalidMove = errors.New("not rock, paper or scissors")

// ParseMove reads r, rock, p, paper, s, scissor or scissors, in any letter
// case and with any space around it.
func ParseMove(text string) (Move, error) {
	switch strings.ToLower(strings.TrimSpace(text)) {
	case "r", "rock":
		return Rock, nil
	case "p", "paper":
		return Paper, nil
	case "s", "scissor", "scissors":
		return Scissors, nil
	}
	return 0, fmt.Errorf("%s is %w", printable.Quote(text), ErrInvalidMove)
}

func (m Move) check() error {
	if m > Scissors {
		return fmt.Errorf("move %d is %w", m, ErrInvalidMove)
	}
	return nil
}

// String returns "rock", "paper" or "scissors".
func (m Move) String() string {
	if m.check() != nil {
		return "invalid"
	}
	return [...]string{"rock", "paper", "scissors"}[m]
}

// MarshalText writes the move as String does.
func (m Move) MarshalText() ([]byte, error) { return []byte(m.String()), m.check() }

// UnmarshalText reads the move as ParseMove does.
func (m *Move) UnmarshalText(text []byte) (err error) {
	*m, err = ParseMove(string(text))
	return err
}

// Counter returns the move that beats m.
func (m Move) Counter() Move { return (m + 1) % 3 }

// Outcome is how a round went for one side. Its value is what the round adds
// to that side's lead.
type Outcome int8

// The three outcomes.
const (
	Loss Outcome = iota - 1
	Tie
	Win
)

// String returns "win", "loss" or "tie".
func (o Outcome) String() string {
	switch {
	case o > Tie:
		return "win"
	case o < Tie:
		return "loss"
	}
	return "tie"
}

// Round is a pair of moves as one side sees it.
type Round struct {
	Own, Other Move
}

// Outcome says how the round went for the side that played Own.
func (r Round) Outcome() Outcome {
	switch r.Own {
	case r.Other:
		return Tie
	case r.Other.Counter():
		return Win
	default:
		return Loss
	}
}

// Swap returns the round as the other side sees it.
func (r Round) Swap() Round { return Round{Own: r.Other, Other: r.Own} }

// Score counts outcomes for one side.
type Score struct {
	Wins, Losses, Ties int
}

// Add counts one more outcome.
func (s *Score) Add(o Outcome) {
	switch o {
	case Win:
		s.Wins++
	case Loss:
		s.Losses++
	case Tie:
		s.Ties++
	}
}

// Rounds returns the number of outcomes counted.
func (s Score) Rounds() int { return s.Wins + s.Losses + s.Ties }
