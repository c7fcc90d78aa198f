package run

import (
	"strings"

	"github.com/charmbracelet/lipgloss"

	"roshambo/internal/game/dungeon"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
)

// squareWidth makes a square square, in cells that are twice as high as wide.
const squareWidth = 2

// window is the part of a map that is in sight.
type window struct {
	From, Size dungeon.Point
	scale      int
}

// windowAround returns the window on a game that fills room best. A map that is too
// large scrolls to keep the agent in the middle.
func windowAround(game *dungeon.Game, room layout.Size) window {
	const largestScale = 3
	whole, agent := game.Level().Size(), game.Agent()
	across := room.Width / squareWidth
	size := dungeon.Point{X: min(whole.X, across), Y: min(whole.Y, room.Height)}
	centre := func(on, part, of int) int { return max(0, min(on-part/2, of-part)) }
	return window{
		From: dungeon.Point{X: centre(agent.X, size.X, whole.X), Y: centre(agent.Y, size.Y, whole.Y)}, Size: size,
		scale: max(1, min(across/whole.X, room.Height/whole.Y, largestScale)),
	}
}

// Map draws what the player sees of a game, as large as fits in room.
func Map(t *theme.Theme, game *dungeon.Game, room layout.Size) layout.Block {
	return windowAround(game, room).Draw(t, game)
}

// Draw draws what the player sees through the window.
func (w window) Draw(t *theme.Theme, game *dungeon.Game) layout.Block {
	var picture layout.Block
	stretches := map[stretch][]string{} // styling is the cost, and a map repeats itself
	lines := make([]strings.Builder, w.scale)
	for y := w.From.Y; y < w.From.Y+w.Size.Y; y++ {
		for x, end := w.From.X, w.From.X+w.Size.X; x < end; {
			s := stretch{square: game.See(dungeon.Point{X: x, Y: y})}
			for ; x < end && game.See(dungeon.Point{X: x, Y: y}) == s.square; x++ {
				s.count++
			}
			if stretches[s] == nil {
				stretches[s] = s.draw(t, w.scale)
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
	return picture
}

// stretch is equal squares side by side.
type stretch struct {
	square dungeon.Square
	count  int
}

func (s stretch) draw(t *theme.Theme, scale int) []string {
	var style lipgloss.Style
	sign, fill := string(s.square), " "
	switch s.square {
	case dungeon.Wall:
		if style, sign = t.Ink(theme.Wall), "█"; !t.Coloured() {
			sign = "▒" // or the agent would look like one more wall
		}
		fill = sign
	case dungeon.Path:
		style, sign = t.Muted, "·"
	case dungeon.Agent:
		style = t.Selected
	case dungeon.Loot:
		style = t.On(theme.TileInk, theme.Treasure)
	case dungeon.Exit:
		style = t.Good.Reverse(t.Coloured())
	case dungeon.Enemy:
		style = t.Bad.Reverse(true)
	}
	lines := make([]string, scale)
	for i := range lines {
		middle := fill
		if i == (scale-1)/2 {
			middle = sign
		}
		lines[i] = style.Render(strings.Repeat(strings.Repeat(fill, scale-1)+middle+strings.Repeat(fill, scale), s.count))
	}
	return lines
}

// Beyond returns an arrow for each side of the window past which the agent has to go.
func (w window) Beyond(game *dungeon.Game) (arrows string) {
	var sides [4]bool
	for goal := range game.Goals() {
		x, y := goal.X-w.From.X, goal.Y-w.From.Y
		for side, past := range [...]bool{x < 0, y < 0, y >= w.Size.Y, x >= w.Size.X} {
			sides[side] = sides[side] || past
		}
	}
	for side, arrow := range [...]string{"←", "↑", "↓", "→"} {
		if sides[side] {
			arrows += " " + arrow
		}
	}
	return arrows
}

// Sketch draws a level at half the size, cut to room. In ASCII there is no such size.
func Sketch(t *theme.Theme, level *dungeon.Level, room layout.Size) layout.Block {
	if t.ASCII {
		return layout.Block{}
	}
	game, size := dungeon.NewGame(level), level.Size()
	rows := make([]string, min((size.Y+1)/2, room.Height)*2)
	for y := range rows {
		row := make([]byte, min(size.X, room.Width))
		for x := range row {
			if row[x] = byte(game.See(dungeon.Point{X: x, Y: y})); y == size.Y || !t.Coloured() && row[x] != byte(dungeon.Wall) {
				row[x] = theme.Clear
			}
		}
		rows[y] = string(row)
	}
	return t.Pixels(rows, 1, map[byte]theme.Colour{
		byte(dungeon.Wall): theme.Wall, byte(dungeon.Loot): theme.Treasure, byte(dungeon.Exit): theme.Door, byte(dungeon.Agent): theme.Hero,
	})
}
