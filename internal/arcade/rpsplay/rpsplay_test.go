package rpsplay_test

import (
	"slices"
	"testing"

	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/rpsplay"
	"roshambo/rps"
	"roshambo/rps/opponent"
)

func TestARoundNeedsACommitmentAndAFairBid(t *testing.T) {
	sitting, err := rpsplay.Start(arcadetest.Open(t, nil).Session, "Ada", opponent.Rookie)
	arcadetest.Must(t, err)
	if _, err := sitting.Play(rps.Rock); err == nil {
		t.Error("played before the computer's move was fixed")
	}
	if _, err := sitting.Commit(11); err == nil {
		t.Error("the rookie took a bid of 11")
	}
	_, err = sitting.Commit(10)
	arcadetest.Must(t, err)
	if _, err := sitting.Play(7); err == nil {
		t.Error("played a move that is none")
	}
	_, err = sitting.Play(rps.Rock)
	arcadetest.Must(t, err)
	if _, err := sitting.Play(rps.Rock); err == nil {
		t.Error("played twice on one commitment")
	}
}

func TestTheOracleWarmsUpOnTheHistory(t *testing.T) {
	a := arcadetest.Open(t, nil)
	arcadetest.PlayRounds(t, a, "Ada", opponent.Random, 25)
	for range 5 {
		if got := arcadetest.PlayRounds(t, a, "Ada", opponent.Oracle, 2); !slices.Equal(got, []rps.Outcome{rps.Loss, rps.Loss}) {
			t.Fatalf("a player of nothing but scissors got %v", got)
		}
	}
}
