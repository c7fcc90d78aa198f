package theme

import (
	"slices"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"roshambo/assets"
	"roshambo/internal/text/qrcode"
	"roshambo/ui/internal/layout"
)

// Clear is the pixel that is not painted.
const Clear = '.'

// Pixels draws an even number of rows as half blocks, so that a pixel is
// square. The picture is enlarged by scale.
func (t *Theme) Pixels(rows []string, scale int, palette map[byte]Colour) layout.Block {
	brush := brush{theme: t, palette: palette, codes: map[pixelRole]string{}}
	picture := layout.Block{Lines: make([]string, len(rows)*scale/2)}
	for y := range picture.Lines {
		picture.Lines[y] = brush.line(rows[2*y/scale], rows[(2*y+1)/scale], scale)
	}
	return picture.AsPicture()
}

// brush paints one picture. It caches the escape codes, since a picture repeats a few colours many times.
type brush struct {
	theme   *Theme
	palette map[byte]Colour
	codes   map[pixelRole]string
}

type pixelRole struct {
	pixel      byte
	background bool
}

func (b brush) line(upper, lower string, scale int) string {
	var line strings.Builder
	for start, end := 0, 0; start < len(upper); start = end {
		top, bottom := upper[start], lower[start]
		for end < len(upper) && upper[end] == top && lower[end] == bottom {
			end++
		}
		sign, ink, background := "▀", top, bottom
		switch {
		case top == Clear && bottom == Clear:
			sign = " "
		case top == Clear:
			sign, ink, background = "▄", bottom, Clear
		case top == bottom:
			sign, background = "█", Clear
		}
		style := Style{ink: b.code(pixelRole{pixel: ink}), background: b.code(pixelRole{pixel: background, background: true})}
		line.WriteString(style.Render(strings.Repeat(sign, (end-start)*scale)))
	}
	return line.String()
}

func (b brush) code(c pixelRole) string {
	code, known := b.codes[c]
	if !known && c.pixel != Clear {
		code = b.theme.code(b.palette[c.pixel], c.background)
		b.codes[c] = code
	}
	return code
}

// Face draws a picture, at its own size times the scale.
func (t *Theme) Face(picture assets.Picture, scale int) layout.Block {
	switch {
	case t.ASCII:
		size := layout.Size{Width: len(picture.Pixels[0]) * scale, Height: len(picture.Pixels) / 2 * scale}
		return layout.Page(size, layout.Text(picture.ASCII).AsPicture()).Framed(size, "", "")
	case !t.Coloured():
		return t.Pixels(picture.Plain, scale, nil)
	}
	convert := func(s assets.Shade) lipgloss.CompleteColor { return shade(s.TrueColor, s.ANSI256, s.ANSI) }
	palette := make(map[byte]Colour, len(picture.Colours))
	for sign, colour := range picture.Colours {
		palette[sign] = Colour{convert(colour.Dark), convert(colour.Light)}
	}
	return t.Pixels(picture.Pixels, scale, palette)
}

// Banner draws a word of small letters as large capitals, in the colours of a sunrise. They are
// condensed where the word would be wider than width.
func (t *Theme) Banner(word string, scale, width int) layout.Block {
	if t.ASCII {
		return layout.Text(t.Gold.Render(strings.Join(strings.Split(strings.ToUpper(word), ""), " ")))
	}
	rows := make([]string, len(assets.Letter('a')))
	for i := range len(word) {
		letter := trimmed(assets.Letter(word[i]))
		if len(word)*len(assets.Letter('m')[0]+" ")*scale > width {
			letter = condensed(letter)
		}
		for y, row := range letter {
			if t.Coloured() {
				row = strings.ReplaceAll(row, "#", "###=+"[y:y+1])
			}
			rows[y] += row + "."
		}
	}
	rows = append(rows, strings.Repeat(".", len(rows[0])))
	return t.Pixels(rows, scale, map[byte]Colour{'#': Skin, '=': SkinFold, '+': Enemy})
}

// trimmed drops the clear columns beside a narrow letter, which would read as a space.
func trimmed(letter []string) (rows []string) {
	from, to := len(letter[0]), 0
	for _, row := range letter {
		from = min(from, len(row)-len(strings.TrimLeft(row, ".")))
		to = max(to, len(strings.TrimRight(row, ".")))
	}
	for _, row := range letter {
		rows = append(rows, row[from:to])
	}
	return rows
}

// QR draws a link's QR code, black on white whatever the theme. In ASCII there is none.
func (t *Theme) QR(link string) layout.Block {
	if t.ASCII {
		return layout.Block{}
	}
	if !t.Coloured() { // paint only the pixels that are not the background's colour
		rows, unpainted := qrcode.Pixels(link), map[bool]string{true: string(qrcode.Dark), false: string(qrcode.Light)}[t.Dark]
		for y := range rows {
			rows[y] = strings.ReplaceAll(rows[y], unpainted, string(Clear))
		}
		return t.Pixels(rows, 1, nil)
	}
	black, white := shade("#000000", "16", "0"), shade("#FFFFFF", "231", "15")
	colours := map[bool]Colour{true: {black, black}, false: {white, white}}
	return layout.Block{Lines: qrcode.Lines(link, func(run string, dark bool) string {
		return Style{ink: t.code(colours[!dark], false), background: t.code(colours[dark], true)}.Render(run)
	})}.AsPicture()
}

// condensed drops the middle column of a wide letter, if it only repeats a neighbour.
func condensed(letter []string) []string {
	repeats := func(column int) bool {
		return !slices.ContainsFunc(letter, func(row string) bool { return len(row) < 5 || row[2] != row[column] })
	}
	if repeats(1) || repeats(3) {
		for y, row := range letter {
			letter[y] = row[:2] + row[3:]
		}
	}
	return letter
}
