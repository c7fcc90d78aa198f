// Picture turns a captured terminal screen (tmux capture-pane -e -p) on
// standard input into an SVG on standard output. Several screens with form
// feeds between them make an animated one.
package main

import (
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"slices"
	"strings"
	"time"

	"roshambo/internal/terminal/cells"

	"github.com/charmbracelet/x/cellbuf"
)

func main() {
	width := flag.Int("width", 80, "columns")
	height := flag.Int("height", 24, "rows")
	light := flag.Bool("light", false, "draw on a light background")
	pace := flag.Duration("pace", 100*time.Millisecond, "how long each of several screens lasts")
	flag.Parse()

	input, err := io.ReadAll(os.Stdin)
	if err != nil {
		log.Fatal(err)
	}
	c := canvas{cells.Ink: "#e4e2ee", cells.Paper: "#16141f"}
	if *light {
		c = canvas{cells.Ink: "#22202c", cells.Paper: "#fdfcf8"}
	}
	var f film
	for screen := range strings.SplitSeq(string(input), "\f") {
		buffer, rows := cellbuf.NewBuffer(*width, *height), make([]string, *height)
		cellbuf.SetContent(buffer, strings.TrimSuffix(screen, "\n"))
		for y := range rows {
			_, line := cellbuf.RenderLine(buffer, y) // tmux lets a style run on into the next line
			rows[y] = c.row(line, y)
		}
		f = append(f, rows)
	}
	fmt.Printf(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d">
<rect width="100%%" height="100%%" rx="8" fill="%s"/>
<g shape-rendering="crispEdges" font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="15">
%s</g>
</svg>
`, *width*cellWidth+2*margin, *height*cellHeight+2*margin, c[cells.Paper], f.draw(*pace))
}

// film is screens in order, each as its rows.
type film [][]string

// draw holds each different row once, and shows it in the screens that have it.
// A viewer that does not animate shows the last.
func (f film) draw(pace time.Duration) string {
	var svg strings.Builder
	drawn := map[string]bool{"": true}
	for _, rows := range f {
		for y, row := range rows {
			if drawn[row] {
				continue
			}
			drawn[row] = true
			shown := make([]string, len(f))
			for i := range f {
				shown[i] = map[bool]string{true: "1", false: "0"}[f[i][y] == row]
			}
			if slices.Contains(shown, "0") {
				row = fmt.Sprintf(`<g opacity="%s"><animate attributeName="opacity" calcMode="discrete" values="%s" dur="%gs" repeatCount="indefinite"/>%s</g>`,
					shown[len(f)-1], strings.Join(shown, ";"), (time.Duration(len(f)) * pace).Seconds(), row)
			}
			fmt.Fprintln(&svg, row)
		}
	}
	return svg.String()
}
