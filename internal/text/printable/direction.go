package printable

import (
	"io"
	"regexp"
	"strings"
	"sync"
)

const leftToRightMark, rightToLeftMark = "\u200e", "\u200f"

// rightToLeft matches a name, or the part of one, that is written from right to left.
var rightToLeft = sync.OnceValue(func() *regexp.Regexp {
	const (
		// The blocks that Unicode keeps for such scripts.
		letters = `\x{590}-\x{8ff}\x{fb1d}-\x{fdff}\x{fe70}-\x{fefc}\x{10800}-\x{10fff}\x{1e800}-\x{1efff}`
		styles  = `(?:\x1b\[[\d;]*m)*` // of a cursor within a word
		word    = `[` + letters + `](?:` + styles + `[` + letters + `\pM\x{200c}\x{200d}])*`
		words   = word + `(?:(?:[-_.'’"]|['’]? )` + word + `)*`
	)
	return regexp.MustCompile(words + `(?: \(` + words + `\))?…?`)
})

// Isolate puts an invisible left-to-right mark on each side of Hebrew, Arabic and the like.
// A terminal with bidirectional text then reverses only those words, and not the columns after them.
func Isolate(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r >= '\u0590' }) {
		return text
	}
	return rightToLeft().ReplaceAllStringFunc(text, func(words string) string {
		if strings.HasSuffix(words, "…") { // which belongs at their end, on the left
			words += rightToLeftMark
		}
		return leftToRightMark + words + leftToRightMark
	})
}

// Isolating returns a writer that applies Isolate to each write. It is for
// terminals only: a program that reads the output would find the marks in it.
func Isolating(w io.Writer) io.Writer { return isolating{w} }

type isolating struct{ io.Writer }

func (w isolating) Write(p []byte) (int, error) {
	if _, err := io.WriteString(w.Writer, Isolate(string(p))); err != nil {
		return 0, err
	}
	return len(p), nil
}
