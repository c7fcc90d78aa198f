package rps

import (
	"errors"
	"fmt"
	"io"
)

// Seat is one side of a game. Move takes no argument, so all that a seat can
// know of the other side is what Learn told it of finished rounds.
type Seat interface {
	// Move gives the seat's move for the next round.
	Move() (Move, error)
	// Learn tells the seat how the round went, with its move as Own.
	Learn(Round)
}

// Person is a seat filled by a human; every other seat is a program. A person
// is asked after any program, and is asked again after an invalid move.
type Person interface {
	Seat
	// Reject reports that the last answer was no move.
	Reject(cause error)
}

// SeatError says which seat gave no move, and why.
type SeatError struct {
	Seat int // 0 or 1, in the order given to NewReferee
	Err  error
}

func (e *SeatError) Error() string { return fmt.Sprintf("seat %d: %v", e.Seat+1, e.Err) }

func (e *SeatError) Unwrap() error { return e.Err }

// Referee plays rounds between two seats and keeps the score. It tells neither
// seat anything until it has both moves.
type Referee struct {
	seats [2]Seat
	lead  int // the seat that is asked first
	fixed bool
	proof Proof // the lead's move, once fixed
	score Score
}

// Result is a decided round, as the first seat sees it.
type Result struct {
	Round
	// Proof opens the commitment, if Commit was called for this round.
	Proof Proof
}

// NewReferee seats two players.
func NewReferee(first, second Seat) *Referee {
	r := &Referee{seats: [2]Seat{first, second}}
	if isPerson(first) && !isPerson(second) {
		r.lead = 1
	}
	return r
}

// Commit fixes the move of the seat that is asked first, which is a program
// if either is, and returns a commitment to it with a nonce from entropy.
// Until the round is played, further calls return the same commitment.
func (r *Referee) Commit(entropy io.Reader) (Commitment, error) {
	if err := r.fixLead(); err != nil {
		return Commitment{}, err
	}
	if r.proof.Nonce == "" {
		nonce, err := newNonce(entropy)
		if err != nil {
			return Commitment{}, err
		}
		r.proof.Nonce = nonce
	}
	return r.proof.Commitment(), nil
}

// Play asks for the moves that it still lacks, decides the round and tells
// both seats. Its error is a [*SeatError]; the round then stays open.
func (r *Referee) Play() (Result, error) {
	if err := r.fixLead(); err != nil {
		return Result{}, err
	}
	answer, err := r.ask(1 - r.lead)
	if err != nil {
		return Result{}, err
	}
	result := Result{Round: Round{Own: r.proof.Move, Other: answer}, Proof: r.proof}
	if r.lead == 1 {
		result.Round = result.Swap()
	}
	r.fixed, r.proof = false, Proof{}
	r.score.Add(result.Outcome())
	r.seats[0].Learn(result.Round)
	r.seats[1].Learn(result.Swap())
	return result, nil
}

// Score returns the first seat's score so far.
func (r *Referee) Score() Score { return r.score }

func (r *Referee) fixLead() (err error) {
	if !r.fixed {
		r.proof.Move, err = r.ask(r.lead)
		r.fixed = err == nil
	}
	return err
}

func (r *Referee) ask(seat int) (Move, error) {
	for {
		move, err := r.seats[seat].Move()
		if err == nil {
			err = move.check()
		}
		if err == nil {
			return move, nil
		}
		person, ok := r.seats[seat].(Person)
		if !ok || !errors.Is(err, ErrInvalidMove) {
			return 0, &SeatError{Seat: seat, Err: err}
		}
		person.Reject(err)
	}
}

func isPerson(seat Seat) bool {
	_, ok := seat.(Person)
	return ok
}
