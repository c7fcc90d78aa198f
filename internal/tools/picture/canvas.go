package main

import (
	"cmp"
	"fmt"
	"html"
	"strings"

	"roshambo/internal/terminal/cells"
)

const cellWidth, cellHeight, margin = 9, 18, 12

// canvas has a terminal's two default colours.
type canvas map[cells.Colour]cells.Colour

// row returns the SVG of one line of a screen.
func (c canvas) row(line string, y int) string {
	var shapes, texts strings.Builder
	left, top := margin, margin+y*cellHeight
	for run := range cells.Runs(line) {
		ink, paper, width := cmp.Or(c[run.Style.Ink], run.Style.Ink), cmp.Or(c[run.Style.Paper], run.Style.Paper), run.Width*cellWidth
		if run.Style.Paper != cells.Paper {
			fmt.Fprintf(&shapes, `<rect x="%d" y="%d" width="%d" height="%d" fill="%s"/>`, left, top, width, cellHeight, paper)
		}
		if shape, isShape := cells.Shapes[run.Text]; isShape {
			step := cellWidth
			if shape.Band {
				step = width
			}
			for x := left; x < left+width; x += step {
				fmt.Fprintf(&shapes, `<path transform="matrix(%g 0 0 %g %d %d)" d="%s" fill="%s" opacity="%g"/>`,
					float64(step)/cells.Width, float64(cellHeight)/cells.Height, x, top, shape.Path, ink, shape.Opacity)
			}
		} else if !run.Repeats() {
			weight := map[bool]string{true: ` font-weight="bold"`}[run.Style.Bold]
			fmt.Fprintf(&texts, `<text x="%d" y="%d" fill="%s"%s>%s</text>`, left, top+14, ink, weight, html.EscapeString(run.Text))
		}
		left += width
	}
	return shapes.String() + texts.String()
}
