// Package classlist reads the lists of players that people bring, a name a
// line or a CSV, and writes the CSV that reads back the same.
package classlist

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"roshambo/internal/text/pattern"
	"roshambo/internal/text/printable"
	"roshambo/internal/text/textfile"
	"roshambo/roster"
)

const (
	maxFileSize = 16 << 20 // bytes
	maxListed   = 200      // names in the notice of who was read
)

// List is what a file holds.
type List struct {
	Players []roster.Player // in the file's order; a name may repeat
	Teams   map[int]string  // by index in Players, as written
	Notices []string        // about what was skipped, and who was read
}

// reader builds a List, and collects an error for each bad line.
type reader struct {
	List
	errs []error
}

// Read reads a name a line, a CSV, or a roster. A name is made of the columns with
// the given titles or, if none is given, with the usual English ones. A player without
// figures starts as a new one does. An error has a line for each bad line of the file.
func Read(file io.Reader, nameTitles []string) (List, error) {
	text, err := textfile.Read(file, maxFileSize)
	if err != nil {
		return List{}, err
	}
	var r reader
	r.Players, r.Teams = make([]roster.Player, 0, min(strings.Count(text, "\n")+1, roster.MaxPlayers)), map[int]string{}
	switch found, widest := findHeader(text, nameTitles); {
	case found.line == 0 && len(nameTitles) > 0:
		err = widest.ask("no header has all the titles given with --name")
	case found.width > 1:
		err = r.readTable(text, found, nameTitles)
	case isRoster(text):
		err = r.readRoster(text)
	default:
		err = r.readNames(text, found.line, widest)
	}
	if err := cmp.Or(err, errors.Join(r.errs...)); err != nil {
		return List{}, err
	}
	return List{r.Players, r.Teams, append(r.Notices, summary(r.Players))}, nil
}

// summary names the players, since no rule can tell every title or remark from a name.
func summary(players []roster.Player) string {
	if len(players) == 0 {
		return "the file has no names"
	}
	var names []string
	for _, p := range players[:min(len(players), maxListed)] {
		names = append(names, printable.Quote(p.Name))
	}
	if more := len(players) - len(names); more > 0 {
		names = append(names, fmt.Sprintf("and %d more up to %s; --dry-run shows all", more, printable.Quote(players[len(players)-1].Name)))
	}
	return "read as players: " + strings.Join(names, ", ")
}

// add takes a line's player, or the error of reading them. It fails only if the file has too many.
func (r *reader) add(line int, p roster.Player, err error) error {
	if len(r.Players)+len(r.errs) == roster.MaxPlayers {
		return lineError(line, "there are more players than the limit of %d", roster.MaxPlayers)
	}
	if err == nil {
		p.Name, err = roster.CleanName(p.Name)
	}
	if err != nil {
		r.errs = append(r.errs, lineError(line, "%w", err))
		return nil
	}
	if p.Played != p.Won+p.Lost+p.Tied {
		r.Notices = append(r.Notices, roster.Warning{Line: line, Player: p}.String())
	}
	r.Players = append(r.Players, p)
	return nil
}

func (r *reader) skip(line int, text, why string) {
	if len(r.Notices) < roster.MaxPlayers { // a file of comments must not fill the memory
		r.Notices = append(r.Notices, fmt.Sprintf("line %d: skipped %s, which %s", line, printable.Quote(strings.TrimSpace(text)), why))
	}
}

func lineError(line int, format string, args ...any) error {
	return &textfile.Error{Line: line, Err: fmt.Errorf(format, args...)}
}

// rosterFigures matches a line of numbers below a name. It allows one number too few or too many, for roster.Read to refuse.
var rosterFigures = pattern.Lazy(`^[\s"]*(\d+[\s\pZ",;]+){3,}\d+[\s",;]*$`)

// isRoster looks for a line of numbers below a name. Any other is a header, or a row of a table.
func isRoster(text string) bool {
	var above string // the last line that was filled
	for number, line := range textfile.Lines(text) {
		if found := rosterFigures().MatchString(line); found || number == topLines {
			return found && above != "" && splitHeader(above, nil).width < 3
		}
		above = cmp.Or(strings.Trim(line, padding), above)
	}
	return false
}

