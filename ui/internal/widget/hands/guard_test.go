package hands_test

import (
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/ui/internal/widget/hands"
)

func TestGuard(t *testing.T) {
	const ms = time.Millisecond
	for name, c := range map[string]struct {
		letters    string
		paste      bool
		delay, gap time.Duration // after the first key, and after each of the others
		save       time.Duration
		want       string
	}{
		"brisk play":              {letters: "rrps", delay: 150 * ms, gap: 150 * ms, want: "rrps"},
		"a held key":              {letters: strings.Repeat("r", 100), delay: 500 * ms, gap: 30 * ms, want: "rr"},
		"a burst":                 {letters: "rpsrpsrps", want: "r"},
		"a burst with slow saves": {letters: "rpsrpsrps", save: time.Second, want: "r"},
		"a paste":                 {letters: "rps", paste: true, delay: time.Second, gap: time.Second},
		"other letters":           {letters: "xs", want: "s"},
		"a clock set back":        {letters: "rp", delay: -time.Hour, want: "rp"},
	} {
		var guard hands.Guard
		now, got := time.Unix(1e9, 0), ""
		for i, letter := range c.letters {
			if move, ok := guard.Throw(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{letter}, Paste: c.paste}, now); ok {
				got += move.String()[:1]
				now = now.Add(c.save)
				guard.Restart(now)
			}
			if i == 0 {
				now = now.Add(c.delay)
			} else {
				now = now.Add(c.gap)
			}
		}
		if got != c.want {
			t.Errorf("%s: threw %q, want %q", name, got, c.want)
		}
	}
}
