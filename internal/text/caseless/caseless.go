// Package caseless compares text in any script without regard to letter case.
package caseless

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Key returns the same string for all texts that differ only in letter case.
func Key(text string) string {
	if utf8.RuneCountInString(text) == len(text) {
		return strings.ToLower(text) // ASCII, and much quicker
	}
	return norm.NFC.String(cases.Fold().String(norm.NFD.String(text)))
}
