package run

import (
	"strings"

	"github.com/charmbracelet/x/ansi"

	"roshambo/internal/game/dungeon"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
)

// squareWidth makes a square square, in cells that are twice as high as wide.
const squareWidth = 2

// viewport is the part of a map that is in sight.
type viewport struct {
	From, Size dungeon.Point
	whole      dungeon.Point
	scale      int
	lattice    *lattice // nil unless the map is drawn with thin walls
	slim       bool     // every other column is one cell wide
}

// newViewport returns the viewport on a game that fills room best. A map that is too
// large scrolls to keep the agent in the middle.
func newViewport(t *theme.Theme, game *dungeon.Game, room layout.Size) viewport {
	whole, agent := game.Level().Size(), game.Agent()
	across := room.Width / squareWidth
	size := dungeon.Point{X: min(whole.X, across), Y: min(whole.Y, room.Height)}
	centre := func(on, part, of int) int { return max(0, min(on-part/2, of-part)) }
	v := viewport{
		From: dungeon.Point{X: centre(agent.X, size.X, whole.X), Y: centre(agent.Y, size.Y, whole.Y)}, Size: size, whole: whole,
		scale: max(1, min(across/whole.X, room.Height/whole.Y, LargestScale)),
	}
	if size.X < whole.X && whole.X+whole.X/2 <= room.Width && whole.Y <= room.Height {
		return viewport{Size: whole, whole: whole, scale: 1, slim: true}
	}
	// Without colour, thin walls and pictures would run into one another.
	if v.scale == 1 && t.Coloured() && !t.ASCII {
		v.lattice = fitLattice(game, room)
	}
	return v
}

// Map draws what the player sees of a game, as large as fits in room.
func Map(t *theme.Theme, game *dungeon.Game, room layout.Size) layout.Block {
	return newViewport(t, game, room).draw(t, game)
}

func (v viewport) hasPictures(t *theme.Theme) bool {
	return v.lattice != nil || v.scale > 1 && !t.ASCII
}

// edge returns the arrow that stands in place of a square where the viewport cuts
// the map off, or "".
func (v viewport) edge(p dungeon.Point) string {
	last := dungeon.Point{X: v.From.X + v.Size.X - 1, Y: v.From.Y + v.Size.Y - 1}
	switch {
	case p.X <= v.From.X && v.From.X > 0:
		return "←"
	case p.X >= last.X && last.X < v.whole.X-1:
		return "→"
	case p.Y <= v.From.Y && v.From.Y > 0:
		return "↑"
	case p.Y >= last.Y && last.Y < v.whole.Y-1:
		return "↓"
	default:
		return ""
	}
}

// look is all that decides how a square is drawn.
type look struct {
	square dungeon.Square
	edge   string
	inner  bool // a path that is not at the level's border, where it would have no wall beside it
}

func (v viewport) look(game *dungeon.Game, p dungeon.Point) look {
	square := game.See(p)
	return look{square, v.edge(p), square == dungeon.Path && p.X > 0 && p.Y > 0 && p.X < v.whole.X-1 && p.Y < v.whole.Y-1}
}

// stretch is squares side by side that look the same.
type stretch struct {
	look
	count int
}

func (v viewport) draw(t *theme.Theme, game *dungeon.Game) layout.Block {
	if v.lattice != nil {
		return v.lattice.draw(t, game)
	}
	if v.slim {
		return v.drawSlim(t, game)
	}
	var picture layout.Block
	stretches := map[stretch][]string{} // caches, since styling is slow and a map repeats itself
	squares := map[look][]string{}
	lines := make([]strings.Builder, v.scale)
	for y := v.From.Y; y < v.From.Y+v.Size.Y; y++ {
		for x, end := v.From.X, v.From.X+v.Size.X; x < end; {
			s := stretch{look: v.look(game, dungeon.Point{X: x, Y: y})}
			for ; x < end && v.look(game, dungeon.Point{X: x, Y: y}) == s.look; x++ {
				s.count++
			}
			if squares[s.look] == nil {
				squares[s.look] = s.draw(t, v.scale)
			}
			if stretches[s] == nil {
				stretches[s] = repeat(squares[s.look], s.count)
			}
			for i := range lines {
				lines[i].WriteString(stretches[s][i])
			}
		}
		for i := range lines {
			picture.Lines = append(picture.Lines, lines[i].String())
			lines[i].Reset()
		}
	}
	return picture.AsPicture()
}

