package quabble

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"maps"
	"slices"
	"strings"
	"unicode"

	"roshambo/internal/text/printable"
	"roshambo/internal/text/textfile"
	"roshambo/internal/text/wording"
)

// readWords reads a word a line, rows of words, or JSON, in any order. It folds
// accents and case, merges repeats, and gives notice of what it leaves out.
func readWords(r io.Reader) (_ List, notices []string, err error) {
	text, err := textfile.Read(r, MaxDictionarySize)
	if err != nil {
		return "", nil, err
	}
	var (
		entries iter.Seq2[int, string] // each with its line, or 0
		unit    = "item"
		words   = make([]byte, 0, len(text)+1)
		skipped int
		example string
	)
	if isJSON(text) {
		if entries, err = jsonEntries([]byte(text)); err != nil {
			return "", nil, err
		}
	} else {
		form := detectFormat(text)
		entries, notices = form.entries(text), form.notices()
		if !form.rows {
			unit = "line"
		}
	}
	for line, entry := range entries {
		if longer, ok := appendWord(words, strings.TrimSpace(entry)); ok {
			words = longer
			continue
		}
		skipped++
		if skipped == 1 {
			example = printable.Quote(entry)
			if line > 0 {
				example += fmt.Sprint(" on line ", line)
			}
		}
	}
	if skipped > 0 {
		notices = append(notices, fmt.Sprintf("skipped %s with no plain word of the letters A to Z, such as %s",
			wording.Count(skipped, unit), example))
	}
	return sortList(words), notices, nil
}

func isJSON(text string) bool {
	text = strings.TrimSpace(text)
	return (strings.HasPrefix(text, "[") || strings.HasPrefix(text, "{")) && json.Valid([]byte(text))
}

// jsonEntries reads an array of words, an object around one, or an object whose keys are the words.
func jsonEntries(data []byte) (iter.Seq2[int, string], error) {
	var (
		object map[string]json.RawMessage
		words  []string
	)
	_ = json.Unmarshal(data, &object) // it stays empty for an array
	keys := slices.Sorted(maps.Keys(object))
	arrays := slices.DeleteFunc(slices.Clone(keys), func(key string) bool { return object[key][0] != '[' })
	if len(arrays) == 1 {
		data = object[arrays[0]]
	}
	if object != nil && len(arrays) == 0 {
		words = keys
	} else if json.Unmarshal(data, &words) != nil {
		return nil, errors.New(`JSON must hold one array of words, as in ["act","cat"]`)
	}
	return func(yield func(int, string) bool) {
		for _, word := range words {
			if !yield(0, word) {
				return
			}
		}
	}, nil
}

// appendWord appends an entry as a line, and is not ok if it is no word. It folds in place, since
// allocating would double a dictionary's memory.
func appendWord(words []byte, entry string) (_ []byte, ok bool) {
	const mostBytes = 8 // of a letter with its accents
	if len(entry) > mostBytes*maxWordLength {
		return nil, false
	}
	longer := appendFolded(words, entry)
	word := longer[len(words):]
	return append(longer, '\n'), isWord(word) && len(word) <= maxWordLength
}

// fileFormat describes the layout of most lines in a file of words.
type fileFormat struct {
	rows      bool // several words, between commas, semicolons or tabs
	oneLine   bool // the file is a single line, so spaces separate words too
	fields    bool // a definition or a frequency follows the word
	wordy     bool // what follows has letters, so it may be more words
	stems     bool // a spell checker's codes for endings follow, as in cat/S
	countLine int  // where a spell checker gives the number of words, or 0
}

func detectFormat(text string) (f fileFormat) {
	var lines, withFields, withText, withCodes, laterWords, laterOthers int
	for number, line := range textfile.Lines(text) {
		line = trimLine(line)
		if line == "" {
			continue
		}
		if lines == 0 && f.countLine == 0 && strings.Trim(line, digits) == "" {
			f.countLine = number
			continue
		}
		lines++
		first := firstField(line)
		if strings.Contains(first, "/") {
			withCodes++
		}
		if rest := line[len(first):]; rest != "" {
			withFields++
			if strings.ContainsFunc(rest, unicode.IsLetter) {
				withText++
			}
			words, others := countCells(rest)
			laterWords, laterOthers = laterWords+words, laterOthers+others
		}
	}
	f.stems = withCodes*2 > lines || withCodes > 0 && f.countLine > 0
	f.oneLine = lines == 1 && withText == 1 && laterWords == 0
	f.rows = !f.stems && (f.oneLine || laterWords > laterOthers && laterWords*2 >= lines)
	f.fields, f.wordy = withFields*2 > lines, withText*2 > lines
	return f
}

// countCells counts the cells after a line's first word: single words, and others.
func countCells(rest string) (words, others int) {
	if strings.IndexFunc(strings.TrimLeft(rest, `" `), endsCell) != 0 { // a definition, with or without commas
		return 0, 1
	}
	for cell := range strings.FieldsFuncSeq(rest, endsCell) {
		cell = trimCell(cell)
		switch {
		case cell == "":
		case strings.ContainsAny(cell, " "+digits):
			others++
		default:
			words++
		}
	}
	return words, others
}

func (f fileFormat) notices() []string {
	switch {
	case f.stems:
		return []string{"this is a spell checker's dictionary: its stems are loaded, but endings are not applied"}
	case f.rows:
		return []string{"the lines hold several words, and all are loaded"}
	case f.fields && f.wordy:
		return []string{"only the first word of each line is loaded, since the rest looks like a definition; to load more, give each word a line"}
	}
	return nil
}

func (f fileFormat) entries(text string) iter.Seq2[int, string] {
	ends := endsCell
	if f.oneLine {
		ends = separates
	}
	return func(yield func(int, string) bool) {
		for number, line := range textfile.Lines(text) {
			line = trimLine(line)
			switch {
			case line == "" || number == f.countLine:
			case f.rows && line[0] != '#':
				for cell := range strings.FieldsFuncSeq(line, ends) {
					if cell = trimCell(cell); cell != "" && !yield(number, cell) {
						return
					}
				}
			case !yield(number, f.entry(line)):
				return
			}
		}
	}
}

func (f fileFormat) entry(line string) string {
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

const digits = "0123456789"

// trimLine is trimCell, and drops the number before a word, as in "1. cat", and the
// brackets of an array in a file that is not JSON throughout.
func trimLine(line string) string {
	line = trimCell(line)
	if strings.HasPrefix(line, `["`) {
		line = trimCell(strings.Trim(line, "[]"))
	}
	if line == "" || line[0] > '9' {
		return line
	}
	rest := strings.TrimLeft(line, digits)
	word := strings.TrimLeftFunc(rest, func(r rune) bool { return separates(r) || strings.ContainsRune(".):", r) })
	if rest == line || word == rest || word == "" {
		return line
	}
	return word
}

// trimCell drops spaces, and the quotes and padding of a spreadsheet's row.
func trimCell(line string) string { return strings.TrimFunc(line, separates) }

func separates(r rune) bool { return r == '"' || r == ',' || r == ';' || unicode.IsSpace(r) }

func endsCell(r rune) bool { return r == ',' || r == ';' || r == '\t' }
