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

func TestBalance(t *testing.T) {
	for line, want := range map[string]string{
		"  A badge    and its figures":              "  A badge  |and its figures",
		"It fits in one line.":                      "It fits in one line.",
		"One phrase · and another":                  "One phrase|and another",
		"It ends. Then one goes on.":                "It ends.|Then one goes on.",
		"some words that have no pause":             "some words that|have no pause",
		"\x1b[1m李雷 and some more bold words\x1b[0m": "\x1b[1m李雷 and some\x1b[0m|\x1b[1mmore bold words\x1b[0m",
		"onewordthatislongerthantheline":            "onewordthatislo|ngerthantheline",
	} {
		if got := strings.Join(Balance(line, 20), "|"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
