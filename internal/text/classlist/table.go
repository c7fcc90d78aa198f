package classlist

import (
	"encoding/csv"
	"errors"
	"fmt"
	"slices"
	"strings"

	"roshambo/internal/text/pattern"
	"roshambo/internal/text/printable"
	"roshambo/internal/text/textfile"
	"roshambo/roster"
)

var (
	// headings are the titles that WriteCSV writes. The win rate follows from the others, and is not read.
	headings     = []string{"name", "played", "won", "lost", "tied", "points", "win_rate"}
	figureTitles = headings[1:6]
	teamTitles   = []string{"team", "teamname", "department", "departmentname"} // as keys; the first that a file has is read

	errQuote = errors.New(`a quotation mark is missing or out of place; inside a cell it is doubled, as in "Al ""Ace"" Doe"`)
)

// table is a header, and the indexes of the columns that are read.
type table struct {
	header
	name      []int // the parts of the name, in order
	figures   []int // one for each of figureTitles, or -1
	team      int   // or -1
	hasEmails bool
}

func (r *reader) readTable(text string, h header, nameTitles []string) (err error) {
	for number, line := range textfile.Lines(strings.TrimSuffix(text, h.below)) {
		if number < h.line && strings.Trim(line, padding+`"`) != "" {
			r.skip(number, line, "stands above the header")
		}
	}
	if len(nameTitles) == 0 {
		if nameTitles, err = h.nameTitles(); err != nil {
			return err
		}
	}
	teams := slices.DeleteFunc(h.indexes(teamTitles), func(i int) bool { return i < 0 })
	t := table{h, h.indexes(nameTitles), h.indexes(figureTitles), append(teams, -1)[0], strings.Contains(h.below, "@")}
	err = r.checkColumns(t)
	for rows := newCSVReader(h.below, h.separator); err == nil; {
		cells, errRow := rows.Read()
		if bad, ok := errors.AsType[*csv.ParseError](errRow); ok {
			err = r.add(h.line+bad.StartLine, roster.Player{}, errQuote)
		} else if errRow != nil { // the end
			break
		} else {
			line, _ := rows.FieldPos(0)
			err = r.readRow(t, h.line+line, cells)
		}
	}
	return err
}

// checkColumns refuses a title that is read and stands twice, and adds a notice of the columns that are not read.
func (r *reader) checkColumns(t table) error {
	var unread []string
	for i, cell := range t.cells {
		switch read := slices.Contains(t.name, i) || slices.Contains(t.figures, i) || i == t.team; {
		case read && slices.Contains(t.keys[i+1:], t.keys[i]):
			return lineError(t.line, "there are two columns headed %s", printable.Quote(cell))
		case !read && filled(cell) && t.keys[i] != "winrate":
			unread = append(unread, strings.TrimSpace(cell))
		}
	}
	if len(unread) > 0 {
		r.Notices = append(r.Notices, "skipped "+printable.Quote(strings.Join(unread, ", "))+": only the name, team, "+strings.Join(figureTitles, ", ")+" are read")
	}
	return nil
}

func (r *reader) readRow(t table, line int, cells []string) error {
	repeatsHeader := slices.EqualFunc(cells, t.keys, func(cell, title string) bool { return key(cell) == title }) // where two files were joined
	if repeatsHeader || !slices.ContainsFunc(cells, filled) {
		return nil
	}
	var p roster.Player
	row, err := t.align(cells)
	why, nobody := "names nobody", isComment(cells[0]) || len(cells) == 1 && isNobody(cells[0]) // for a row that does not fit
	if err == nil {
		p, err = t.player(row)
		exported := slices.Equal(t.cells, headings) // then every row is a player, even one called Total
		nobody = !exported && (isNobody(p.Name) || strings.HasPrefix(cells[0], "# "))
		halfName := slices.ContainsFunc(t.name, func(i int) bool { return !filled(row[i]) })
		if !nobody && halfName && t.hasEmails && !strings.Contains(strings.Join(row, ""), "@") {
			why, nobody = "has half a name and no e-mail address", true
		}
	}
	if nobody {
		r.skip(line, strings.Join(cells, string(t.separator)), why)
		return nil
	}
	if t.team >= 0 && t.team < len(row) {
		r.Teams[len(r.Players)] = unescape(strings.TrimSpace(row[t.team]))
	}
	return r.add(line, p, err)
}

// player reads a row. It returns the name even if a figure is bad.
func (t table) player(row []string) (p roster.Player, err error) {
	for _, i := range t.name {
		// "Name" beside "Surname" may be the whole name already.
		if part := " " + unescape(strings.TrimSpace(row[i])); !strings.HasSuffix(p.Name, part) {
			p.Name = strings.TrimSpace(p.Name + part)
		}
	}
	p.Played, p.Points = -1, roster.StartingPoints
	for column, figure := range []*int64{&p.Played, &p.Won, &p.Lost, &p.Tied, &p.Points} {
		if i := t.figures[column]; i >= 0 && filled(row[i]) {
			if *figure, err = parseFigure(row[i]); err != nil {
				return p, fmt.Errorf("%s under %s %w", printable.Quote(row[i]), figureTitles[column], err)
			}
		}
	}
	if p.Played < 0 {
		p.Played = min(p.Won+p.Lost+p.Tied, roster.MaxNumber)
	}
	return p, nil
}

// align returns a row with a cell under each title that is read.
func (t table) align(row []string) ([]string, error) {
	for len(row) > len(t.cells) && !filled(row[len(row)-1]) {
		row = row[:len(row)-1]
	}
	surplus, at := len(row)-len(t.cells), t.name[0]
	switch {
	case surplus > 0 && t.separator == ' ': // the words of the name
		return slices.Replace(slices.Clone(row), at, at+surplus+1, strings.Join(row[at:at+surplus+1], " ")), nil
	case surplus > 0:
		return nil, fmt.Errorf("there are %d cells under %d headings; put quotes around a cell that holds %q", len(row), len(t.cells), t.separator)
	case len(row) <= max(slices.Max(t.name), slices.Max(t.figures)):
		return nil, fmt.Errorf("the row ends before the column %s", printable.Quote(t.cells[len(row)]))
	}
	return row, nil
}

// formatted matches a whole number as a spreadsheet shows it: 1 050, or 1050.0.
// Three zeros after the point could be thousands, and do not match.
var formatted = pattern.Lazy(`^\s*(\d{1,3}(?:\pZ\d{3})+|\d+)(?:[.,]00?)?\s*$`)

func parseFigure(cell string) (int64, error) {
	if _, err := textfile.ParseNumber(cell); err != nil && formatted().MatchString(cell) {
		cell = strings.Join(strings.Fields(formatted().ReplaceAllString(cell, "$1")), "")
	}
	return textfile.ParseNumber(cell)
}
