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
	rows := strings.Fields(pixels)
	picture := layout.Block{Lines: make([]string, size.Height)}
	for y := range picture.Lines {
		picture.Lines[y] = h.line(t, h.row(t, rows[2*y/h.Scale]), h.row(t, rows[(2*y+1)/h.Scale]))
	}
	return picture
}

func (h Hand) row(t *theme.Theme, pixels string) []byte {
	if !t.Coloured() { // creases show as gaps
		pixels = strings.NewReplacer("+", ".", "=", "#").Replace(pixels)
	}
	row := []byte(pixels)
	if h.Rival {
		slices.Reverse(row)
	}
	return row
}

// line draws two rows of pixels as one line of half blocks.
func (h Hand) line(t *theme.Theme, upper, lower []byte) string {
	var line strings.Builder
	for start, end := 0, 0; start < len(upper); start = end {
		top, bottom := upper[start], lower[start]
		for end < len(upper) && upper[end] == top && lower[end] == bottom {
			end++
		}
		style, sign := t.Plain.Foreground(t.Paint(h.colour(top))), "▀"
		switch {
		case top == '.' && bottom == '.':
			style, sign = t.Plain, " "
		case top == '.':
			style, sign = t.Plain.Foreground(t.Paint(h.colour(bottom))), "▄"
		case top == bottom:
			sign = "█"
		case bottom != '.':
			style = style.Background(t.Paint(h.colour(bottom)))
		}
		line.WriteString(style.Render(strings.Repeat(sign, (end-start)*h.Scale)))
	}
	return line.String()
}

func (h Hand) colour(pixel byte) theme.Colour {
	skin, fold, cuff := theme.Skin, theme.SkinFold, theme.Cuff
	if h.Rival {
		skin, fold, cuff = theme.Steel, theme.SteelFold, theme.RivalCuff
	}
	switch pixel {
	case '+':
		return fold
	case '=':
		return cuff
	default:
		return skin
	}
}
