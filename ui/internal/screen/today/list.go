package today

import (
	"fmt"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade/cups"
	"roshambo/internal/game/duel"
	"roshambo/internal/terminal/action"
	"roshambo/roster"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
)

const widestList = 60

// kind is what a row is about.
type kind int

const (
	matchRow kind = iota + 1
	challengeRow
	handRow
	dailyRow
	cupRow
	towerRow
	rivalRow
	othersRow
	duelRow
	resultRow
	sentRow
	seasonRow // from here on they are links, below the agenda
	replaysRow
	devicesRow
)

// rowID stays the same while the rows around it come and go.
type rowID struct {
	kind   kind
	player roster.ID
	lapses duel.Time // of a sealed hand
	cup    cups.Number
}

// row is an item of the agenda in words, or else a link, which has only a title.
type row struct {
	id                 rowID
	title, tag, detail string
	name               string // the part of the title that is cut first
	done               bool   // there is nothing to do but look
	beginsDuel         bool
	open               choice
	more               []choice // to decline it, say
}

// choice is an action on a row, and what it does. The zero value is not on offer.
type choice struct {
	key action.Action
	do  func() view.Request
}

func onEnter(label string, do func() view.Request) choice { return choice{view.Enter(label), do} }

func onDrop(label string, do func() view.Request) choice {
	return choice{view.Key("d", label, "d").Risking(action.Destroys), do}
}

func (r row) choices() []choice { return append([]choice{r.open}, r.more...) }

func (r row) looksLike(other row) bool {
	return r.id == other.id && r.title == other.title && r.tag == other.tag && r.detail == other.detail && r.done == other.done &&
		r.open.key.Label == other.open.key.Label && len(r.more) == len(other.more)
}

// urgent reports whether somebody is waiting at this moment.
func (r row) urgent() bool { return !r.done && (r.id.kind == matchRow || r.id.kind == challengeRow) }

func (r row) height() int {
	if r.detail == "" {
		return 1
	}
	return 2
}

// fitted returns the title in at most width cells.
func (r row) fitted(width int) string {
	const shortestName = 6
	room := max(width-layout.Width(r.title)+layout.Width(r.name), shortestName)
	return layout.Cut(strings.Replace(r.title, r.name, layout.Cut(r.name, room), 1), width)
}

// list is some rows, of which there is at least one, and a cursor.
type list struct {
	rows   []row
	cursor int
	top    int // the first row in sight
	height int // in lines
}

// rowClick names its row, and not a place that another row may have taken since.
type rowClick rowID

func (l *list) find(id rowID) int {
	return slices.IndexFunc(l.rows, func(r row) bool { return r.id == id })
}

func (l *list) selected() row { return l.rows[l.cursor] }

func (l *list) moveTo(row int) {
	l.cursor = max(0, min(row, len(l.rows)-1))
	l.top, _ = l.inSight(l.height)
}

// update moves the cursor, or does what the selected row offers. A click on that row opens it.
func (l *list) update(msg tea.Msg) view.Request {
	selected := l.selected()
	if id, clicked := msg.(rowClick); clicked {
		if rowID(id) == selected.id && selected.open.key.Enabled() {
			return selected.open.do()
		}
		l.moveTo(l.find(rowID(id)))
	}
	if by, moves := view.Scroll(msg, l.height/2, len(l.rows)); moves {
		l.moveTo(l.cursor + by)
	}
	for _, c := range selected.choices() {
		if c.key.Matches(msg) {
			return c.do()
		}
	}
	return nil
}

// lines returns the height of some rows, with no space between them.
func lines(rows []row) (height int) {
	for _, r := range rows {
		height += r.height()
	}
	return height
}

