// Package catalog is the list of games. A new game adds one line here, and one to the list of tabs.
package catalog

import (
	"roshambo/internal/arcade"
	"roshambo/internal/arcade/dailies"
	"roshambo/internal/arcade/duels"
	"roshambo/internal/arcade/dungeonplay"
	"roshambo/internal/arcade/ladderplay"
	"roshambo/internal/arcade/quabbleplay"
	"roshambo/internal/arcade/rpsplay"
	"roshambo/internal/arcade/seasons"
)

// Games returns every game, in the order in which they are shown.
func Games() []*arcade.Game {
	return []*arcade.Game{
		rpsplay.Game,
		ladderplay.Game,
		dailies.Game,
		quabbleplay.Game,
		dungeonplay.Game,
		duels.Game,
		seasons.Game,
	}
}
