package quabble

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// spelledOut has the letters that do not decompose into a letter and an accent.
var spelledOut = map[rune]string{'ß': "ss", 'æ': "ae", 'œ': "oe", 'ø': "o", 'ł': "l", 'đ': "d", 'ð': "d", 'þ': "th", 'ı': "i"}

// Fold returns a word in lower case without accents. It is not ok if the word
// is empty or has any sign but a letter from a to z.
func Fold(text string) (word string, ok bool) {
	if text = strings.TrimSpace(text); isWord(text) {
		return text, true
	}
	word = string(appendFolded(make([]byte, 0, len(text)), text))
	return word, isWord(word)
}

// appendFolded takes a letter at a time, since norm's own pass over each of
// millions of short lines is several times slower.
func appendFolded(folded []byte, text string) []byte {
	for i, r := range text {
		if r < utf8.RuneSelf {
			folded = append(folded, byte(unicode.ToLower(r)))
			continue
		}
		parts := norm.NFD.PropertiesString(text[i:]).Decomposition()
		if parts == nil {
			folded = appendBare(folded, r)
		}
		for _, part := range string(parts) {
			folded = appendBare(folded, part)
		}
	}
	return folded
}

// appendBare takes a rune that does not decompose.
func appendBare(folded []byte, r rune) []byte {
	if r >= utf8.RuneSelf && unicode.Is(unicode.Mn, r) {
		return folded
	}
	if r = unicode.ToLower(r); r >= utf8.RuneSelf && spelledOut[r] != "" {
		return append(folded, spelledOut[r]...)
	}
	return utf8.AppendRune(folded, r)
}

func isWord(text string) bool {
	for i := range len(text) {
		if text[i] < 'a' || text[i] > 'z' {
			return false
		}
	}
	return text != ""
}
