package web

import (
	"reflect"
	"slices"
	"strings"

	"roshambo/internal/terminal/action"
	"roshambo/internal/terminal/cells"
)

// update is a message to a page: whatever has changed. static/protocol.js describes the same messages.
type update struct {
	Styles []style  `json:"styles,omitempty"` // to add to those that the page has
	Rows   []splice `json:"rows,omitempty"`
	View   *view    `json:"view,omitempty"`
	Pad    *pad     `json:"pad,omitempty"`
	Copy   string   `json:"copy,omitempty"`
	Ring   string   `json:"ring,omitempty"`
	End    *end     `json:"end,omitempty"`
}

type style struct {
	cells.Style
	Picture bool `json:"picture,omitempty"` // hidden from a screen reader
}

// splice replaces Cut runs of a row, from the run At on. The three lists have an entry for each new run.
type splice struct {
	Y      int      `json:"y"`
	At     int      `json:"at"`
	Cut    int      `json:"cut"`
	Texts  []string `json:"texts,omitempty"`
	Widths []int    `json:"widths,omitempty"`
	Styles []int    `json:"styles,omitempty"`
}

type view struct {
	Title  string `json:"title"`
	Status string `json:"status"`
	Dark   bool   `json:"dark"`
	Place  string `json:"place"`
}

// encoder turns frames into updates. It keeps the last frame as text, which is far smaller than its runs.
type encoder struct {
	lines    []string
	pictures []action.Area
	styles   []style
	view     view
	pad      pad
}

// encode adds to u what differs from the last frame, and reports whether anything does.
func (e *encoder) encode(f action.Frame, u *update) (changed bool) {
	lines, known := strings.Split(f.Text, "\n"), len(e.styles)
	old, next := make([]run, 0, 64), make([]run, 0, 64)
	samePictures := slices.Equal(e.pictures, f.Pictures)
	for y := range max(len(lines), len(e.lines)) {
		before, after := lineAt(e.lines, y), lineAt(lines, y)
		if before == after && samePictures {
			continue
		}
		old, next = appendRuns(old[:0], before, y, e.pictures), appendRuns(next[:0], after, y, f.Pictures)
		if s := e.difference(y, old, next); s.Cut+len(s.Texts) > 0 {
			u.Rows = append(u.Rows, s)
		}
	}
	e.lines, e.pictures, u.Styles = lines, f.Pictures, e.styles[known:]
	if v := (view{f.Title, f.Status, f.Dark, f.Place.String()}); v != e.view {
		e.view, u.View = v, &v
	}
	if p := padOf(f); !reflect.DeepEqual(p, e.pad) {
		e.pad, u.Pad = p, &p
	}
	return u.Rows != nil || u.View != nil || u.Pad != nil
}

func lineAt(lines []string, y int) string {
	if y >= len(lines) {
		return ""
	}
	return lines[y]
}

type run struct {
	text  string
	width int
	style style
}

// appendRuns splits a row.
func appendRuns(runs []run, line string, y int, pictures []action.Area) []run {
	x := 0
	for r := range cells.Runs(line) {
		inPicture := func(a action.Area) bool { return y >= a.Y && y < a.Y+a.Height && x >= a.X && x+r.Width <= a.X+a.Width }
		runs = append(runs, run{r.Text, r.Width, style{r.Style, slices.ContainsFunc(pictures, inPicture) && !r.Repeats()}})
		x += r.Width
	}
	return runs
}

// numberOf returns a style's place in the page's list, to which it adds a new one.
func (e *encoder) numberOf(s style) int {
	number := slices.Index(e.styles, s)
	if number < 0 {
		number, e.styles = len(e.styles), append(e.styles, s)
	}
	return number
}

// difference leaves out the runs at each end of a row that are as they were.
func (e *encoder) difference(y int, before, after []run) splice {
	s := splice{Y: y}
	for len(before) > 0 && len(after) > 0 && before[0] == after[0] {
		before, after, s.At = before[1:], after[1:], s.At+1
	}
	for len(before) > 0 && len(after) > 0 && before[len(before)-1] == after[len(after)-1] {
		before, after = before[:len(before)-1], after[:len(after)-1]
	}
	s.Cut = len(before)
	s.Texts, s.Widths, s.Styles = make([]string, len(after)), make([]int, len(after)), make([]int, len(after))
	for i, r := range after {
		s.Texts[i], s.Widths[i], s.Styles[i] = r.text, r.width, e.numberOf(r.style)
	}
	return s
}
