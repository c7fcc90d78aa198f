package quabble

import (
	"fmt"
	"io"
	"strings"
	"unicode"

	"roshambo/internal/text/printable"
	"roshambo/internal/text/textfile"
	"roshambo/internal/text/wording"
)

// readWords reads a word a line, in any order. It folds accents and case,
// merges repeats, and gives notice of what it leaves out.
func readWords(r io.Reader) (_ List, notices []string, err error) {
	text, err := textfile.Read(r, MaxDictionarySize)
	if err != nil {
		return "", nil, err
	}
	var (
		form    = formOf(text)
		words   = make([]byte, 0, len(text)+1)
		skipped int
		example string
	)
	for number, line := range textfile.Lines(text) {
		if line = trimCell(line); line == "" || number == form.countLine {
			continue
		}
		if longer, ok := appendWord(words, strings.TrimSpace(form.entry(line))); ok {
			words = longer
		} else if skipped++; skipped == 1 {
			example = fmt.Sprintf("%s on line %d", printable.Quote(line), number)
		}
	}
	if form.stems {
		notices = append(notices, "this is a spell checker's dictionary: its stems are loaded, but endings are not applied")
	}
	if skipped > 0 {
		notices = append(notices, fmt.Sprintf("skipped %s with no plain word of the letters A to Z, such as %s",
			wording.Count(skipped, "line"), example))
	}
	return sortList(words), notices, nil
}

// appendWord adds an entry as a line, and is not ok if that is no word. It folds in
// place, since garbage would double the memory that a dictionary takes.
func appendWord(words []byte, entry string) (_ []byte, ok bool) {
	const mostBytes = 8 // of a letter with its accents
	if len(entry) > mostBytes*longestWord {
		return nil, false
	}
	longer := appendFolded(words, entry)
	word := longer[len(words):]
	return append(longer, '\n'), isWord(word) && len(word) <= longestWord
}

// form is what the lines of a file hold beside their words.
type form struct {
	fields    bool // a definition or a frequency follows
	stems     bool // a spell checker's codes for endings follow, as in cat/S
	countLine int  // where a spell checker gives the number of words, or 0
}

func formOf(text string) (f form) {
	var lines, withFields, withCodes int
	for number, line := range textfile.Lines(text) {
		if line = trimCell(line); line == "" {
			continue
		}
		if lines == 0 && f.countLine == 0 && strings.Trim(line, "0123456789") == "" {
			f.countLine = number
			continue
		}
		lines++
		first := firstField(line)
		if len(first) < len(line) {
			withFields++
		}
		if strings.Contains(first, "/") {
			withCodes++
		}
	}
	f.fields = withFields*2 > lines
	f.stems = withCodes*2 > lines || withCodes > 0 && f.countLine > 0
	return f
}

func (f form) entry(line string) string {
	if f.fields {
		line = firstField(line)
	}
	if f.stems {
		line, _, _ = strings.Cut(line, "/")
	}
	return line
}

func firstField(line string) string {
	if end := strings.IndexFunc(line, func(r rune) bool { return separates(r) || r == ':' }); end >= 0 {
		return line[:end]
	}
	return line
}

// trimCell drops spaces, and the quotes and padding of a spreadsheet's row.
func trimCell(line string) string { return strings.TrimFunc(line, separates) }

func separates(r rune) bool { return r == '"' || r == ',' || r == ';' || unicode.IsSpace(r) }
