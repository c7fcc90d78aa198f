package rps_test

import (
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"log"

	"roshambo/rps"
)

// stubborn is a seat that always plays one move.
type stubborn rps.Move

func (s stubborn) Move() (rps.Move, error) { return rps.Move(s), nil }
func (stubborn) Learn(rps.Round)           {}

// avenger is a seat that plays what would have won the last round.
type avenger struct{ next rps.Move }

func (a *avenger) Move() (rps.Move, error) { return a.next, nil }
func (a *avenger) Learn(round rps.Round)   { a.next = round.Other.Counter() }

// Any two seats can play each other.
func Example() {
	referee := rps.NewReferee(new(avenger), stubborn(rps.Paper))
	for range 3 {
		result, err := referee.Play()
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(result.Own, "against", result.Other, "is a", result.Outcome())
	}
	fmt.Printf("%+v\n", referee.Score())
	// Output:
	// rock against paper is a loss
	// scissors against paper is a win
	// scissors against paper is a win
	// {Wins:2 Losses:1 Ties:0}
}

// A commitment can be shown before the round, and checked after it.
func ExampleReferee_Commit() {
	referee := rps.NewReferee(stubborn(rps.Rock), stubborn(rps.Paper))
	commitment, err := referee.Commit(rand.Reader)
	if err != nil {
		log.Fatal(err)
	}
	result, err := referee.Play()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Proof.Move, sha256.Sum256([]byte(result.Proof.String())) == commitment)
	// Output: rock true
}
