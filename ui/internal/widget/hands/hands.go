// Package hands draws rock, paper and scissors.
package hands

import (
	"slices"
	"strings"

	"roshambo/assets"
	"roshambo/rps"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
)

// The size of a hand at scale 1, in cells.
const (
	Width  = 15
	Height = 7
)

// Hand is a picture of a move.
type Hand struct {
	Move  rps.Move
	Rival bool // mirrored, and of steel
	Scale int
}

// Scale returns the largest scale at which count hands fit side by side in room.
func Scale(room layout.Size, count int) int {
	const largest = 3
	return max(1, min(room.Width/count/Width, room.Height/Height, largest))
}

// Draw returns the picture, Width by Height times the scale.
func (h Hand) Draw(t *theme.Theme) layout.Block {
	pixels, ascii := assets.Hand(h.Move)
	size := layout.Size{Width: Width * h.Scale, Height: Height * h.Scale}
	if t.ASCII {
		drawing := layout.Text(strings.TrimSuffix(ascii, "\n"))
		return layout.Page(size, drawing).Framed(size, "", "")
	}
	if !t.Coloured() { // creases show as gaps
		pixels = strings.NewReplacer("+", ".", "=", "#").Replace(pixels)
	}
	rows := strings.Fields(pixels)
	if !h.Rival {
		return t.Pixels(rows, h.Scale, skin)
	}
	for i := range rows {
		mirrored := []byte(rows[i])
		slices.Reverse(mirrored)
		rows[i] = string(mirrored)
	}
	return t.Pixels(rows, h.Scale, steel)
}

var (
	skin  = map[byte]theme.Colour{'#': theme.Skin, '+': theme.SkinFold, '=': theme.Cuff}
	steel = map[byte]theme.Colour{'#': theme.Steel, '+': theme.SteelFold, '=': theme.RivalCuff}
)
