package dungeon

import (
	"strings"
	"testing"
	"time"
)

func TestOnlyABurstRoundCornersIsPasted(t *testing.T) {
	for _, c := range []struct {
		name, route string // a space is a pause
		gap         time.Duration
		want        bool
	}{
		{"pasted", "ddddssaa", 0, true},
		{"pasted after a wait", "d ddddssaa s", time.Millisecond, true},
		{"the fastest key repeat", "ddddssaaaassdddd", 15 * time.Millisecond, false},
		{"held keys on a slow connection", "ddddddddddddssss aaaaaaaaaaww", 0, false},
		{"four fingers at once", "wasd wasd", 0, false},
	} {
		var pace Pace
		now := time.Unix(0, 0)
		for _, key := range c.route {
			if now = now.Add(c.gap); key == ' ' {
				now = now.Add(time.Second)
				continue
			}
			pace.Step(Direction(strings.IndexRune("wasd", key)), now.UnixMilli())
		}
		if pace.Pasted() != c.want {
			t.Errorf("%s: got %v", c.name, pace.Pasted())
		}
	}
}

func TestSecondsSkipped(t *testing.T) {
	for _, c := range []struct {
		time        string
		ticks, want int
	}{{"30", 0, 4}, {"30", 3, 1}, {"30", 9, 0}, {"2", 0, 2}} {
		level, err := ReadLevel(strings.NewReader("time: " + c.time + "\n@" + strings.Repeat(".", 19) + "X"))
		if err != nil {
			t.Fatal(err)
		}
		game := NewGame(level)
		for step := range 20 {
			if game.Step(Right); step < c.ticks {
				game.Tick()
			}
		}
		if got := game.SecondsSkipped(); got != c.want {
			t.Errorf("%+v: got %d", c, got)
		}
	}
}
