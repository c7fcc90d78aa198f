package run

import (
	"fmt"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/game/dungeon"
	"roshambo/internal/terminal/action"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
)

// Guide returns the paragraphs that say how to play.
func Guide(t *theme.Theme, chosen dungeon.Keys) string {
	if t.Pad {
		return "A swipe or a direction's button walks to the next junction, and a tap on the map strikes. " + Rules
	}
	return "Move with " + KeysInWords(chosen) + ". " + Rules
}

// Rules is the guide without its first sentence.
const Rules = "Take all the loot (L, or a coin), then reach the exit (X, or a door). " +
	"The clock starts with your first step, and each loot adds 5 seconds. Par is the fewest steps that can do it.\n" +
	"Enemies (E) hide on the paths. One that you walk into holds you, and takes a health each second until you strike."

var keys = struct{ strike, pause, giveUp action.Action }{
	strike: view.Key("space", "strike", " ").As(action.Primary),
	pause:  view.Key("p", "pause", "p"),
	giveUp: view.Esc("give up").Risking(action.Destroys),
}

var ways = [...]action.Way{dungeon.Up: action.Up, dungeon.Left: action.Left, dungeon.Down: action.Down, dungeon.Right: action.Right}

// newStepKeys returns an action for each direction. Its key takes a step, and a tap a walk.
func newStepKeys(chosen dungeon.Keys) (steps action.List) {
	for i, way := range ways {
		d := dungeon.Direction(i)
		steps = append(steps, action.Action{Label: dungeon.Arrows.For(d), Keys: []string{chosen.For(d)}, Kind: action.Direction{Way: way, Walk: true}})
		if chosen == dungeon.Arrows { // the keypad sends digits while Num Lock is on
			steps[i].Keys = append(steps[i].Keys, [...]string{dungeon.Up: "8", dungeon.Left: "4", dungeon.Down: "2", dungeon.Right: "6"}[d])
		}
	}
	return action.Group(string(chosen.OrDefault()), "move", steps...)
}

// KeysInWords puts the keys into words.
func KeysInWords(chosen dungeon.Keys) string {
	if chosen == dungeon.Arrows {
		return "the arrow keys"
	}
	return fmt.Sprintf("%s (up), %s (left), %s (down) and %s (right)",
		chosen.For(dungeon.Up), chosen.For(dungeon.Left), chosen.For(dungeon.Down), chosen.For(dungeon.Right))
}

// movesWithAny reports whether a key would move the agent under some choice of keys.
func movesWithAny(msg tea.KeyMsg) bool {
	return slices.ContainsFunc(dungeon.AllKeys(), func(other dungeon.Keys) bool { return newStepKeys(other).Matches(msg) })
}

func qMoves(chosen dungeon.Keys) bool {
	return newStepKeys(chosen).Matches(view.Press(view.QuitKey.Keys[0]))
}

// Input returns the view.Input for a view next to a run. A key that moves may still be
// held there, so q must not quit if it is one.
func Input(chosen dungeon.Keys) view.Input {
	if qMoves(chosen) {
		return view.Steering
	}
	return view.Commands
}
