package duel

import (
	"fmt"
	"math"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"roshambo/roster"
	"roshambo/rps"
)

func TestElo(t *testing.T) {
	for _, c := range []struct {
		gain     float64
		result   Result
		from, to int
	}{
		{0, Result{PlayedOut, rps.Win}, 1216, 1184},
		{0, Result{Left, rps.Loss}, 1184, 1216},
		{0, Result{PlayedOut, rps.Tie}, 1200, 1200},
		// 400 points ahead is odds of ten to one.
		{400, Result{PlayedOut, rps.Win}, 1603, 1197},
		{400, Result{PlayedOut, rps.Tie}, 1587, 1213},
		{400, Result{Missed, rps.Loss}, 1571, 1229},
		{400, Result{Lapsed, rps.Tie}, 1600, 1200},
		{400, Result{}, 1600, 1200},
	} {
		from, to := Challenge{"a", "b"}.Settle(Record{Gain: c.gain}, Record{}, c.result, "0")
		if from.Rating() != c.from || to.Rating() != c.to || (from.Duels() == 1) != c.result.Counts() {
			t.Errorf("%+v: got %+v and %+v", c, from, to)
		}
	}
}

func TestOnlyAPairsFirstThreeDuelsOfADayAreRated(t *testing.T) {
	var a, b Record
	for i, rated := range []bool{true, true, true, false, false, true} {
		before, today := a, Day(fmt.Sprint(i/5))
		if i%2 == 0 {
			a, b = Challenge{"a", "b"}.Settle(a, b, Result{PlayedOut, rps.Win}, today)
		} else {
			b, a = Challenge{"b", "a"}.Settle(b, a, Result{PlayedOut, rps.Loss}, today)
		}
		if (a.Gain > before.Gain) != rated || before.Against["b"].Wins != i || !a.Rated("c", today) {
			t.Errorf("duel %d: %+v became %+v", i+1, before, a)
		}
		back := reloaded(t, a)
		back.Against = reloaded(t, a.Against)
		if !reflect.DeepEqual(back, a) {
			t.Errorf("%+v was read back as %+v", a, back)
		}
	}
}

func TestRecordsMirrorEachOtherAndRatingsAddUp(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		records, today := map[roster.ID]Record{}, Day("0")
		for range rapid.IntRange(1, 40).Draw(t, "duels") {
			pair := rapid.Permutation([]roster.ID{"a", "b", "c"}).Draw(t, "pair")
			c, result := Challenge{pair[0], pair[1]}, Result{PlayedOut, rps.Outcome(rapid.IntRange(-1, 1).Draw(t, "outcome"))}
			if rapid.IntRange(0, 9).Draw(t, "midnight") == 0 {
				today += "+"
			}
			records[c.From], records[c.To] = c.Settle(records[c.From], records[c.To], result, today)
		}
		var sum float64
		for id, record := range records {
			sum += record.Gain
			duels := 0
			for other, met := range record.Against {
				duels += met.Duels()
				if mirror := (HeadToHead{Tally{met.Losses, met.Wins, met.Draws}, met.Day, met.OnDay}); records[other].Against[id] != mirror {
					t.Fatalf("%s has %+v, and %s has %+v", id, met, other, records[other].Against[id])
				}
			}
			if duels != record.Duels() {
				t.Fatalf("%+v does not add up", record)
			}
		}
		if math.Abs(sum) > 1e-9 {
			t.Fatalf("%v points came from nowhere", sum)
		}
	})
}
