package oracle

import (
	"testing"

	"pgregory.net/rapid"

	"roshambo/rps"
	"roshambo/rps/opponent/internal/sparring"
)

// searchEcho finds an echo the slow way. Of equal stretches it takes the latest.
func searchEcho(past []rps.Round, kind int) (length int, next rps.Round) {
	alike := func(a, b rps.Round) bool {
		return (kind == ownEcho || a.Other == b.Other) && (kind == otherEcho || a.Own == b.Own)
	}
	for end := len(past) - 1; end > 0; end-- {
		n := 0
		for n < end && alike(past[end-1-n], past[len(past)-1-n]) {
			n++
		}
		if n > length {
			length, next = n, past[end]
		}
	}
	return length, next
}

func TestEchoesAreTheLongestMatches(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var e echoes
		var past []rps.Round
		for _, pair := range rapid.SliceOfN(rapid.Uint8Max(8), 1, 80).Draw(t, "rounds") {
			past = append(past, rps.Round{Own: rps.Move(pair / 3), Other: rps.Move(pair % 3)})
			e.learn(sparring.Last(past))
			for kind, got := range e.longest {
				if length, next := searchEcho(past, kind); got.length != length || length > 0 && got.next != next {
					t.Fatalf("kind %d after %v: got %+v, want %d and %v", kind, past, got, length, next)
				}
			}
		}
	})
}

func TestAnEchoReachesBackAThousandRounds(t *testing.T) {
	for length, want := range map[int]bool{1000: true, 1001: false} {
		var e echoes
		cycle := sparring.LongCycle(length)(seeded())
		for range length + 50 {
			move, _ := cycle.Move()
			cycle.Learn(rps.Round{})
			e.learn(rps.Round{Other: move})
		}
		if next, _ := cycle.Move(); e.pointTo(next) != want {
			t.Errorf("a cycle of %d: %+v, before %v", length, e.longest[otherEcho], next)
		}
	}
}

func TestDiceSeldomEcho(t *testing.T) {
	const rounds = 3000
	o, dice, echoed := New(People(), seeded()), seeded(), 0
	for range rounds {
		meetDice(o, dice)
		if o.Echoed() {
			echoed++
		}
	}
	if t.Logf("%d of %d rounds", echoed, rounds); echoed > rounds/25 {
		t.Fail()
	}
}
