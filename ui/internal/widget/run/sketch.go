package run

import (
	"strings"

	"roshambo/internal/game/dungeon"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
)

// Sketch draws a level at half the size, cut to room, where it fades. It cannot be drawn in ASCII.
func Sketch(t *theme.Theme, level *dungeon.Level, room layout.Size) layout.Block {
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
