package classlist

import (
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"roshambo/internal/text/printable"
	"roshambo/internal/text/textfile"
)

const (
	topLines   = 50 // how far down a header is looked for
	titleLines = 5  // the most lines above a list of one column; more are probably names
)

// namePart is the part of a name that a column holds.
type namePart int

const (
	noPart namePart = iota
	given
	whole
	family
)

// nameParts has the keys of the usual titles.
var nameParts = map[string]namePart{
	"name": whole, "names": whole, "fullname": whole, "displayname": whole, "employeename": whole,
	"student": whole, "students": whole, "studentname": whole, "pupil": whole, "pupilname": whole,
	"player": whole, "players": whole, "playername": whole,
	"firstname": given, "givenname": given, "forename": given,
	"lastname": family, "familyname": family, "surname": family,
}

// key returns a title without its letter case, spaces and punctuation.
func key(title string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || r == '_' || r == '-' || r == ':' || r == '*' {
			return -1
		}
		return unicode.ToLower(r)
	}, title)
}

// header is a line read as a row of titles.
type header struct {
	line      int
	separator rune
	cells     []string
	keys      []string // of the cells
	width     int      // the number of cells that are filled
	hasName   bool     // it has a usual title of a name, or all that were given
	below     string   // the rest of the file
}

// findHeader returns the widest line with the title of a name, and the widest line of all.
func findHeader(text string, nameTitles []string) (found, widest header) {
	for number, line := range textfile.Lines(text) {
		if number > topLines {
			break
		}
		h := splitHeader(line, nameTitles)
		_, text, _ = strings.Cut(text, "\n")
		h.line, h.below = number, text
		// A row such as "Nia,Student" is no header if one as wide stands above it.
		isData := h.width > 1 && h.width <= widest.width && len(nameTitles) == 0 && !strings.Contains(key(line), "name")
		if h.hasName && h.width > found.width && !isData && (h.width > 1 || number <= titleLines+1) {
			found = h
		}
		if h.width > widest.width && (!isComment(line) || h.cells[0] == "#") {
			widest = h
		}
	}
	return found, widest
}

// splitHeader prefers a separator that gives the title of a name, and then the one that gives most cells.
func splitHeader(line string, nameTitles []string) (best header) {
	for _, separator := range ",;\t| " {
		h := header{separator: separator}
		h.cells, _ = newCSVReader(strings.TrimRight(line, " "), separator).Read() // a bad quote only ends the row
		for _, cell := range h.cells {
			h.keys = append(h.keys, key(cell))
			h.hasName = h.hasName || nameParts[key(cell)] != noPart
			if filled(cell) {
				h.width++
			}
			if separator == ' ' && !slices.Contains(headings, strings.ToLower(cell)) {
				return best // these are the words of a title, or of "No Name"
			}
		}
		if len(nameTitles) > 0 {
			h.hasName = !slices.Contains(h.indexes(nameTitles), -1)
		}
		if h.hasName && !best.hasName || h.hasName == best.hasName && h.width > best.width {
			best = h
		}
	}
	return best
}

// indexes returns the column of each title, or -1 where it is missing.
func (h header) indexes(titles []string) (indexes []int) {
	for _, title := range titles {
		indexes = append(indexes, slices.Index(h.keys, key(title)))
	}
	return indexes
}

// nameTitles chooses the columns that make a name, or returns a question if that is in doubt.
func (h header) nameTitles() ([]string, error) {
	var parts [family + 1][]string // under noPart: unknown titles, such as "Vorname"
	for i, k := range h.keys {
		if nameParts[k] != noPart || strings.Contains(k, "name") && k != "username" && !slices.Contains(teamTitles, k) {
			parts[nameParts[k]] = append(parts[nameParts[k]], strings.TrimSpace(h.cells[i]))
		}
	}
	switch all := slices.Concat(parts[:]...); {
	case len(parts[given]) == 1 && len(parts[family]) == 1:
		return slices.Concat(parts[given], parts[family]), nil
	case len(all) == 1 && len(parts[family]) == 0,
		len(all) == 2 && len(parts[family]) == 1 && slices.Contains(h.keys, "name"):
		return all, nil
	}
	return nil, h.ask("it is not clear which column holds the names")
}

// ask returns an error with a line for each column that could hold names, and says how to choose.
func (h header) ask(doubt string) error {
	choices, rows := make([]string, min(len(h.cells), topLines)), newCSVReader(h.below, h.separator)
	for range topLines {
		cells, _ := rows.Read() // a bad row has no sample
		for i, cell := range cells[:min(len(cells), len(choices))] {
			if choices[i] == "" && filled(h.cells[i]) && !isNobody(cell) && !strings.Contains(cell, "@") {
				choices[i] = fmt.Sprintf("  --name %s gives names such as %s\n", printable.Quote(h.cells[i]), printable.Quote(cell))
			}
		}
	}
	return lineError(max(h.line, 1), "%s\n%s%s", doubt, strings.Join(choices, ""),
		`choose one with --name, or join two, as in --name "First,Last"; if the file has no header, add one with the title "name"`)
}

func newCSVReader(text string, separator rune) *csv.Reader {
	r := csv.NewReader(strings.NewReader(text))
	r.Comma, r.FieldsPerRecord, r.ReuseRecord = separator, -1, true
	r.TrimLeadingSpace = separator != '\t' // it would swallow an empty cell
	return r
}

func filled(cell string) bool { return strings.TrimSpace(cell) != "" }
