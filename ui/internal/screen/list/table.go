package list

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"roshambo/internal/arcade"
	"roshambo/roster"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
)

const (
	narrowestName  = 16 // with its marks
	narrowestBar   = 16
	nameTitle      = "Player Name"
	shortNameTitle = "Player"
)

// widths has the width of each column, in cells.
type widths struct {
	place, mark, name, bar int
	figures                []int // 0 for a column that does not fit
}

func (m *model) columnWidths(width int) widths {
	columns := m.columns()
	w := widths{place: len(strconv.Itoa(len(m.standings.Players))) + len(" > * "), figures: make([]int, len(columns))}
	w.mark = m.marksWidth()
	w.name = width - w.place - w.mark - len("  ")
	for i, c := range columns {
		// A space before each figure, and after it the place of the sort arrow.
		w.figures[i] = max(len(c.Title), len(c.Format(m.ranking.Highest[i]))) + 2
		w.name -= w.figures[i]
	}
	// While the names are too narrow, close up the titles that have no sort arrow beside them.
	narrowest := max(narrowestName-w.mark, layout.Width(nameTitle+m.arrow(nameColumn)))

	for i, c := range columns {
		if w.name < narrowest && i > 0 && i != m.sortBy && i != m.sortBy+1 && len(c.Title) > len(c.Format(m.ranking.Highest[i])) {
			w.name, w.figures[i] = w.name+1, w.figures[i]-1
		}
	}
	// Then drop columns from the right, the minor ones first. A narrow window keeps only the last, and those that rank and sort.
	narrowest = max(narrowestName-w.mark, layout.Width(shortNameTitle+m.arrow(nameColumn)))
	for _, minorOnly := range []bool{true, false} {
		for i, c := range slices.Backward(columns[:len(columns)-1]) {
			if (w.name < narrowest && (c.Minor || !minorOnly) || m.size.Narrow()) && i != m.sortBy && i != m.tab().Game.RanksBy() {
				w.name, w.figures[i] = w.name+w.figures[i], 0
			}
		}
	}
	// Spare width spaces the figures out, and what is still left goes to the bars.
	for range 2 {
		for i := range columns {
			if w.name > roster.MaxNameLength && w.figures[i] > 0 {
				w.name, w.figures[i] = w.name-1, w.figures[i]+1
			}
		}
	}
	if widest := max(roster.MaxNameLength, width/3-w.mark); w.name-widest >= narrowestBar {
		w.name, w.bar = widest, w.name-widest
	}
	return w
}

// table draws the header and the rows in sight.
func (m *model) table(size layout.Size) layout.Block {
	w := m.columnWidths(size.Width)
	height := m.rowsInSight(size)
	top := m.firstInSight(height)
	blocks := append(make([]layout.Block, 0, max(size.Height, 0)), layout.Text(m.env.Muted.Bold(true).Render(m.header(w))))
	for row := top; row < min(top+height, len(m.rows)); row++ {
		if m.env.RowPitch(size) > 1 {
			blocks = append(blocks, layout.Text(""))
		}
		blocks = append(blocks, layout.Text(m.rowStyle(row).Render(m.row(row, w))+m.bar(row, w.bar)).OnClick(rowClick(row)))
	}
	return layout.Stack(blocks...)
}

func (m *model) header(w widths) string {
	title := arcade.Player{Player: roster.Player{Name: nameTitle + m.arrow(nameColumn)}}
	if layout.Width(title.Name) > w.name {
		title.Name = shortNameTitle + m.arrow(nameColumn)
	}
	return m.line(w, layout.Right("#", w.place), title, func(column int) (string, string) {
		return m.columns()[column].Title, m.arrow(column)
	})
}

func (m *model) row(row int, w widths) string {
	player, signs := m.playerAt(row), "   "
	if row == m.cursor {
		signs = " > "
	}
	if m.leads(player) {
		signs += "★"
	}
	place := layout.Spread(signs, arcade.FormatRank(m.ranking.Rank(player)), w.place)
	return m.line(w, place, m.standings.Players[player], func(column int) (string, string) {
		return m.columns()[column].Format(m.ranking.Value(player, column)), cmp.Or(m.ranking.Mark(player, column), " ")
	})
}

// line lays out the header or a row. Each cell is a figure, and a sign to follow it.
func (m *model) line(w widths, place string, player arcade.Player, cell func(column int) (figure, sign string)) string {
	var line strings.Builder
	line.Grow(max(m.size.Width, 0))
	line.WriteString(place + " " + layout.Right(m.marksOf(player.ID), w.mark) + layout.Fit(player.Name, w.name))
	for column, width := range w.figures {
		if width > 0 {
			figure, sign := cell(column)
			line.WriteString(layout.Right(figure+sign, width))
		}
	}
	line.WriteString(" ")
	return line.String()
}

// marksOf returns what stands before a player's name, each mark with a space after it.
// The marks have a column of their own, so that no name can imitate them.
func (m *model) marksOf(id roster.ID) (marks string) {
	if mark, has := m.marks[id]; has {
		marks = mark + " "
	}
	switch self, has := m.env.Session.Self(); {
	case m.lobby == nil:
	case has && id == self:
		marks += arcade.SelfMark + " "
	case m.lobby.Connected(id):
		marks += arcade.ConnectedMark + " "
	}
	return marks
}

// marksWidth does not depend on who is connected, so the names stay put as people come and go.
func (m *model) marksWidth() (width int) {
	if len(m.marks) > 0 {
		width += len("* ")
	}
	if m.lobby != nil {
		width += len("* ")
	}
	self, _ := m.env.Session.Self()
	return max(width, layout.Width(m.marksOf(self)))
}

// arrow follows a column's title, and shows how the rows are sorted.
func (m *model) arrow(column int) string {
	if column != m.sortBy {
		return " "
	}
	arrow := "▼"
	if m.reversed != (column == nameColumn) {
		arrow = "▲"
	}
	if m.env.ASCII { // or it would read as the title's last letter
		return " " + arrow
	}
	return arrow
}

func (m *model) leads(player int32) bool { return player == m.leader && m.leadText != "" }

func (m *model) rowStyle(row int) theme.Style {
	switch player := m.playerAt(row); {
	case row == m.cursor:
		return m.env.Selected
	case m.isSelf(m.standings.Players[player]):
		return m.env.Accent
	case m.leads(player):
		return m.env.Gold
	case m.out(m.standings.Players[player]) != "":
		return m.env.Muted
	default:
		return m.env.Plain
	}
}

// bar draws a row's rank figure against the highest, where a wide window has room.
func (m *model) bar(row, width int) string {
	column := m.tab().Game.RanksBy()
	highest := m.ranking.Highest[column]
	if width == 0 || highest <= 0 || m.ranking.Rank(m.playerAt(row)) == 0 {
		return ""
	}
	value := m.ranking.Value(m.playerAt(row), column)
	style := m.env.Line
	if row == m.cursor {
		style = m.env.Accent
	}
	return " " + style.Render(strings.Repeat("━", int(float64(width-2)*float64(value)/float64(highest))))
}
