package theme

import (
	"strings"

	"github.com/muesli/termenv"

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
// code is worked out once, where a lipgloss style would do it for every run.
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
		line.WriteString(b.paint(strings.Repeat(sign, (end-start)*scale), ink, ground))
	}
	return line.String()
}

func (b brush) paint(run string, ink, ground byte) string {
	if ink == Clear || !b.theme.Coloured() {
		return run
	}
	codes := b.code(coat{pixel: ink})
	if ground != Clear {
		codes += ";" + b.code(coat{pixel: ground, ground: true})
	}
	return termenv.CSI + codes + "m" + run + termenv.CSI + termenv.ResetSeq + "m"
}

func (b brush) code(c coat) string {
	code, known := b.codes[c]
	if !known {
		if colour := b.theme.Profile.Color(b.theme.spell(b.palette[c.pixel])); colour != nil {
			code = colour.Sequence(c.ground)
		}
		b.codes[c] = code
	}
	return code
}
