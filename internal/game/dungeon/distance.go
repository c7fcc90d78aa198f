package dungeon

import "slices"

const unreached = -1

// distances returns, by index, the steps from a place to each other one.
// Enemies are no obstacle, since they can be removed. Par needs this for each
// loot, so it steps by index, which is quicker than by Point.
func (g grid) distances(from Point) []int {
	distance := slices.Repeat([]int{unreached}, len(g.squares))
	queue := make([]int32, 0, len(g.squares))
	reach := func(i, far int) {
		if uint(i) < uint(len(distance)) && distance[i] == unreached && g.squares[i] != Wall {
			distance[i], queue = far, append(queue, int32(i))
		}
	}
	reach(g.index(from), 0)
	for done := 0; done < len(queue); done++ {
		i, x := int(queue[done]), int(queue[done]%int32(g.width))
		far := distance[i] + 1
		reach(i-g.width, far)
		reach(i+g.width, far)
		if x > 0 {
			reach(i-1, far)
		}
		if x < g.width-1 {
			reach(i+1, far)
		}
	}
	return distance
}

// walk returns a shortest way from a place to the one whose distances are given.
func (g grid) walk(from Point, distance []int) (route []Direction) {
	for d := Up; distance[g.index(from)] > 0; d = (d + 1) % Direction(len(offsets)) {
		if next := from.step(d); g.at(next) != Wall && distance[g.index(next)] < distance[g.index(from)] {
			from, route = next, append(route, d)
		}
	}
	return route
}
