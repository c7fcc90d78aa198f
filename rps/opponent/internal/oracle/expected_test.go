package oracle

import (
	"math"
	"math/rand/v2"
	"testing"

	"roshambo/rps"
)

func TestItIsAsSureAsItShouldBe(t *testing.T) {
	t.Parallel()
	for _, loyalty := range []float64{0, 0.25, 0.5, 0.9} { // how often a habit stands in for dice
		var rounds, said, right float64
		for seed := range uint64(10) {
			dice := rand.New(rand.NewPCG(seed, 2))
			o, last := New(People(), dice), rps.Round{}
			for range 200 {
				other := rps.Move(dice.IntN(3))
				if dice.Float64() < loyalty {
					other = last.Own
				}
				last.Own, _ = o.Move()
				o.Learn(rps.Round{Own: last.Own, Other: other})
				expected, chance, ok := o.Expected()
				if !ok {
					continue
				}
				if expected.Counter() != last.Own || chance < 1.0/3 || chance > 1 {
					t.Fatalf("threw %v, expecting %v at %v", last.Own, expected, chance)
				}
				if rounds, said = rounds+1, said+chance; expected == other {
					right++
				}
			}
		}
		if rounds < 1000 || math.Abs(said-right)/rounds > 0.06 {
			t.Errorf("loyalty %v: said %.2f and was right %.2f of %v times", loyalty, said/rounds, right/rounds, rounds)
		}
	}
}

func TestItExpectsNothingWhenItThrowsAtRandom(t *testing.T) {
	o := New(People(), seeded())
	if _, _, ok := o.Expected(); ok {
		t.Error("an expectation before any move")
	}
	for o.lead >= -furthestBehind {
		move, _ := o.Move()
		o.Learn(rps.Round{Own: move, Other: move.Counter()})
	}
	_, _ = o.Move()
	if move, chance, ok := o.Expected(); ok {
		t.Errorf("far behind, it expected %v at %v", move, chance)
	}
}
