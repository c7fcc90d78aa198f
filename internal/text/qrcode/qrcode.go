// Package qrcode draws an address as a QR code, in the pixels of the game's other pictures.
package qrcode

import (
	"strings"

	"rsc.io/qr"
)

// The signs of the pixels. Both must be painted: a code on a dark background does not scan.
const (
	Dark  = '#'
	Light = '-'
)

// margin is half of the standard's, so that a code fits 24 rows. Scanners need no more.
const margin = 2

// Pixels returns an even number of rows, so that half blocks can draw them. It returns none for a text that is too long.
func Pixels(text string) (rows []string) {
	code, err := qr.Encode(text, qr.L)
	if err != nil {
		return nil
	}
	for y := -margin; y <= code.Size+margin; y++ { // a code's size is odd
		var row []byte
		for x := -margin; x < code.Size+margin; x++ {
			sign := byte(Light)
			if code.Black(x, y) {
				sign = Dark
			}
			row = append(row, sign)
		}
		rows = append(rows, string(row))
	}
	return rows
}

// Lines draws a code for a terminal with colours. Paint gives a run of cells a dark background and light ink, or the reverse.
// The upper pixel of a cell is its background, since in many fonts a block stops short of the top, and that seam defeats a scanner.
func Lines(text string, paint func(run string, dark bool) string) (lines []string) {
	for rows := Pixels(text); len(rows) > 0; rows = rows[2:] {
		upper, lower := rows[0], rows[1]
		var line, run strings.Builder
		for x := range len(upper) {
			if upper[x] == lower[x] {
				run.WriteString(" ")
			} else {
				run.WriteString("▄")
			}
			if x == len(upper)-1 || upper[x+1] != upper[x] {
				line.WriteString(paint(run.String(), upper[x] == Dark))
				run.Reset()
			}
		}
		lines = append(lines, line.String())
	}
	return lines
}
