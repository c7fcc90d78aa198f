package classlist

import (
	"encoding/csv"
	"slices"
	"strings"

	"roshambo/internal/text/textfile"
)

// topLines is how far down a file shows what kind it is.
const topLines = 50

// The columns, in the order in which they are written.
const (
	nameColumn = iota
	playedColumn
	wonColumn
	lostColumn
	tiedColumn
	pointsColumn
	rateColumn // follows from the others, so it is not read
)

var headings = []string{"name", "played", "won", "lost", "tied", "points", "win_rate"}

type header struct {
	line      int
	titled    bool // there is text above it
	separator rune
	cells     []string // as headings spells them
}

// findHeader looks for a row with the cell "name". Below a title it takes
// several columns to make one.
func findHeader(text string) (_ header, found bool) {
	titled := false
	for number, line := range textfile.Lines(text) {
		if number > topLines {
			break
		}
		if separator, cells := splitHeader(line); len(cells) > 1 || len(cells) == 1 && !titled {
			return header{number, titled, separator, cells}, true
		}
		titled = titled || !emptyRow(line)
	}
	return header{}, false
}

// splitHeader returns no cells for a line that is no header.
func splitHeader(line string) (separator rune, cells []string) {
	if line = strings.ToLower(line); !strings.Contains(line, headings[nameColumn]) {
		return 0, nil
	}
	for _, separator := range ",;\t| " {
		cells, err := newReader(strings.TrimRight(line, " "), separator).Read()
		for i, cell := range cells {
			cells[i] = asHeading(cell)
		}
		// Spaces also part the words of a title or of "No Name".
		if separator == ' ' && slices.ContainsFunc(cells, func(cell string) bool { return !slices.Contains(headings, cell) }) {
			break
		}
		if err == nil && slices.Contains(cells, headings[nameColumn]) {
			return separator, cells
		}
	}
	return 0, nil
}

func newReader(text string, separator rune) *csv.Reader {
	r := csv.NewReader(strings.NewReader(text))
	r.Comma, r.FieldsPerRecord, r.ReuseRecord = separator, -1, true
	r.TrimLeadingSpace = separator != '\t' // it would swallow an empty cell
	return r
}

func asHeading(cell string) string { return strings.Join(strings.Fields(cell), "_") }
