package oracle

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"roshambo/rps"
	"roshambo/rps/opponent/internal/sparring"
)

func seat(dice *rand.Rand) rps.Seat { return New(People(), dice) }

func seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 1)) }

func partner(name string) sparring.Maker {
	pool := sparring.Pool()
	return pool[slices.IndexFunc(pool, func(p sparring.Partner) bool { return p.Name == name })].New
}

func wantReturn(t *testing.T, name string, partner sparring.Maker, bouts int, floor float64) {
	t.Helper()
	if got, err := sparring.Return(seat, partner, bouts); got < floor || err != nil {
		t.Errorf("against %s: return %.0f, %v; want at least %.0f", name, got, err, floor)
	}
}

func TestFloorAgainstCycles(t *testing.T) {
	t.Parallel()
	cycles := sparring.Cycles()
	if len(cycles) != 3+9+27+81 {
		t.Fatalf("%d cycles", len(cycles))
	}
	for _, cycle := range cycles {
		wantReturn(t, fmt.Sprintf("the cycle %v", cycle), sparring.Cycle(cycle...), 1, 950)
	}
}

func TestFloorAgainstALongCycle(t *testing.T) {
	t.Parallel()
	wantReturn(t, "a cycle of 100", sparring.LongCycle(100), 10, 850)
}

func TestFloorAgainstHistoryMatching(t *testing.T) {
	t.Parallel()
	wantReturn(t, "history of both", partner("history of both"), 3, 900)
}

func TestFloorAgainstMarkov(t *testing.T) {
	t.Parallel()
	wantReturn(t, "Markov 2", sparring.MarkovTwo, 10, 400)
}

func TestFloorAgainstAnyone(t *testing.T) {
	t.Parallel()
	for _, partner := range sparring.Pool() {
		wantReturn(t, partner.Name, partner.New, 3, -50)
	}
}

func TestFloorAgainstACopyOfItself(t *testing.T) {
	t.Parallel()
	wantReturn(t, "a copy of its code", sparring.Spy(seat), 20, -50)
}

func TestItReadsTheRarestMove(t *testing.T) {
	t.Parallel()
	wantReturn(t, "evens out its moves", partner("evens out its moves"), 5, 300)
}

func TestItFollowsTheAverageAgainstLoadedDice(t *testing.T) {
	o, dice := New(People(), seeded()), seeded()
	play(o, 1000, func(int) rps.Move { return min(rps.Move(dice.IntN(5)), rps.Scissors) })
	if got := o.next.chance(rps.Scissors); slices.Max(o.scores[:]) != o.scores[averageAdviser] || math.Abs(got-0.6) > 0.05 {
		t.Errorf("the advisers score %.1f, and give scissors %.2f; want 0.6", o.scores, got)
	}
}

// play has the oracle meet some moves, and returns its own.
func play(o *Oracle, rounds int, other func(round int) rps.Move) (moves []rps.Move) {
	for i := range rounds {
		move, _ := o.Move()
		o.Learn(rps.Round{Own: move, Other: other(i)})
		moves = append(moves, move)
	}
	return moves
}

func TestSameSeedSameMoves(t *testing.T) {
	game := func() []rps.Move {
		dice := seeded()
		return play(New(People(), seeded()), 300, func(int) rps.Move { return rps.Move(dice.IntN(3)) })
	}
	if !slices.Equal(game(), game()) {
		t.Error("two games differ")
	}
}

func TestOnlyItsOwnChoicesCountTowardsItsLead(t *testing.T) {
	o, loss := New(People(), seeded()), rps.Round{Own: rps.Rock, Other: rps.Paper}
	for range 100 { // a warm-up
		o.Learn(loss)
	}
	for range 20 { // a replay
		if move, _ := o.Move(); move != rps.Scissors {
			t.Fatalf("answered paper with %v", move)
		}
		o.Learn(loss)
	}
	if o.lead != 20 {
		t.Errorf("lead = %d, want 20", o.lead)
	}
}

func TestAMoveAllocatesNothing(t *testing.T) {
	o, dice := New(People(), seeded()), seeded()
	if allocations := testing.AllocsPerRun(500, func() { meetDice(o, dice) }); allocations > 0 {
		t.Errorf("%v allocations a move", allocations)
	}
}

func TestALongOneSidedMatchStaysSound(t *testing.T) {
	t.Parallel()
	o := New(People(), seeded())
	moves := play(o, 20_000, func(int) rps.Move { return rps.Rock })
	if i := slices.IndexFunc(moves[10:], func(m rps.Move) bool { return m != rps.Paper }); i >= 0 {
		t.Errorf("missed rock in round %d", i+10)
	}
	if f := o.next; math.IsNaN(f[0] + f[1] + f[2]) {
		t.Errorf("forecast %v", f)
	}
}

func meetDice(o *Oracle, dice *rand.Rand) {
	move, _ := o.Move()
	o.Learn(rps.Round{Own: move, Other: rps.Move(dice.IntN(3))})
}

func BenchmarkMove(b *testing.B) {
	for _, round := range []int{1000, 100_000} {
		b.Run(fmt.Sprint("round=", round), func(b *testing.B) {
			o, dice := New(People(), seeded()), seeded()
			for range round {
				meetDice(o, dice)
			}
			b.ReportAllocs()
			for b.Loop() {
				meetDice(o, dice)
			}
		})
	}
}

// BenchmarkSitDown includes what only a process's first oracle pays, to decode the weights.
func BenchmarkSitDown(b *testing.B) {
	dice := seeded()
	for b.Loop() {
		decode[Critic](criticFile)
		o := New(decode[Prior](peopleFile), dice)
		for range 500 {
			o.Learn(rps.Round{Own: sparring.AnyMove(dice), Other: sparring.AnyMove(dice)})
		}
	}
}
