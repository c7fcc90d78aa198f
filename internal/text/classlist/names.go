package classlist

import (
	"strings"
	"unicode"

	"roshambo/internal/text/printable"
	"roshambo/internal/text/textfile"
	"roshambo/roster"
)

// readNames reads a name a line, below the heading "name" if header is its line.
func (l *List) readNames(text string, header int) error {
	padding := paddingOf(text)
	var tabular int
	var first error
	for number, line := range textfile.Lines(text) {
		if number <= header || emptyRow(line) {
			continue
		}
		name := strings.TrimSpace(strings.TrimRight(strings.TrimSpace(line), padding))
		if inner, quoted := unquote(name); quoted {
			name = inner
		} else if hasColumns(name) {
			if tabular++; first == nil {
				first = fault(number, "%s looks like several columns: put a line above that heads one of them name, or the name in quotes", printable.Quote(name))
			}
		}
		if header > 0 {
			name = unescape(name)
		}
		if err := l.add(number, roster.Player{Name: name, Points: roster.StartingPoints}); err != nil {
			if hasColumns(name) && first != nil {
				return first
			}
			return err
		}
	}
	if tabular*2 > len(l.Players) {
		return first
	}
	return nil
}

// paddingOf returns the separator that ends every line, as it does where a
// sheet has empty columns. A comma after one name among others is part of it.
func paddingOf(text string) (padding string) {
	for _, line := range textfile.Lines(text) {
		if line = strings.TrimSpace(line); line == "" {
			continue
		}
		last := line[len(line)-1:]
		if last != "," && last != ";" || padding != "" && last != padding {
			return ""
		}
		padding = last
	}
	return padding
}

// hasColumns tells "Ada,7B" and "Ada, 70" from "King, Ada".
func hasColumns(line string) bool {
	if strings.ContainsAny(line, ";\t|") {
		return true
	}
	_, rest, _ := strings.Cut(line, ",")
	return rest != "" && (rest[0] != ' ' || strings.ContainsAny(rest, ",0123456789"))
}

func emptyRow(line string) bool {
	return !strings.ContainsFunc(line, func(r rune) bool { return !unicode.IsSpace(r) && r != ',' && r != ';' && r != '"' })
}

// unquote undoes a spreadsheet's quotes around a whole line.
func unquote(line string) (_ string, quoted bool) {
	if !strings.HasPrefix(line, `"`) {
		return line, false
	}
	cells, err := newReader(line, ',').Read()
	if err != nil || len(cells) != 1 {
		return line, false
	}
	return cells[0], true
}