func (r *reader) readRoster(text string) error {
	players, warnings, err := roster.Read(strings.NewReader(text))
	if err != nil {
		return err
	}
	for _, warning := range warnings {
		r.Notices = append(r.Notices, warning.String())
	}
	for i, p := range players.Players() {
		written := p.Name
		if p.Name, err = roster.CleanName(written); err != nil {
			return fmt.Errorf("player %d, %s: %w", i+1, printable.Quote(written), err)
		}
		r.Players = append(r.Players, p)
	}
	return nil
}

// padding is what a spreadsheet leaves around the only cell of a row.
const padding = " \u00a0\t,;|"

var (
	// firstItem matches up to the "1." of a numbered list, which may have a title above it.
	firstItem  = pattern.Lazy(fmt.Sprintf(`^(.*\n){0,%d}? *1[.) \t]`, titleLines))
	itemMarker = pattern.Lazy(`^(\d+[.)\t]|[-*•]\s)\s*`)
	bareNumber = pattern.Lazy(`^\d+ +`)
)

// readNames reads a name a line, below the header if its line is not 0.
func (r *reader) readNames(text string, headerLine int, widest header) error {
	top := firstItem().FindString(text)
	titleEnd := max(headerLine, strings.Count(top, "\n"))
	marker := itemMarker
	if strings.HasSuffix(top, "1 ") { // elsewhere the number is part of a name, as in "50 Cent"
		marker = bareNumber
	}
	withColumns := 0
	for number, line := range textfile.Lines(text) {
		line = strings.Trim(line, padding)
		name, quoted := unquote(line[len(marker().FindString(line)):])
		if headerLine > 0 {
			name = unescape(name)
		}
		var err error
		switch {
		case number == headerLine, strings.Trim(line, padding+`"`) == "":
			continue
		case number <= titleEnd, isComment(line), isNobody(name) && !hasColumns(name):
			r.skip(number, line, "is no name")
			continue
		case quoted:
		case strings.HasPrefix(name, `"`) && strings.Count(name, `"`) == 1:
			err = errQuote
		case hasColumns(name):
			withColumns++
		}
		if err := r.add(number, roster.Player{Name: name, Points: roster.StartingPoints}, err); err != nil {
			return err
		}
	}
	if withColumns > 0 && 2*withColumns >= len(r.Players)+len(r.errs) {
		return widest.ask("no column is known to hold names")
	}
	return nil
}

// hasColumns tells "Ada,7B" and "Ada, 70" from "King, Ada".
func hasColumns(line string) bool {
	_, rest, _ := strings.Cut(line, ",")
	return strings.ContainsAny(line, ";\t|") || rest != "" && (rest[0] != ' ' || strings.ContainsAny(rest, ",0123456789"))
}

// unquote removes a spreadsheet's quotes around a whole line.
func unquote(line string) (_ string, quoted bool) {
	if strings.HasPrefix(line, `"`) {
		if cells, err := newCSVReader(line, ',').Read(); err == nil && len(cells) == 1 {
			return cells[0], true
		}
	}
	return line, false
}

// summaryRows are the keys of the rows that spreadsheets and gradebooks add.
var summaryRows = []string{
	"total", "totals", "subtotal", "grandtotal", "sum", "count", "average", "classaverage", "overallaverage", "mean", "median",
	"pointspossible", "maxpoints", "teststudent", "student,test",
}

// isNobody reports whether a name is a comment, a heading, a summary row, a number or a line of dashes.
func isNobody(name string) bool {
	label, _, _ := strings.Cut(name, ":")
	label = key(label)
	return isComment(name) || strings.HasSuffix(name, ":") || nameParts[label] != noPart || slices.Contains(summaryRows, label) ||
		strings.Trim(name, "0123456789.,/-=_*: ") == ""
}

func isComment(line string) bool {
	return slices.ContainsFunc([]string{"#", "//", "```", "sep="}, func(start string) bool { return strings.HasPrefix(line, start) })
}
