package web

import (
	"fmt"
	"html/template"
	"maps"
	"slices"
	"strings"

	"roshambo/assets"
	"roshambo/internal/text/qrcode"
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

// lettersArt draws a word in the colours of a sunrise, as the screens draw the game's name.
func lettersArt(word string) template.HTML {
	rows := make([]string, len(assets.Letter('a')))
	for _, letter := range []byte(word) {
		for y, row := range assets.Letter(letter) {
			rows[y] += strings.ReplaceAll(row, "#", "###=+"[y:y+1]) + "."
		}
	}
	return pixelArt("letters", rows, map[byte]string{'#': "skin", '=': "fold", '+': "ember"})
}

// emblems are the pictures of the season, the cups and the daily's parts, by name.
func emblems() map[string]template.HTML {
	board, _ := assets.DailyPart("board")
	maze, _ := assets.DailyPart("maze")
	return map[string]template.HTML{
		"crown":  pixelArt("emblem", assets.Face("crown").Pixels, map[byte]string{'#': "skin", '=': "fold", '-': "wood", '*': "gleam", 'o': "ember", '+': "cuff"}),
		"trophy": pixelArt("emblem", assets.Trophy().Pixels, map[byte]string{'#': "skin", '=': "fold", '*': "gleam", 'o': "wood"}),
		"board":  pixelArt("hand", board, map[byte]string{'#': "skin", '+': "print", '=': "cuff", '*': "on-cuff"}),
		"maze":   pixelArt("hand", maze, map[byte]string{'#': "wall", '=': "cuff", '*': "skin", 'o': "door"}),
	}
}

// qrArt draws an address as a QR code. The style sheet gives it its white ground.
func qrArt(address string) template.HTML {
	rows := qrcode.Pixels(address)
	if len(rows) == 0 {
		return ""
	}
	return pixelArt("qr", rows[:len(rows[0])], map[byte]string{qrcode.Dark: "print"})
}
