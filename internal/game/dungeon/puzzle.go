package dungeon

import "math/rand/v2"

const (
	puzzleDepth = 5   // gives 27 by 13 squares, which the smallest window shows whole
	puzzlePace  = 600 // milliseconds a step: a wrong turn should cost steps, not the only try
)

// Puzzle generates a level of middling size for a single try. Planning pays on
// it, since going to the nearest loot each time misses par; and par is fair,
// since its route meets few enemies and has time for them.
func Puzzle(dice *rand.Rand) *Level {
	for {
		level, nearestFirst := generate(puzzleDepth, dice)
		if route := level.Route(); len(route) < len(nearestFirst) && level.enemiesOn(route) <= enemiesOnRoute {
			level.Time = max(level.timeFor(route, puzzlePace), level.timeFor(nearestFirst, puzzlePace))
			return level
		}
	}
}

func (l *Level) enemiesOn(route []Direction) int {
	met, at := map[Point]bool{}, l.start
	for _, d := range route {
		if at = at.step(d); l.at(at) == Enemy {
			met[at] = true
		}
	}
	return len(met)
}
