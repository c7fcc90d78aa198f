package dungeon

// WalkingSpeed is the steps a second of a walk. That is about as fast as fingers tap a key, and
// far slower than one that is held.
const WalkingSpeed = 8

// Walk takes one step of a walk, and returns the square that it met. A walk follows its corridor round
// the bends, so next is the way on. It ends at a junction, a dead end, loot or an enemy: at every
// square where a shortest route has a choice. It goes only by what the player can see.
func (g *Game) Walk(heading Direction) (met Square, next Direction, goesOn bool) {
	from := g.agent
	met = g.Step(heading)
	if g.agent == from || met == Loot || g.ending != None {
		return met, heading, false
	}
	ways := 0
	for d := range Direction(len(offsets)) {
		if to := g.agent.step(d); to != from && g.now.at(to) != Wall {
			next, ways = d, ways+1
		}
	}
	return met, next, ways == 1
}
