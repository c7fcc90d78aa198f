package purse

import (
	crypto "crypto/rand"
	"errors"
	"io"
	"math"
	"math/rand/v2"
	"testing"

	"roshambo/rps"
	"roshambo/rps/opponent"
)

// steady always gives one move, and remembers what it was asked and told.
type steady struct {
	move   rps.Move
	err    error
	asked  int
	learnt rps.Round
}

func (s *steady) Move() (rps.Move, error) {
	s.asked++
	return s.move, s.err
}

func (s *steady) Learn(round rps.Round) { s.learnt = round }

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func TestTheRookiePlaysAsInRelease1UntilItIsWary(t *testing.T) {
	for seed, want := range []string{
		"sssrprpsrssppsssssrspsspsrsprrssssprspss",
		"rspssrrppsssrspssspprspsrppsrrrpprpprsrp",
		"prssrsprprsppprsrsprsrrrsrsprpprsrrsrsss",
		"psprprspsprsssprsprsprsrsprsprsprrrssrsr",
		"srrsprsppprrrprssrrrppprrsppprrpprspprrs",
		"rsrsssrsrssrrrrrpsppsssrrrrrpspsrrrpssss",
	} {
		dice, got := seeded(uint64(seed)), ""
		rookie, _ := opponent.New(opponent.Rookie, dice)
		s := NewSeat(rookie, Purse{Amount: 100}, dice)
		for i := range len(want) {
			s.Bid(3, s.Purse())
			_, _ = s.Move()
			s.Bid(2, s.Purse())
			move, _ := s.Move()
			s.Learn(rps.Round{Own: move, Other: rps.Move(i / 2 % 3)})
			got += move.String()[:1]
		}
		if got != want {
			t.Errorf("seed %d: got %s, want %s", seed, got, want)
		}
	}
}

func TestAWarySeatThrowsItsAnswerByChanceAndPaysForItAlways(t *testing.T) {
	const rounds = 6000
	rock := &steady{move: rps.Rock}
	s := NewSeat(rock, Purse{}, seeded(1))
	var answers int
	var random [3]int
	for range rounds {
		s.Bid(100, Purse{Amount: 100})
		move, _ := s.Move()
		round := rps.Round{Own: move, Other: rps.Paper}
		if s.Learn(round); s.Last().Change != -25 || s.Purse().Amount != 75 || rock.learnt != round {
			t.Fatalf("after %v: %+v, %v, and the opponent learnt %v", round, s.Last(), s.Purse(), rock.learnt)
		}
		if s.Last().Random {
			random[move]++
		} else if move == rps.Rock {
			answers++
		}
	}
	for _, count := range append(random[:], answers) {
		if math.Abs(float64(count)-rounds/4) > 135 { // four standard deviations
			t.Fatalf("%d answers, and at random %v", answers, random)
		}
	}
}

func TestAChangedBidGetsANewThrowAndANewSeal(t *testing.T) {
	person, rock, full := &steady{move: rps.Scissors}, &steady{move: rps.Rock}, Purse{Amount: 100}
	s, throws := NewSeat(rock, full, seeded(1)), map[rps.Move]bool{}
	for round := 1; round <= 30; round++ {
		if s.Bid(1, full) {
			t.Fatal("outdated before any move")
		}
		first, _ := rps.NewReferee(s, person).Commit(crypto.Reader)
		if s.Bid(1, Purse{Amount: 99}) || !s.Bid(1, Purse{Amount: 2}) || !s.Bid(1000, full) {
			t.Fatal("a move is outdated when, and only when, its stake changes")
		}
		referee := rps.NewReferee(s, person)
		second, _ := referee.Commit(crypto.Reader)
		again, _ := s.Move()
		result, err := referee.Play()
		if err != nil || first == second || result.Proof.Commitment() != second || result.Own != again {
			t.Fatalf("%v opens neither %v nor %v, or is not %v (%v)", result.Proof, first, second, again, err)
		}
		if rock.asked != round || s.Last().Change != 25 {
			t.Fatalf("round %d: asked %d times, %+v", round, rock.asked, s.Last())
		}
		throws[result.Own] = true
	}
	if len(throws) != 3 {
		t.Errorf("threw only %v", throws)
	}
}

func TestLeftAloneItPlaysForOneFromItsOwnPurse(t *testing.T) {
	s := NewSeat(&steady{move: rps.Rock}, Purse{Amount: 6}, seeded(1))
	s.Learn(rps.Round{Own: rps.Rock, Other: rps.Paper}) // a warm-up
	referee := rps.NewReferee(&steady{move: rps.Paper}, s)
	for _, want := range []float64{5, 4, 3, 2.25, 1.6875} {
		if _, err := referee.Play(); err != nil || s.Purse().Amount != want {
			t.Fatalf("got %v, want %v (%v)", s.Purse().Amount, want, err)
		}
	}
}

func TestAnOpponentsErrorLeavesTheRoundOpen(t *testing.T) {
	paper := &steady{move: rps.Paper, err: io.EOF}
	s := NewSeat(paper, Purse{Amount: 6}, nil)
	if _, err := s.Move(); !errors.Is(err, io.EOF) {
		t.Fatalf("got %v", err)
	}
	paper.err = nil
	if move, err := s.Move(); move != rps.Paper || err != nil {
		t.Errorf("got %v, %v", move, err)
	}
}