// drawSlim halves the even columns, which in a generated maze have only walls and the gaps in them.
func (v viewport) drawSlim(t *theme.Theme, game *dungeon.Game) (picture layout.Block) {
	squares := map[look][2]string{}
	for y := range v.whole.Y {
		var line strings.Builder
		for x := range v.whole.X {
			l := v.look(game, dungeon.Point{X: x, Y: y})
			if _, known := squares[l]; !known {
				whole := l.draw(t, 1)[0]
				half := ansi.Truncate(whole, 1, "")
				if l.inner { // its dot would crowd the next one
					half = " "
				}
				squares[l] = [2]string{half, whole}
			}
			line.WriteString(squares[l][x%2])
		}
		picture.Lines = append(picture.Lines, line.String())
	}
	return picture.AsPicture()
}

// draw fades a wall at the viewport's edge, and puts an arrow on a corridor there. Only a map
// at scale 1 is ever cut off.
func (l look) draw(t *theme.Theme, scale int) []string {
	switch {
	case l.edge == "" && l.inner && t.ASCII && scale == 1: // among walls of #, dots would hide the corridors and the loot
		return []string{"  "}
	case l.edge == "":
		return Square(t, l.square, scale).Lines
	case l.square == dungeon.Wall && t.ASCII:
		return []string{"::"}
	case l.square == dungeon.Wall:
		return []string{t.Ink(theme.Wall).Render("░░")}
	default:
		return []string{t.Strong.Render(l.edge + " ")}
	}
}

// repeat puts copies of a square side by side. A line with one style gets its escape code
// only once, since the code is longer than the square.
func repeat(lines []string, count int) []string {
	repeated := make([]string, len(lines))
	for i, line := range lines {
		text := ansi.Strip(line)
		if before, after, plain := strings.Cut(line, text); plain {
			repeated[i] = before + strings.Repeat(text, count) + after
		} else {
			repeated[i] = strings.Repeat(line, count)
		}
	}
	return repeated
}

// offScreenArrows returns an arrow for each side of the viewport beyond which a goal lies.
func (v viewport) offScreenArrows(game *dungeon.Game) (arrows string) {
	sides := map[string]bool{}
	for goal := range game.Goals() {
		sides[v.edge(goal)] = true
	}
	for _, arrow := range [...]string{"←", "↑", "↓", "→"} {
		if sides[arrow] {
			arrows += " " + arrow
		}
	}
	return arrows
}

// Sketch draws a level at half the size, cut to room, where it fades. It cannot be drawn in ASCII.
func Sketch(t *theme.Theme, level *dungeon.Level, room layout.Size) layout.Block {
	game, size := dungeon.NewGame(level), level.Size()
	rows := make([]string, min((size.Y+1)/2, room.Height)*2)
	for y := range rows {
		row := make([]byte, min(size.X, room.Width))
		for x := range row {
			row[x] = byte(game.See(dungeon.Point{X: x, Y: y}))
			if y == size.Y || !t.Coloured() && row[x] != byte(dungeon.Wall) {
				row[x] = theme.Clear
			}
		}
		rows[y] = string(row)
	}
	sketch := t.Pixels(rows, 1, map[byte]theme.Colour{
		byte(dungeon.Wall): theme.Wall, byte(dungeon.Loot): theme.Treasure, byte(dungeon.Exit): theme.Door, byte(dungeon.Agent): theme.Hero,
	})
	fade := t.Ink(theme.Wall).Render
	if size.X > room.Width {
		for i, line := range sketch.Lines {
			sketch.Lines[i] = layout.Overlay(line, fade("░"), room.Width-1)
		}
	}
	if size.Y > len(rows) {
		sketch.Lines[len(sketch.Lines)-1] = fade(strings.Repeat("░", sketch.Width()))
	}
	return sketch
}
