//go:build linux

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"time"

	"roshambo/internal/e2e/landmark"
)

const keyRepeat = time.Second / 30

// measureClock holds a key down against a wall until the time is out: once
// without a break, and on a second try with pauses.
func measureClock(dir string) {
	level := filepath.Join(dir, "level.txt")
	must(0, os.WriteFile(level, []byte("time: 60\n@...X\n"), 0o666))
	s := open(dir, "roshambo", "dungeon", level)
	defer s.close()
	for _, pauses := range []int{0, 5} {
		over := make(chan time.Time)
		go func() {
			must(s.Await(landmark.RunOver))
			over <- time.Now()
		}()
		fmt.Printf("%d pauses: %.3f s\n", pauses, s.holdKey(pauses, over).Seconds())
		must(s.WriteString("y"))
		must(s.Await(landmark.Gauges))
	}
}

// holdKey returns how long the game ran, not counting the pauses.
func (s running) holdKey(pauses int, over <-chan time.Time) time.Duration {
	const keysBetweenPauses, pause = 217, 1700 * time.Millisecond
	began := time.Now()
	for keys := 1; ; keys++ {
		must(s.WriteString("a"))
		if keys%keysBetweenPauses == 0 && keys/keysBetweenPauses <= pauses {
			must(s.WriteString("p"))
			paused := time.Now()
			time.Sleep(pause)
			must(s.WriteString("p"))
			began = began.Add(time.Since(paused))
		}
		select {
		case ended := <-over:
			return ended.Sub(began)
		case <-time.After(keyRepeat):
		}
	}
}
