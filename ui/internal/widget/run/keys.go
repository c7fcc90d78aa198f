package run

import (
	"fmt"

	"github.com/charmbracelet/bubbles/key"

	"roshambo/internal/game/dungeon"
	"roshambo/ui/internal/view"
)

var keys = struct{ strike, pause, leave key.Binding }{
	strike: view.Key("space", "strike", " "),
	pause:  view.Key("p", "pause", "p"),
	leave:  view.Esc("leave"),
}

// stepKeys has a binding for each direction. The first stands for all in the help.
type stepKeys [4]key.Binding

func bind(chosen dungeon.Keys) (steps stepKeys) {
	for d := range steps {
		name := chosen.For(dungeon.Direction(d))
		steps[d] = view.Key(string(chosen.OrUsual()), "move", name)
	}
	return steps
}

// naming puts the keys into words.
func naming(chosen dungeon.Keys) string {
	if chosen == dungeon.Arrows {
		return "the arrow keys"
	}
	return fmt.Sprintf("%s (up), %s (left), %s (down) and %s (right)",
		chosen.For(dungeon.Up), chosen.For(dungeon.Left), chosen.For(dungeon.Down), chosen.For(dungeon.Right))
}

// Guide returns the paragraphs that say how to play.
func Guide(chosen dungeon.Keys) string {
	return "Move @ with " + naming(chosen) + ". Take all the loot (L), then reach the exit (X). " +
		"The clock starts with your first step, and each loot adds 5 seconds.\n" +
		"Enemies (E) hide on the paths. One that you walk into holds you, and takes a health each second until you press space."
}

var arrowKeys = bind(dungeon.Arrows)
