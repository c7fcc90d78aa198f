package theme

import (
	"strings"

	"roshambo/ui/internal/layout"
)

// Clear is the pixel that is not painted.
const Clear = '.'

// Pixels draws an even number of rows as half blocks, so that a pixel is
// square. Each becomes scale by scale of them.
func (t *Theme) Pixels(rows []string, scale int, palette map[byte]Colour) layout.Block {
	picture := layout.Block{Lines: make([]string, len(rows)*scale/2)}
	for y := range picture.Lines {
		picture.Lines[y] = t.pixelLine(rows[2*y/scale], rows[(2*y+1)/scale], scale, palette)
	}
	return picture
}

func (t *Theme) pixelLine(upper, lower string, scale int, palette map[byte]Colour) string {
	var line strings.Builder
	for start, end := 0, 0; start < len(upper); start = end {
		top, bottom := upper[start], lower[start]
		for end < len(upper) && upper[end] == top && lower[end] == bottom {
			end++
		}
		style, sign := t.Ink(palette[top]), "▀"
		switch {
		case top == Clear && bottom == Clear:
			style, sign = t.Plain, " "
		case top == Clear:
			style, sign = t.Ink(palette[bottom]), "▄"
		case top == bottom:
			sign = "█"
		case bottom != Clear:
			style = style.Background(t.paint(palette[bottom]))
		}
		line.WriteString(style.Render(strings.Repeat(sign, (end-start)*scale)))
	}
	return line.String()
}
