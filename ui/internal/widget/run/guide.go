package run

import "roshambo/internal/game/dungeon"

// Guide returns the paragraphs that say how to play.
func Guide(chosen dungeon.Keys) string { return "Move with " + KeysInWords(chosen) + ". " + Rules }

// Rules is the guide without its first sentence, which names the keys.
const Rules = "Take all the loot (L, or a coin), then reach the exit (X, or a door). " +
	"The clock starts with your first step, and each loot adds 5 seconds. Par is the fewest steps that can do it.\n" +
	"Enemies (E) hide on the paths. One that you walk into holds you, and takes a health each second until you press space."
