package seat

import (
	"errors"
	"strings"
	"unicode"
)

// splitWords splits a command line at spaces outside quotes. Unlike the
// libraries for shell words it leaves backslashes alone, for Windows paths.
func splitWords(command string) (words []string, err error) {
	var (
		word   strings.Builder
		inWord bool
		quote  rune
	)
	for _, r := range command + " " {
		switch {
		case quote != 0 && r == quote:
			quote = 0
		case quote == 0 && (r == '"' || r == '\''):
			quote, inWord = r, true
		case quote != 0 || !unicode.IsSpace(r):
			word.WriteRune(r)
			inWord = true
		case inWord:
			words, inWord = append(words, word.String()), false
			word.Reset()
		}
	}
	switch {
	case quote != 0:
		return nil, errors.New("its command has a quote that is not closed")
	case len(words) == 0:
		return nil, errors.New("its command is empty")
	}
	return words, nil
}
