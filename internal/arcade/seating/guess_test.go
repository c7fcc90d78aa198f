package seating

import (
	"math/rand/v2"
	"strings"
	"testing"

	"roshambo/rps"
	"roshambo/rps/opponent"
)

func TestTheOraclesReasons(t *testing.T) {
	for _, c := range []struct {
		name        string
		player, own string // their moves, a letter each
		move        rps.Move
		reason      string
	}{
		{"a habit", strings.Repeat("r", 31), strings.Repeat("p", 31), rps.Rock, "You favour rock: 30 of 30 times"},
		{"its own move", "rrspprssrpsrrpspsrppsrs", "rspprssrpsrrpspsrppsrsr", rps.Scissors, "You copy my last move: 21 of 21 times"},
		{"a run", strings.Repeat("rrrrrrrrrrs", 15), strings.Repeat("p", 165), rps.Scissors, "You have played this run before"},
		{"neither a habit yet nor a run", "rrrrrrr", "ppppppp", rps.Rock, ""},
	} {
		oracle, _ := opponent.New(opponent.Oracle, rand.New(rand.NewPCG(1, 1)))
		observer := Observer{Seat: oracle}
		rounds, _ := BoutMoves{&c.player, c.own}.rounds()
		for _, round := range rounds {
			_, _ = observer.Move()
			observer.Learn(round.Swap())
		}
		if got := observer.Guess(); !got.Made || got.Move != c.move || got.Reason != c.reason {
			t.Errorf("%s: got %+v, want %v and %q", c.name, got, c.move, c.reason)
		}
	}
}