// inSight scrolls no further than it must, so that a row stays under the finger for a second tap.
func (l *list) inSight(height int) (from, to int) {
	if lines(l.rows) <= height {
		return 0, len(l.rows)
	}
	height-- // for the line that counts the rest
	from = min(max(l.top, l.cursor-height), l.cursor)
	for from < l.cursor && lines(l.rows[from:l.cursor+1]) > height {
		from++
	}
	for to = l.cursor + 1; to < len(l.rows) && lines(l.rows[from:to+1]) <= height; {
		to++
	}
	for from > 0 && lines(l.rows[from-1:to]) <= height && to == len(l.rows) {
		from--
	}
	return from, to
}

// gaps returns the empty lines above each row. Spare lines go above the links, between the rows of two lines,
// to the top, and then to all the rest: each of those only if there are enough for it.
func (l *list) gaps(height int) []int {
	gaps, spare := make([]int, len(l.rows)), height-lines(l.rows)
	firstLink := slices.IndexFunc(l.rows, func(r row) bool { return r.id.kind >= seasonRow })
	for _, wants := range []func(i int) bool{
		func(i int) bool { return i == firstLink },
		func(i int) bool { return i > 0 && l.rows[i].detail != "" },
		func(i int) bool { return i == 0 },
		func(int) bool { return true },
	} {
		more, count := slices.Clone(gaps), 0
		for i := range more {
			if wants(i) {
				more[i] = 1
			}
			count += more[i]
		}
		if count <= spare {
			gaps = more
		}
	}
	return gaps
}

func (l *list) draw(t *theme.Theme, size layout.Size) layout.Block {
	from, to := l.inSight(size.Height)
	gaps := l.gaps(size.Height)
	var rows []layout.Block
	for i := from; i < to; i++ {
		rows = append(rows, l.rows[i].draw(t, size.Width, i == l.cursor).OnClick(rowClick(l.rows[i].id)).Shift(0, gaps[i]))
	}
	if to-from == len(l.rows) {
		return layout.Stack(rows...)
	}
	more := func(arrow string, count, next int) layout.Block {
		if count == 0 {
			return layout.Block{}
		}
		return layout.Text(t.Muted.Render(fmt.Sprintf("%s %d more", arrow, count))).OnClick(rowClick(l.rows[next].id))
	}
	rest := layout.Row(2, more("↑", from, from-1), more("↓", len(l.rows)-to, to))
	return layout.Stack(layout.Stack(rows...).Framed(layout.Size{Width: size.Width, Height: size.Height - 1}, "", ""), rest.Shift(size.Width-1-rest.Width(), 0))
}

// colour tells the contests apart, and what cannot wait from the rest.
func (r row) colour(t *theme.Theme) theme.Style {
	switch {
	case r.done:
		return t.Line
	case r.urgent():
		return t.Bad
	case r.id.kind == dailyRow:
		return t.Good
	case r.id.kind == cupRow:
		return t.Gold
	case r.id.kind == towerRow:
		return t.Ink(theme.Steel)
	}
	return t.Accent
}

func (r row) draw(t *theme.Theme, width int, selected bool) layout.Block {
	const margins = len(" > " + " ")
	inside := width - margins
	title := layout.Fit(r.fitted(inside-layout.Width(r.tag)-1), inside-layout.Width(r.tag))
	detail := layout.Fit(r.detail, inside)
	var drawn []string
	if selected {
		style := t.Selected
		if !r.open.key.Enabled() {
			style = t.Muted.Reverse(true)
		}
		drawn = []string{style.Render(" > " + title + r.tag + " "), style.Bold(false).Render("   " + detail + " ")}
	} else {
		bar, strong, tag := " "+r.colour(t).Render("┃")+" ", t.Strong, r.colour(t).Bold(false)
		if t.ASCII || r.id.kind >= seasonRow {
			bar = "   "
		}
		if r.done || r.detail == "" {
			strong, tag = t.Plain, t.Muted
		}
		drawn = []string{bar + strong.Render(title) + tag.Render(r.tag) + " ", bar + t.Muted.Render(detail) + " "}
	}
	return layout.Block{Lines: drawn[:r.height()]}
}
