// Package qrcode draws an address as a QR code, in the pixels of the game's other pictures.
package qrcode

import "rsc.io/qr"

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
