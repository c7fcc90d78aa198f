package purse

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"roshambo/rps"
)

func TestRefill(t *testing.T) {
	const yesterday, today, tomorrow = "2030-12-30", "2030-12-31", "2031-01-01"
	for name, c := range map[string]struct{ before, want Purse }{
		"a new purse":       {Purse{}, Purse{100, today}},
		"a new day":         {Purse{0.25, yesterday}, Purse{100, today}},
		"a full purse":      {Purse{340.5, yesterday}, Purse{340.5, today}},
		"the same day":      {Purse{0.25, today}, Purse{0.25, today}},
		"a clock put right": {Purse{0.25, tomorrow}, Purse{100, today}},
		"edited too high":   {Purse{5000, today}, Purse{1000, today}},
		"edited too low":    {Purse{-5, today}, Purse{0, today}},
	} {
		if got := c.before.Refill(today); got != c.want {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestChance(t *testing.T) {
	for _, c := range []struct {
		amount float64
		bid    int64
		want   float64
	}{
		{100, 1, 1}, {100, 25, 1}, {100, 50, 0.5}, {6, 1, 1}, {3, 1, 0.75}, {0, 1, 0},
		{1000, math.MaxInt64, 250.0 / (1 << 63)}, {0, 0, 1}, {100, -1, 1}, {-5, 1, 0}, {5000, 500, 0.5},
	} {
		if got := (Purse{Amount: c.amount}).Chance(c.bid); got != c.want {
			t.Errorf("a bid of %d on %v: got %v, want %v", c.bid, c.amount, got, c.want)
		}
	}
}

func TestAddStopsAtBothEnds(t *testing.T) {
	for change, want := range map[float64]float64{-25: 0, -0.5: 9.5, 995: 1000} {
		if got := (Purse{Amount: 10}).Add(change).Amount; got != want {
			t.Errorf("10 and %v: got %v, want %v", change, got, want)
		}
	}
}

func TestJSONRoundsNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var read Purse
		saved := Purse{rapid.Float64Range(0, maxAmount).Draw(t, "amount"), "2030-12-31"}
		text, err := json.Marshal(saved)
		if err != nil || json.Unmarshal(text, &read) != nil || read != saved {
			t.Fatalf("%v came back from %s as %v (%v)", saved, text, read, err)
		}
	})
}

// Each window fixes its throw, and settles it whenever it likes.
func TestNeverBelowZero(t *testing.T) {
	moves := rapid.SampledFrom([]rps.Move{rps.Rock, rps.Paper, rps.Paper, rps.Scissors})
	rapid.Check(t, func(t *rapid.T) {
		shared := Purse{Amount: rapid.Float64Range(0, maxAmount).Draw(t, "amount")}
		windows := make([]*Seat, rapid.IntRange(1, 8).Draw(t, "windows"))
		seal := func(s *Seat) {
			s.Bid(rapid.Int64Min(1).Draw(t, "bid"), shared)
			_, _ = s.Move()
		}
		for i := range windows {
			windows[i] = NewSeat(&steady{}, shared, rand.New(rand.NewPCG(1, uint64(i))))
			seal(windows[i])
		}
		for range 60 {
			s := windows[rapid.IntRange(0, len(windows)-1).Draw(t, "window")]
			s.Learn(rps.Round{Own: s.throw.move, Other: moves.Draw(t, "move")})
			// The proof needs a lone window never to lean on the stop at 0.
			if len(windows) == 1 && shared.Amount+s.Last().Change < 0 {
				t.Fatalf("%v was risked of %v", s.Last().Change, shared.Amount)
			}
			if shared = shared.Add(s.Last().Change); !(shared.Amount >= 0 && shared.Amount <= maxAmount) {
				t.Fatalf("the purse holds %v", shared.Amount)
			}
			seal(s)
		}
	})
}
