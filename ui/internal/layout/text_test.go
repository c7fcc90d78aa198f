package layout

import (
	"flag"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"pgregory.net/rapid"
)

func TestWidthAgreesWithTheLibrary(t *testing.T) {
	piece := rapid.SampledFrom([]string{"a", " ", "~", "\x1b[1;38;2;1;2;3m", "\x1b[m", "─", "▟", "█", "·", "•", "…", "★", "▲", "↓", "é", "李", "👩‍🚀", "\u0301"})
	rapid.Check(t, func(t *rapid.T) {
		line := strings.Join(rapid.SliceOf(piece).Draw(t, "pieces"), "")
		if got, want := Width(line), ansi.StringWidth(line); got != want {
			t.Fatalf("%q is %d wide, want %d", line, got, want)
		}
	})
}

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the command line may still choose another
	m.Run()
}
