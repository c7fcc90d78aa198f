package screen

import (
	"testing"
	"time"

	"pgregory.net/rapid"
)

func TestTimeLeftChangesExactlyWhenItSays(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		now := time.Unix(0, 0)
		deadline := now.Add(time.Duration(rapid.IntRange(5*60, 10*24*3600).Draw(t, "seconds")) * time.Second)
		text, changes := TimeLeft(deadline, now)
		before, _ := TimeLeft(deadline, changes.Add(-time.Nanosecond))
		after, _ := TimeLeft(deadline, changes)
		if !changes.After(now) || before != text || after == text {
			t.Fatalf("%q at first, %q just before %v, and then %q", text, before, changes.Sub(now), after)
		}
	})
}
