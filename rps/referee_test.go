package rps

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
)

// scripted plays its moves in order and logs each call that it gets.
type scripted struct {
	name  string
	moves []Move
	log   *[]string
}

func (s *scripted) Move() (Move, error) {
	*s.log = append(*s.log, s.name+" asked")
	if len(s.moves) == 0 {
		return 0, io.EOF
	}
	move := s.moves[0]
	s.moves = s.moves[1:]
	return move, nil
}

func (s *scripted) Learn(r Round) { *s.log = append(*s.log, fmt.Sprint(s.name, " told ", r)) }

type scriptedPerson struct{ scripted }

func (s *scriptedPerson) Reject(error) { *s.log = append(*s.log, s.name+" rejected") }

func TestProgramIsAskedFirstAndNobodyIsToldEarly(t *testing.T) {
	var log []string
	referee := NewReferee(
		&scriptedPerson{scripted{"person", []Move{7, Paper}, &log}},
		&scripted{"program", []Move{Rock}, &log},
	)
	result, err := referee.Play()
	if err != nil || result.Outcome() != Win || referee.Score() != (Score{Wins: 1}) {
		t.Fatalf("got %v, %v with score %v; want a win", result, err, referee.Score())
	}
	want := []string{
		"program asked", "person asked", "person rejected", "person asked",
		"person told {paper rock}", "program told {rock paper}",
	}
	if !slices.Equal(log, want) {
		t.Errorf("got %q, want %q", log, want)
	}
}

func TestCommitmentHoldsUntilTheRoundIsPlayed(t *testing.T) {
	var log []string
	referee := NewReferee(
		&scriptedPerson{scripted{"person", []Move{Paper}, &log}},
		&scripted{"program", []Move{Rock, Scissors}, &log},
	)
	entropy := strings.NewReader("0123456789abcdefghijklmn")
	first, _ := referee.Commit(entropy)
	again, _ := referee.Commit(entropy)
	if first != again || !slices.Equal(log, []string{"program asked"}) {
		t.Fatalf("a second Commit changed something: %v, %v, %q", first, again, log)
	}
	result, _ := referee.Play()
	if got := result.Proof.String(); got != "rock:303132333435363738396162" {
		t.Errorf("proof = %s", got)
	}
	if want := "b68f93b5e4701278788462f1b47530dc91dc7f930c8041122f86c3fa09d66822"; first.String() != want { // from sha256sum
		t.Errorf("commitment = %s, want %s", first, want)
	}
	if next, err := referee.Commit(entropy); next == first || err != nil {
		t.Errorf("the next round has commitment %v, %v", next, err)
	}
	if _, err := NewReferee(&scripted{"a", []Move{Rock}, &log}, nil).Commit(entropy); err == nil {
		t.Error("committed without a nonce")
	}
}

func TestSeatWithoutAMoveIsNamed(t *testing.T) {
	for cause, moves := range map[error][]Move{ErrInvalidMove: {3}, io.EOF: nil} {
		var log []string
		_, err := NewReferee(&scripted{"a", []Move{Rock}, &log}, &scripted{"b", moves, &log}).Play()
		if fault, ok := errors.AsType[*SeatError](err); !ok || fault.Seat != 1 || !errors.Is(err, cause) {
			t.Errorf("got %v, want %v from the second seat", err, cause)
		}
	}
}
