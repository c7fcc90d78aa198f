package textfile

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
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

// Guessed reports whether Read takes these bytes for Windows-1252.
func Guessed(data []byte) bool { return !utf8.Valid(data) && !isUTF16(data) }

func isUTF16(data []byte) bool {
	start := string(data[:min(len(data), 2)])
	return start == "\xff\xfe" || start == "\xfe\xff" || bytes.Count(data, []byte{0})*10 > len(data)
}

func decode(data []byte) (text string, guessed bool, err error) {
	switch {
	case isUTF16(data):
		text, err = fromUTF16(data)
	case utf8.Valid(data):
		text = unifyLineEnds(string(data))
	default:
		guessed = true
		text, err = fromWindows1252(unifyLineEnds(string(data)))
	}
	if err != nil {
		return "", false, err
	}
	if before, _, found := strings.Cut(text, "\x00"); found {
		return "", false, errorAfter(before, errBinary)
	}
	if body, found := strings.CutSuffix(strings.TrimRight(text, "\n"), ctrlZ); found {
		text = body
	}
	return strings.TrimPrefix(text, byteOrderMark), guessed, nil
}

func unifyLineEnds(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

func errorAfter(text string, cause error) error {
	return &Error{Line: strings.Count(text, "\n") + 1, Err: cause}
}

func fromUTF16(data []byte) (string, error) {
	if len(data)%2 == 1 {
		data = bytes.TrimSuffix(data, []byte(ctrlZ))
	}
	// Without a mark, the zero halves of digits, spaces and line ends give the order away.
	var zeros [2]int
	for i, b := range data {
		if b == 0 {
			zeros[i%2]++
		}
	}
	big, little := unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	unmarked := little
	if zeros[0] > zeros[1] {
		unmarked = big
	}
	decoded, _, err := transform.Bytes(unicode.BOMOverride(unmarked.NewDecoder()), data)
	text := unifyLineEnds(string(decoded))
	// The decoder puts U+FFFD for damage. Only one that was in the file encodes back to the same bytes.
	if before, _, found := strings.Cut(text, "\ufffd"); found {
		asBig, _ := big.NewEncoder().Bytes(decoded)
		asLittle, _ := little.NewEncoder().Bytes(decoded)
		if len(data)%2 == 1 || !bytes.HasSuffix(data, asBig) && !bytes.HasSuffix(data, asLittle) {
			return "", errorAfter(before, errBadUTF16)
		}
	}
	return text, err
}

// fromWindows1252 refuses text of which a part is plainly UTF-8: it would garble that part.
func fromWindows1252(text string) (string, error) {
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
	// The decoder's own String grows by doubling, which takes several times the file's size.
	size := 0
	for i := range len(text) {
		size += utf8.RuneLen(charmap.Windows1252.DecodeByte(text[i]))
	}
	var decoded strings.Builder
	decoded.Grow(size)
	_, err := io.Copy(&decoded, charmap.Windows1252.NewDecoder().Reader(strings.NewReader(text)))
	if before, _, found := strings.Cut(decoded.String(), "\ufffd"); found {
		return "", errorAfter(before, errBinary)
	}
	return decoded.String(), err
}
