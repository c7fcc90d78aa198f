package web

import (
	"fmt"
	"html/template"
	"maps"
	"slices"
	"strings"

	"roshambo/assets"
	"roshambo/rps"
)

// pixelArt draws rows of pixels as an SVG. Each sign gets its class, which the style sheet colours.
func pixelArt(class string, rows []string, classes map[byte]string) template.HTML {
	var svg strings.Builder
	fmt.Fprintf(&svg, `<svg class="art %s" viewBox="0 0 %d %d" aria-hidden="true">`, class, len(rows[0]), len(rows))
	for _, sign := range slices.Sorted(maps.Keys(classes)) {
		fmt.Fprintf(&svg, `<path class="%s" d="`, classes[sign])
		for y, row := range rows {
			for x := 0; x < len(row); x++ {
				if length := len(row[x:]) - len(strings.TrimLeft(row[x:], string(sign))); length > 0 {
					fmt.Fprintf(&svg, "M%d %dh%dv1H%[1]dz", x, y, length)
					x += length
				}
			}
		}
		svg.WriteString(`"/>`)
	}
	return template.HTML(svg.String() + "</svg>") // it holds no user's text
}

func handArt(move string) (template.HTML, error) {
	parsed, err := rps.ParseMove(move)
	pixels, _ := assets.Hand(parsed)
	return pixelArt("hand", strings.Fields(pixels), map[byte]string{'#': "skin", '+': "fold", '=': "cuff"}), err
}

// logoArt draws the game's name in the colours of a sunrise, as the screens do.
func logoArt() template.HTML {
	rows := make([]string, len(assets.Letter('a')))
	for _, letter := range []byte("roshambo") {
		for y, row := range assets.Letter(letter) {
			rows[y] += strings.ReplaceAll(row, "#", "###=+"[y:y+1]) + "."
		}
	}
	return pixelArt("logo", rows, map[byte]string{'#': "skin", '=': "fold", '+': "ember"})
}
