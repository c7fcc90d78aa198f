package rpsplay_test

import (
	"errors"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/rpsplay"
	"roshambo/internal/arcade/seating"
	"roshambo/roster"
	"roshambo/rps"
	"roshambo/rps/opponent"
)

func sitAt(t *testing.T, s *arcadetest.Window, against opponent.Name, bid int64) *rpsplay.Sitting {
	t.Helper()
	sitting, err := rpsplay.Start(s.Session, "Ada", against)
	arcadetest.Must(t, err)
	_, err = sitting.Commit(bid)
	arcadetest.Must(t, err)
	return sitting
}

func purseOf(t *testing.T, s *arcadetest.Window, id roster.ID, against opponent.Name) float64 {
	t.Helper()
	sitting, err := rpsplay.Start(s.Session, id, against)
	arcadetest.Must(t, err)
	return sitting.State().Purse.Amount
}

// taught is a folder in which the oracle is sure that Ada plays rock.
func taught(t *testing.T) *arcadetest.Window {
	t.Helper()
	s := arcadetest.Open(t, arcadetest.Files{
		"players.txt":   "Ada\n60 0 60 0 100000\nBo\n0 0 0 0 40\n",
		"history.jsonl": strings.Repeat(arcadetest.RoundLine("Ada", "rock", "paper", 1, 5), 60),
	})
	s.SetTime(time.Date(2026, 1, 2, 12, 0, 0, 0, time.UTC))
	return s
}

func TestAPurseIsKeptForEachPlayerAndOpponentAndRefilledDaily(t *testing.T) {
	s := taught(t)
	for _, want := range []float64{75, 56.25, 42.1875} {
		_, err := sitAt(t, s, opponent.Oracle, 1000).Play(rps.Scissors)
		arcadetest.Must(t, err)
		if got := purseOf(t, s.Reopen(), "Ada", opponent.Oracle); got != want {
			t.Fatalf("the purse holds %v, want %v", got, want)
		}
		arcadetest.RunSQL(t, s.Dir, `DELETE FROM history WHERE id > 60`) // or the oracle would learn of the scissors
	}
	_, err := s.Rename("Ada", "Eve")
	arcadetest.Must(t, err)
	if own, rookie, bo := purseOf(t, s, "Ada", opponent.Oracle), purseOf(t, s, "Ada", opponent.Rookie), purseOf(t, s, "Bo", opponent.Oracle); own != 42.1875 || rookie != 100 || bo != 100 {
		t.Errorf("after a rename: %v, with %v for the rookie and %v for Bo", own, rookie, bo)
	}
	s.SetTime(time.Date(2026, 1, 3, 0, 0, 0, 0, time.UTC))
	if got := purseOf(t, s, "Ada", opponent.Oracle); got != 100 {
		t.Errorf("the next day it holds %v", got)
	}
}

func TestWindowsSealedTogetherRiskNoMoreThanThePurse(t *testing.T) {
	s := taught(t)
	var windows []*rpsplay.Sitting
	for range 8 {
		windows = append(windows, sitAt(t, s, opponent.Oracle, 1000))
	}
	risked := 0.0
	for i, window := range windows {
		sealed, err := window.Commit(1000)
		arcadetest.Must(t, err)
		round, err := window.Play(rps.Scissors)
		if i > 0 {
			if !errors.Is(err, rpsplay.ErrPurseChanged) || round.Proof.Nonce != "" || window.State().Player.Played != int64(60+i) {
				t.Fatalf("window %d: got %+v, %v", i, round, err)
			}
			if resealed, err := window.Commit(1000); err != nil || resealed == sealed {
				t.Fatalf("window %d keeps its seal: %v", i, err)
			}
			round, err = window.Play(rps.Scissors)
		}
		arcadetest.Must(t, err)
		risked += 1000 * (1 - round.Before.Wariness(1000))
	}
	if left := purseOf(t, s, "Ada", opponent.Oracle); left <= 0 || math.Abs(risked+left-100) > 1e-9 {
		t.Errorf("it risked %v, and has %v left", risked, left)
	}
}

