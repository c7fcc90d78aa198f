package main

import (
	"fmt"
	"html"
	"image/color"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/cellbuf"
)

const cellWidth, cellHeight, margin = 9, 18, 12

// canvas draws cells in the colours of a terminal.
type canvas struct {
	ink, paper    string
	shapes, texts []string
}

// row returns the SVG of one line of a screen.
func (c canvas) row(cells *cellbuf.Buffer, y int) string {
	for x := 0; x < cells.Width(); {
		x += c.run(cells, x, y)
	}
	return strings.Join(c.shapes, "") + strings.Join(c.texts, "")
}

// run draws the equal cells that start at x, y and returns how many there are.
func (c *canvas) run(cells *cellbuf.Buffer, x, y int) int {
	cell, count := cells.Cell(x, y), 1
	for x+count < cells.Width() && cells.Cell(x+count, y).Equal(cell) {
		count++
	}
	ink, paper := hex(cell.Style.Fg, c.ink), hex(cell.Style.Bg, c.paper)
	if cell.Style.Attrs&cellbuf.ReverseAttr != 0 {
		ink, paper = paper, ink
	}
	left, top := margin+x*cellWidth, margin+y*cellHeight
	band := func(from, height int, fill string) {
		c.shapes = append(c.shapes, fmt.Sprintf(`<rect x="%d" y="%d" width="%d" height="%d" fill="%s"/>`,
			left, top+from, count*cell.Width*cellWidth, height, fill))
	}
	if paper != c.paper {
		band(0, cellHeight, paper)
	}
	switch sign := cell.String(); sign { // terminals draw blocks without the font, too
	case " ", "":
	case "█":
		band(0, cellHeight, ink)
	case "▀":
		band(0, cellHeight/2, ink)
	case "▄":
		band(cellHeight/2, cellHeight/2, ink)
	default:
		weight := ""
		if cell.Style.Attrs&cellbuf.BoldAttr != 0 {
			weight = ` font-weight="bold"`
		}
		c.texts = append(c.texts, fmt.Sprintf(`<text x="%d" y="%d" fill="%s"%s>%s</text>`,
			left, top+14, ink, weight, html.EscapeString(strings.Repeat(sign, count))))
	}
	return count
}

func hex(c ansi.Color, otherwise string) string {
	if c == nil {
		return otherwise
	}
	rgb := color.RGBAModel.Convert(c).(color.RGBA)
	return fmt.Sprintf("#%02x%02x%02x", rgb.R, rgb.G, rgb.B)
}
