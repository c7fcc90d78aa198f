// Picture turns a captured terminal screen (tmux capture-pane -e -p) on
// standard input into an SVG on standard output.
package main

import (
	"flag"
	"fmt"
	"html"
	"image/color"
	"io"
	"log"
	"os"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/cellbuf"
)

const cellWidth, cellHeight, margin = 9, 18, 12

func main() {
	width := flag.Int("width", 80, "columns")
	height := flag.Int("height", 24, "rows")
	light := flag.Bool("light", false, "draw on a light background")
	flag.Parse()

	screen, err := io.ReadAll(os.Stdin)
	if err != nil {
		log.Fatal(err)
	}
	cells := cellbuf.NewBuffer(*width, *height)
	cellbuf.SetContent(cells, strings.TrimSuffix(string(screen), "\n"))
	c := canvas{ink: "#e4e2ee", paper: "#16141f"}
	if *light {
		c = canvas{ink: "#22202c", paper: "#fdfcf8"}
	}
	fmt.Print(c.draw(cells))
}

type canvas struct {
	ink, paper    string
	shapes, texts []string
}

func (c *canvas) draw(cells *cellbuf.Buffer) string {
	for y := range cells.Height() {
		for x := 0; x < cells.Width(); {
			x += c.run(cells, x, y)
		}
	}
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d">
<rect width="100%%" height="100%%" rx="8" fill="%s"/>
<g shape-rendering="crispEdges">%s</g>
<g font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="15">%s</g>
</svg>
`, cells.Width()*cellWidth+2*margin, cells.Height()*cellHeight+2*margin, c.paper,
		strings.Join(c.shapes, ""), strings.Join(c.texts, ""))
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
