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
	brush := brush{theme: t, palette: palette, codes: map[coat]string{}}
	picture := layout.Block{Lines: make([]string, len(rows)*scale/2)}
	for y := range picture.Lines {
		picture.Lines[y] = brush.line(rows[2*y/scale], rows[(2*y+1)/scale], scale)
	}
	return picture
}

// brush paints one picture. That has a hundred runs of a few colours, so each colour's
// code is worked out once.
type brush struct {
	theme   *Theme
	palette map[byte]Colour
	codes   map[coat]string
}

type coat struct {
	pixel  byte
	ground bool
}

func (b brush) line(upper, lower string, scale int) string {
	var line strings.Builder
	for start, end := 0, 0; start < len(upper); start = end {
		top, bottom := upper[start], lower[start]
		for end < len(upper) && upper[end] == top && lower[end] == bottom {
			end++
		}
		sign, ink, ground := "▀", top, bottom
		switch {
		case top == Clear && bottom == Clear:
			sign = " "
		case top == Clear:
			sign, ink, ground = "▄", bottom, Clear
		case top == bottom:
			sign, ground = "█", Clear
		}
		style := Style{ink: b.code(coat{pixel: ink}), ground: b.code(coat{pixel: ground, ground: true})}
		line.WriteString(style.Render(strings.Repeat(sign, (end-start)*scale)))
	}
	return line.String()
}

func (b brush) code(c coat) string {
	code, known := b.codes[c]
	if !known && c.pixel != Clear {
		code = b.theme.code(b.palette[c.pixel], c.ground)
		b.codes[c] = code
	}
	return code
}