func TestWindowsThatThePurseCoversDoNotDisturbEachOther(t *testing.T) {
	s := taught(t)
	for _, window := range []*rpsplay.Sitting{sitAt(t, s, opponent.Oracle, 10), sitAt(t, s, opponent.Oracle, 10)} {
		_, err := window.Play(rps.Scissors)
		arcadetest.Must(t, err)
	}
	if got := purseOf(t, s, "Ada", opponent.Oracle); got != 80 {
		t.Errorf("the purse holds %v", got)
	}
}

func TestTheSealFollowsTheBidAndLookingCostsNothing(t *testing.T) {
	for _, against := range opponent.Names() {
		direct, err := sitAt(t, taught(t), against, 2).Play(rps.Rock)
		arcadetest.Must(t, err)
		s := taught(t)
		sitting := sitAt(t, s, against, 1)
		first, _ := sitting.Commit(1)
		same, _ := sitting.Commit(1)
		changed, _ := sitting.Commit(2)
		if same != first || changed == first {
			t.Errorf("%s: the seals are %v, %v and %v", against, first, same, changed)
		}
		if _, err := os.Stat(filepath.Join(s.Dir, "roshambo.db")); err == nil {
			t.Errorf("%s: a seal alone was saved", against)
		}
		round, err := sitting.Play(rps.Rock)
		if err != nil || round.Other != direct.Other || round.Proof.Commitment() != changed {
			t.Errorf("%s: changing the bid turned %v into %v: %v", against, direct.Other, round.Other, err)
		}
	}
}

func TestABidSealedLowIsNotPlayedAtEaseWhenRaised(t *testing.T) {
	sitting := sitAt(t, taught(t), opponent.Oracle, 1)
	_, err := sitting.Commit(100_000)
	arcadetest.Must(t, err)
	if round, err := sitting.Play(rps.Scissors); err != nil || !round.Wary || round.Guess != (seating.Guess{}) {
		t.Errorf("got %+v, %v", round, err)
	}
}

func TestOnlyRandomPlaysWithoutItsPurse(t *testing.T) {
	for _, purse := range []string{`{"amount":1001,"refilled":"2026-01-02"}`, `{"amount":-1,"refilled":"2026-01-02"}`, `{"amount":5,"refilled":"soon"}`} {
		s, record := arcadetest.Open(t, nil), `{"purses":{"oracle":`+purse+`}}`
		arcadetest.Must(t, s.Save())
		arcadetest.SetRecord(t, s.Dir, "Ada", "rps", record)
		arcadetest.PlayRounds(t, s, "Ada", opponent.Random, 2)
		for _, against := range []opponent.Name{opponent.Rookie, opponent.Oracle} {
			if _, err := rpsplay.Start(s.Session, "Ada", against); err == nil || !strings.Contains(err.Error(), "without its purse: roshambo.db") {
				t.Errorf("%s with %s: got %v", against, purse, err)
			}
		}
		arcadetest.Equal(t, "the record", arcadetest.SavedRecords(t, s.Dir), "Ada rps "+record+"\n")
	}
}

func TestTheOracleGivesItsReasonAsItStoodBeforeTheRound(t *testing.T) {
	round, err := sitAt(t, taught(t), opponent.Oracle, 1).Play(rps.Rock)
	arcadetest.Must(t, err)
	if g := round.Guess; !g.Made || g.Move != rps.Rock || g.Reason != "You favour rock: 60 of 60 times" || round.After.RightGuesses != 1 {
		t.Errorf("got %+v, after %+v", g, round.After)
	}
	round, err = sitAt(t, arcadetest.Open(t, nil), opponent.Oracle, 1).Play(rps.Rock)
	if err != nil || round.Guess.Reason != "" {
		t.Errorf("of a stranger: %+v, %v", round.Guess, err)
	}
}
