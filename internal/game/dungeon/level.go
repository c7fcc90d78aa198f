// Package dungeon holds the rules of the timed maze: collect all the loot and
// reach the exit. It has no clock; a tick is an input, like a key.
package dungeon

import (
	"iter"
	"sync"
)

// Square is what one place of a map holds. Its value is its sign in a level file.
type Square byte

// The squares.
const (
	Wall  Square = '#'
	Path  Square = '.'
	Agent Square = '@'
	Exit  Square = 'X'
	Loot  Square = 'L'
	Enemy Square = 'E'
)

// Point is a place on a map, counted from its top left corner.
type Point struct{ X, Y int }

// Direction is one of the four ways to step.
type Direction int

// The directions.
const (
	Up Direction = iota
	Left
	Down
	Right
)

var offsets = [...]Point{Up: {0, -1}, Left: {-1, 0}, Down: {0, 1}, Right: {1, 0}}

func (p Point) step(d Direction) Point { return Point{p.X + offsets[d].X, p.Y + offsets[d].Y} }

// Level is a playable map. It never changes.
type Level struct {
	Name string // may be empty
	Time int    // seconds at the start

	grid
	start Point

	solved sync.Once
	route  []Direction // a shortest one, once solved
}

// grid is a rectangle of squares, with wall all around it.
type grid struct {
	width, height int
	squares       []Square
}

func walls(width, height int) grid {
	g := grid{width, height, make([]Square, width*height)}
	for i := range g.squares {
		g.squares[i] = Wall
	}
	return g
}

// Size returns the width and the height in squares.
func (g grid) Size() Point { return Point{g.width, g.height} }

func (g grid) index(p Point) int { return p.Y*g.width + p.X }

func (g grid) at(p Point) Square {
	if p.X < 0 || p.Y < 0 || p.X >= g.width || p.Y >= g.height {
		return Wall
	}
	return g.squares[g.index(p)]
}

func (g grid) set(p Point, s Square) { g.squares[g.index(p)] = s }

// all yields the places that hold a square, in reading order.
func (g grid) all(wanted Square) iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for i, s := range g.squares {
			if s == wanted && !yield(Point{i % g.width, i / g.width}) {
				return
			}
		}
	}
}

// Loot returns how much loot there is.
func (g grid) Loot() (count int) {
	for range g.all(Loot) {
		count++
	}
	return count
}
