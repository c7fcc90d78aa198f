package webhook

import (
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/arcadetest"
)

func TestAWrongClockNeitherRepeatsNorLosesAPost(t *testing.T) {
	const day = 24 * time.Hour
	for _, by := range []time.Duration{-400 * day, -3 * day, 7 * day, 371 * day} { // the last two show a later Monday
		inLeague(t, func(l *league) {
			var wrongBy atomic.Int64
			l.noDailyPost = true
			l.Window = l.Reopen(func(c *arcade.Config) {
				c.Now = func() time.Time { return time.Now().Add(time.Duration(wrongBy.Load())) }
			})
			l.restartAfter(0)
			l.add("Cup", 20*day, false)
			l.after(2*day+10*time.Hour, "Sat 00:00:01 A new cup", "Mon 09:00:00 League news")

			wrongBy.Store(int64(by))
			time.Sleep(3 * time.Hour)
			l.mu.Lock()
			l.tries = slices.DeleteFunc(l.tries, func(post string) bool { return by > 0 && strings.Contains(post, "League news") })
			l.mu.Unlock()
			wrongBy.Store(0)
			arcadetest.Must(t, l.Save())
			l.after(7*day, "Mon 09:00:00 League news")
		})
	}
}
