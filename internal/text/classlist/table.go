package classlist

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"roshambo/internal/text/printable"
	"roshambo/internal/text/textfile"
	"roshambo/roster"
)

// table is a header, and the place in a row of each column, or -1.
type table struct {
	header
	places [rateColumn]int
}

func (l *List) readTable(text string, h header) error {
	t, err := l.newTable(h)
	if err != nil {
		return err
	}
	for range h.line {
		_, text, _ = strings.Cut(text, "\n")
	}
	for rows := newReader(text, h.separator); ; {
		row, err := rows.Read()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if bad, ok := errors.AsType[*csv.ParseError](err); ok {
			return fault(h.line+bad.StartLine, `a quotation mark is missing or out of place; inside a cell it is doubled, as in "Al ""Ace"" Doe"`)
		}
		if !slices.ContainsFunc(row, filled) || t.repeatsHeader(row) {
			continue
		}
		line, _ := rows.FieldPos(0)
		player, err := t.player(row)
		if err != nil {
			return &textfile.Error{Line: h.line + line, Err: err}
		}
		if err := l.add(h.line+line, player); err != nil {
			return err
		}
	}
}

func filled(cell string) bool { return strings.TrimSpace(cell) != "" }

// newTable places the columns, and gives notice of what it leaves unread.
func (l *List) newTable(h header) (table, error) {
	t := table{header: h}
	for column := range t.places {
		at := slices.Index(h.cells, headings[column])
		if t.places[column] = at; at >= 0 && slices.Contains(h.cells[at+1:], headings[column]) {
			return t, fault(h.line, "there are two columns headed %s", headings[column])
		}
	}
	if h.titled {
		l.Notices = append(l.Notices, fmt.Sprintf("skipped what stands above the header on line %d", h.line))
	}
	unknown := slices.DeleteFunc(slices.Clone(h.cells), func(cell string) bool { return cell == "" || slices.Contains(headings, cell) })
	if len(unknown) > 0 {
		l.Notices = append(l.Notices, fmt.Sprintf("skipped %s: the columns that are read are %s",
			printable.Quote(strings.Join(unknown, ", ")), strings.Join(headings[:rateColumn], ", ")))
	}
	return t, nil
}

// repeatsHeader finds the seam of two files that were joined.
func (t *table) repeatsHeader(row []string) bool {
	return slices.EqualFunc(row, t.cells, func(cell, heading string) bool { return strings.EqualFold(asHeading(cell), heading) })
}

func (t *table) player(row []string) (roster.Player, error) {
	row, err := t.align(row)
	if err != nil {
		return roster.Player{}, err
	}
	figures := [rateColumn]int64{playedColumn: -1, pointsColumn: roster.StartingPoints}
	for column := playedColumn; column <= pointsColumn; column++ {
		if at := t.places[column]; at >= 0 && filled(row[at]) {
			if figures[column], err = parseFigure(row[at]); err != nil {
				return roster.Player{}, fmt.Errorf("%s under %s %w", printable.Quote(row[at]), headings[column], err)
			}
		}
	}
	p := roster.Player{
		Name:   unescape(strings.TrimSpace(row[t.places[nameColumn]])),
		Played: figures[playedColumn], Won: figures[wonColumn], Lost: figures[lostColumn], Tied: figures[tiedColumn],
		Points: figures[pointsColumn],
	}
	if p.Played < 0 {
		p.Played = min(p.Won+p.Lost+p.Tied, roster.MaxNumber)
	}
	return p, nil
}

// align returns a row whose cells stand under their headings.
func (t *table) align(row []string) ([]string, error) {
	for len(row) > len(t.cells) && !filled(row[len(row)-1]) {
		row = row[:len(row)-1]
	}
	surplus, at := len(row)-len(t.cells), t.places[nameColumn]
	switch {
	case surplus > 0 && t.separator == ' ': // the words of the name
		return slices.Replace(row, at, at+surplus+1, strings.Join(row[at:at+surplus+1], " ")), nil
	case surplus > 0:
		return nil, fmt.Errorf("there are %d cells under %d headings; put quotes around a cell that holds %q", len(row), len(t.cells), t.separator)
	case len(row) <= slices.Max(t.places[:]):
		return nil, fmt.Errorf("the row ends before the column %s", printable.Quote(t.cells[len(row)]))
	}
	return row, nil
}
