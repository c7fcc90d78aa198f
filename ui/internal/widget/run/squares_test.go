package run

import (
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/muesli/termenv"

	"roshambo/internal/game/dungeon"
	"roshambo/ui/internal/theme"
)

func TestASmallCorridorIsEmptyInMono(t *testing.T) {
	for look, want := range map[theme.Look]string{{Profile: termenv.Ascii, ASCII: true}: "  ", {Profile: termenv.ANSI, ASCII: true}: "· "} {
		if got := ansi.Strip(Square(theme.New(look), dungeon.Path, 1).String()); got != want {
			t.Errorf("with %+v a path is %q, want %q", look, got, want)
		}
	}
}
