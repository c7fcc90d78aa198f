package arcade

import (
	"testing"
	"time"

	"pgregory.net/rapid"
)

func TestNoDayOfAWrongClockSettlesTheFuture(t *testing.T) {
	const day = 24 * time.Hour
	span := func(t *rapid.T, from, to time.Duration) time.Duration {
		return time.Duration(rapid.Int64Range(int64(from/time.Minute), int64(to/time.Minute)).Draw(t, "minutes")) * time.Minute
	}
	rapid.Check(t, func(t *rapid.T) {
		u, now := new(Usage), time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC)
		use := func(wrongBy time.Duration) {
			before, shown := u.Settled, now.Add(wrongBy)
			if len(u.Days) == 0 || !dateOf(u.Days[len(u.Days)-1]).Equal(dateOf(shown)) {
				u.Note(shown)
			}
			if u.Settled.After(now) || u.Settled.Before(before) {
				t.Fatalf("at %v, shown as %v, it went from %v to %v", now, shown, before, u.Settled)
			}
		}
		for range rapid.IntRange(1, 5).Draw(t, "faults") {
			most := rapid.SampledFrom([]time.Duration{3 * day, 9000 * day}).Draw(t, "most")
			wrongBy, end := span(t, -most, most), now.Add(span(t, 0, day))
			for ; now.Before(end); now = now.Add(span(t, time.Minute, day/2)) {
				use(wrongBy)
			}
			putRight := now
			for range 5 {
				use(0)
				now = now.Add(span(t, day, 4*day))
			}
			if !u.Settled.After(putRight) {
				t.Fatalf("days after %v, only %v is settled", putRight, u.Settled)
			}
		}
	})
}
