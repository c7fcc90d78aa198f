package strip_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/muesli/termenv"

	"roshambo/rps"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/widget/strip"
)

var (
	mono = theme.New(theme.Look{Profile: termenv.Ascii, ASCII: true})
	won  = rps.Round{Own: rps.Rock, Other: rps.Scissors}
	lost = rps.Round{Own: rps.Paper, Other: rps.Scissors}
	tied = rps.Round{Own: rps.Paper, Other: rps.Paper}
)

func TestRows(t *testing.T) {
	for name, c := range map[string]struct {
		rounds []rps.Round
		want   string
	}{
		"a few": {[]rps.Round{won, lost, tied}, "" +
			"   You [R] P  P  .  .  .  .  .  .  .  .  . \n" +
			"Rookie  S [S] P  .  .  .  .  .  .  .  .  . "},
		"too many": {append(slices.Repeat([]rps.Round{tied}, 20), won, lost), "" +
			"   You  P  P  P  P  P  P  P  P  P  P [R] P \n" +
			"Rookie  P  P  P  P  P  P  P  P  P  P  S [S]"},
	} {
		drawn := strip.Draw(mono, [2]string{"You", "Rookie"}, c.rounds, 44)
		if got := ansi.Strip(mono.ToASCII(drawn.String())); got != c.want {
			t.Errorf("%s: got\n%s\nwant\n%s", name, got, c.want)
		}
	}
}

func TestLongLabelsGiveWay(t *testing.T) {
	labels := [2]string{strings.Repeat("山", 30), "Ann"}
	for width := 40; width <= 160; width++ {
		least := 12
		if width < 45 { // in a narrow window a label keeps eight cells
			least = 10
		}
		rows := strip.Draw(mono, labels, slices.Repeat([]rps.Round{won}, 100), width).Lines
		top, bottom := layout.Width(rows[0]), layout.Width(rows[1])
		if shown := strings.Count(rows[0], "R"); shown < least || top != bottom || top > width {
			t.Fatalf("width %d: %d rounds in rows of %d and %d cells", width, shown, top, bottom)
		}
	}
}
