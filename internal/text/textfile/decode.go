package textfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

const (
	byteOrderMark = "\ufeff"
	ctrlZ         = "\x1a" // ends files from DOS programs
)

var (
	errBinary   = errors.New("this is not a text file in UTF-8, UTF-16 or Windows-1252")
	errBadUTF16 = errors.New("the UTF-16 text is damaged or cut short")
	errMixed    = errors.New("this line is not UTF-8, as other parts of the file are; save the file in one encoding")
)

func decode(data []byte) (text string, err error) {
	if order := utf16Order(data); order != nil {
		text, err = fromUTF16(data, order)
	} else {
		text, err = fromBytes(unifyLineEnds(string(data)))
	}
	if err != nil {
		return "", err
	}
	if at := strings.IndexByte(text, 0); at >= 0 {
		return "", errorAfter(text[:at], errBinary)
	}
	text = strings.TrimPrefix(text, byteOrderMark)
	if body, found := strings.CutSuffix(strings.TrimRight(text, "\n"), ctrlZ); found {
		return body, nil
	}
	return text, nil
}

func unifyLineEnds(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

func errorAfter(text string, cause error) error {
	return &Error{Line: strings.Count(unifyLineEnds(text), "\n") + 1, Err: cause}
}

// utf16Order returns nil unless data is UTF-16. Without a byte order mark, the
// zero halves of digits, spaces and line ends give the order away.
func utf16Order(data []byte) binary.ByteOrder {
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}):
		return binary.LittleEndian
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}):
		return binary.BigEndian
	case bytes.Count(data, []byte{0})*10 <= len(data):
		return nil
	}
	var zeros [2]int
	for i, b := range data {
		if b == 0 {
			zeros[i%2]++
		}
	}
	if zeros[0] > zeros[1] {
		return binary.BigEndian
	}
	return binary.LittleEndian
}

// fromUTF16 reports damage, where x/text's decoder would replace it silently.
func fromUTF16(data []byte, order binary.ByteOrder) (string, error) {
	var text strings.Builder
	text.Grow(len(data) / 2)
	for len(data) >= 2 {
		r := rune(order.Uint16(data))
		data = data[2:]
		if utf16.IsSurrogate(r) {
			if len(data) < 2 {
				return "", errorAfter(text.String(), errBadUTF16)
			}
			if r = utf16.DecodeRune(r, rune(order.Uint16(data))); r == utf8.RuneError {
				return "", errorAfter(text.String(), errBadUTF16)
			}
			data = data[2:]
		}
		text.WriteRune(r)
	}
	if len(data) > 0 && string(data) != ctrlZ {
		return "", errorAfter(text.String(), errBadUTF16)
	}
	return unifyLineEnds(text.String()), nil
}

// fromBytes takes what is not UTF-8 for Windows-1252, unless part of it is
// plainly UTF-8: reading that part as Windows-1252 would garble it.
func fromBytes(text string) (string, error) {
	if utf8.ValidString(text) {
		return text, nil
	}
	firstBad, someUTF8 := 0, strings.HasPrefix(text, byteOrderMark)
	for number, line := range Lines(text) {
		if utf8.ValidString(line) {
			someUTF8 = someUTF8 || utf8.RuneCountInString(line) < len(line)
		} else if firstBad == 0 {
			firstBad = number
		}
	}
	if someUTF8 {
		return "", &Error{Line: firstBad, Err: errMixed}
	}
	text, err := charmap.Windows1252.NewDecoder().String(text)
	if at := strings.IndexRune(text, utf8.RuneError); at >= 0 {
		return "", errorAfter(text[:at], errBinary)
	}
	return text, err
}
