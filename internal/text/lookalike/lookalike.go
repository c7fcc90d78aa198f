// Package lookalike tells when one name could pass for another.
//
// The profiles of x/text's precis do not serve here: they refuse emoji with
// joiners or variation selectors, and accept a blank Braille cell.
package lookalike

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"roshambo/internal/text/caseless"
)

// Key returns the same string for all names that differ only in letter case,
// in invisible characters, or in the kind of a space.
func Key(name string) string { return caseless.Key(shown(name)) }

// Blank reports whether a name shows nothing, or only accents with no letter.
func Blank(name string) bool {
	return !strings.ContainsFunc(name, func(r rune) bool { return look(r) > ' ' && !unicode.In(r, unicode.Mn, unicode.Me) })
}

// MixesScripts reports whether a word of name has Latin letters together with
// Cyrillic or Greek ones. Only spaces part words: the O of O'Brien counts.
func MixesScripts(name string) bool {
	latin := func(r rune) bool { return unicode.Is(unicode.Latin, r) }
	other := func(r rune) bool { return unicode.In(r, unicode.Cyrillic, unicode.Greek) }
	for word := range strings.FieldsSeq(shown(name)) {
		if strings.ContainsFunc(word, latin) && strings.ContainsFunc(word, other) {
			return true
		}
	}
	return false
}

// shown returns what a reader sees of a name.
func shown(name string) string { return strings.TrimSpace(strings.Map(look, name)) }

// look returns r as it is seen: itself, a space, or -1 for nothing.
func look(r rune) rune {
	switch {
	case r < utf8.RuneSelf:
		return r
	case unicode.IsSpace(r) || strings.ContainsRune(emptyCells, r):
		return ' '
	case invisible(r):
		return -1
	}
	return r
}

// emptyCells are symbols drawn as a space: the blank Braille pattern, the
// stand-in for a pasted picture, and the null notehead.
const emptyCells = "\u2800\ufffc\U0001d159"

// invisible covers Unicode's default ignorable code points and the other
// format characters, but for the few of those that are drawn.
func invisible(r rune) bool {
	return unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point) &&
		!unicode.Is(unicode.Prepended_Concatenation_Mark, r)
}
