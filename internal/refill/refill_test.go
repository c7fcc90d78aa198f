package refill

import (
	"flag"
	"os"
	"testing"

	"pgregory.net/rapid"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the command line may still choose another
	os.Exit(m.Run())
}

func TestPay(t *testing.T) {
	today, tomorrow := NewDay(2026, 12, 31), NewDay(2027, 1, 1)
	for name, c := range map[string]struct {
		before              Allowance
		points, score, want int64
		limit               Limit
		after               Allowance
	}{
		"a first score":         {Allowance{}, 0, 30, 30, Within, Allowance{today, 30}},
		"up to 100 points":      {Allowance{}, 80, 30, 20, Within, Allowance{today, 20}},
		"a player above 100":    {Allowance{}, 300, 30, 0, Within, Allowance{}},
		"no score":              {Allowance{today, 100}, 0, 0, 0, Within, Allowance{today, 100}},
		"the rest of the day's": {Allowance{today, 85}, 0, 30, 15, Capped, Allowance{today, 100}},
		"a rest below the lift": {Allowance{today, 95}, 0, 30, 10, Lifted, Allowance{today, 100}},
		"a lift":                {Allowance{today, 100}, 4, 30, 6, Lifted, Allowance{today, 100}},
		"a lift by the score":   {Allowance{today, 100}, 0, 3, 3, Lifted, Allowance{today, 100}},
		"nothing from 10 up":    {Allowance{today, 100}, 10, 30, 0, Capped, Allowance{today, 100}},
		"a new day":             {Allowance{today - 1, 100}, 0, 200, 100, Within, Allowance{today, 100}},
		"a clock put right":     {Allowance{tomorrow, 100}, 10, 30, 30, Within, Allowance{today, 30}},
	} {
		a := c.before
		if got, limit := a.Pay(today, c.points, c.score); got != c.want || limit != c.limit || a != c.after {
			t.Errorf("%s: paid %d with the limit %d, leaving %+v", name, got, limit, a)
		}
	}
}

func TestOnlyAnotherDayRenewsTheAllowance(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var a Allowance
		var latest Day
		var sinceThen int64
		for range 50 {
			today := Day(rapid.IntRange(1, 5).Draw(t, "day"))
			points, score := rapid.Int64Range(0, 99).Draw(t, "points"), rapid.Int64Range(1, 200).Draw(t, "score")
			if today != latest {
				latest, sinceThen = today, 0
			}
			paid, _ := a.Pay(today, points, score)
			if points+paid > Floor {
				sinceThen += paid
			}
			if sinceThen > PerDay || paid > score || points+paid > 100 || points+paid < min(points+score, Floor) || !a.Valid() {
				t.Fatalf("paid %d, which makes %d since day %d, and leaves %+v", paid, sinceThen, latest, a)
			}
		}
	})
}
