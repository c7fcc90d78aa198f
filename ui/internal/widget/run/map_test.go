package run

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"roshambo/internal/game/dungeon"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
)

func TestInASCIIOnlyAPathAtTheLevelsBorderHasADot(t *testing.T) {
	level, err := dungeon.ReadLevel(strings.NewReader("#####\n#@.X#\n#...#\n"))
	if err != nil {
		t.Fatal(err)
	}
	drawn := Map(theme.New(theme.Look{ASCII: true}), dungeon.NewGame(level), layout.Size{Width: 10, Height: 3})
	if got, want := ansi.Strip(drawn.String()), "██████████\n██@   X ██\n██· · · ██"; got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
