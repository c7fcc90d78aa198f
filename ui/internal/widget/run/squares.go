package run

import (
	"strings"

	"roshambo/assets"
	"roshambo/internal/game/dungeon"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
)

// palettes has the colours of each square's picture.
var palettes = map[dungeon.Square]map[byte]theme.Colour{
	dungeon.Wall:  {'#': theme.Wall, '=': theme.Mortar},
	dungeon.Path:  {'#': theme.Floor},
	dungeon.Agent: {'#': theme.Hero, '=': theme.Skin},
	dungeon.Loot:  {'#': theme.Treasure, '=': theme.SkinFold, '+': theme.Gleam},
	dungeon.Exit:  {'#': theme.Door, '+': theme.Doorway},
	dungeon.Enemy: {'#': theme.Enemy, '=': theme.Gleam, '+': theme.TileInk},
}

// LargestScale is the most lines that a square takes.
const LargestScale = 3

// Square draws a square that is scale lines high: as a picture if it has room
// for one, and otherwise as its sign.
func Square(t *theme.Theme, square dungeon.Square, scale int) layout.Block {
	// Without colour a solid wall would swallow its neighbours, and a small enemy look like the agent.
	needsColour := square == dungeon.Wall || square == dungeon.Enemy && scale < LargestScale
	if scale == 1 || t.ASCII || needsColour && !t.Coloured() {
		return sign(t, square, scale)
	}
	return picture(t, squarePixels(square, scale), palettes[square])
}

func squarePixels(square dungeon.Square, scale int) []string {
	sheet := assets.SmallSquares()
	if scale == LargestScale {
		sheet = assets.LargeSquares()
	}
	return map[dungeon.Square][]string{
		dungeon.Wall: sheet.Wall, dungeon.Path: sheet.Path, dungeon.Agent: sheet.Agent,
		dungeon.Loot: sheet.Loot, dungeon.Exit: sheet.Exit, dungeon.Enemy: sheet.Enemy,
	}[square]
}

// picture draws pixels of the signs #, = and +, of which the last is a gap where there is no colour.
func picture(t *theme.Theme, rows []string, palette map[byte]theme.Colour) layout.Block {
	if !t.Coloured() {
		rows = strings.Fields(strings.NewReplacer("+", ".", "=", "#").Replace(strings.Join(rows, " ")))
	}
	return t.Pixels(rows, 1, palette)
}

func sign(t *theme.Theme, square dungeon.Square, scale int) layout.Block {
	var style theme.Style
	sign, fill := string(square), " "
	switch square {
	case dungeon.Wall:
		style, sign = t.Ink(theme.Wall), "█"
		if !t.Coloured() {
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
		lines[i] = style.Render(strings.Repeat(fill, scale-1) + middle + strings.Repeat(fill, scale))
	}
	return layout.Block{Lines: lines}
}
