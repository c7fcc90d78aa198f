package list

import (
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/bubbles/table"
	"github.com/charmbracelet/lipgloss"

	"roshambo/roster"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/view"
)

const (
	narrowestName = 16
	narrowestBar  = 16
	nameTitle     = "Player Name"
)

// plan is how the width is shared out.
type plan struct {
	place, name, bar int
	figures          []int // 0 for a column that does not fit
}

func (m *Model) plan(width int) plan {
	columns := games[m.tab].columns
	p := plan{place: len(strconv.Itoa(len(m.index.players))) + len(" > * "), figures: make([]int, len(columns))}
	p.name = width - p.place - len("  ")
	for i, c := range columns {
		// A space before each figure, and after it the place of the sort arrow.
		p.figures[i] = max(len(c.title), len(c.format(m.ranking().highest[i]))) + 2
		p.name -= p.figures[i]
	}
	for _, minorOnly := range []bool{true, false} {
		for i, c := range slices.Backward(columns[:len(columns)-1]) {
			if p.name < narrowestName && (c.minor || !minorOnly) && i != m.sortBy {
				p.name, p.figures[i] = p.name+p.figures[i], 0
			}
		}
	}
	for range 2 {
		for i := range columns {
			if p.name > roster.MaxNameLength && p.figures[i] > 0 {
				p.name, p.figures[i] = p.name-1, p.figures[i]+1
			}
		}
	}
	if widest := max(roster.MaxNameLength+2, width/3); p.name-widest >= narrowestBar {
		p.name, p.bar = widest, p.name-widest
	}
	return p
}

// table draws the header and the rows in sight; the bubble is given no others.
func (m *Model) table(size layout.Size) layout.Block {
	p, columns := m.plan(size.Width), games[m.tab].columns
	height := m.rowsInSight(size)
	top := m.firstInSight(height)
	height = min(height, len(m.rows)-top)

	var titles strings.Builder
	for i, c := range columns {
		if p.figures[i] > 0 {
			titles.WriteString(layout.Right(c.title+m.arrow(i), p.figures[i]))
		}
	}
	rows := make([]table.Row, height)
	for i := range rows {
		rows[i] = m.cells(top+i, p)
	}
	lines := layout.Text(table.New(
		table.WithKeyMap(view.Moves), table.WithStyles(table.Styles{}), table.WithRows(rows),
		table.WithColumns([]table.Column{
			{Title: layout.Right("#", p.place), Width: p.place + 1},
			{Title: nameTitle + m.arrow(nameColumn), Width: p.name},
			{Title: titles.String(), Width: size.Width - p.place - 1 - p.name - p.bar},
		}),
		table.WithHeight(height+1),
	).View()).Lines

	blocks := []layout.Block{layout.Text(m.env.Muted.Bold(true).Render(lines[0]))}
	for i := range rows {
		row := top + i
		blocks = append(blocks, layout.Text(m.rowStyle(row).Render(lines[i+1])+m.bar(row, p.bar)).OnClick(rowClick(row)))
	}
	return layout.Stack(blocks...)
}

func (m *Model) arrow(column int) string {
	switch {
	case column != m.sortBy:
		return " "
	case m.reversed != (column == nameColumn):
		return "▲"
	default:
		return "▼"
	}
}

func (m *Model) cells(row int, p plan) table.Row {
	id := m.rows[m.flip(row)]
	player := &m.index.players[id]
	marks := "   "
	if row == m.cursor {
		marks = " > "
	}
	if m.leads(id) {
		marks += "★"
	}
	var figures strings.Builder
	for i, c := range games[m.tab].columns {
		if p.figures[i] > 0 {
			figures.WriteString(layout.Right(c.format(c.value(player))+" ", p.figures[i]))
		}
	}
	place := strconv.Itoa(int(m.ranking().main().places[id]) + 1)
	return table.Row{layout.Spread(marks, place, p.place), layout.Cut(player.Name, p.name), figures.String()}
}

func (m *Model) leads(player int32) bool {
	return m.ranking().main().places[player] == 0 && games[m.tab].leads(&m.index.players[player]) != ""
}

func (m *Model) rowStyle(row int) lipgloss.Style {
	switch id := m.rows[m.flip(row)]; {
	case row == m.cursor:
		return m.env.Selected
	case m.leads(id):
		return m.env.Gold
	case m.index.players[id].Points == 0 && m.tab == Rounds:
		return m.env.Muted
	default:
		return m.env.Plain
	}
}

// bar draws a row's rank figure against the highest, where a wide window has room.
func (m *Model) bar(row, width int) string {
	last := len(games[m.tab].columns) - 1
	highest := m.ranking().highest[last]
	if width == 0 || highest == 0 {
		return ""
	}
	value := games[m.tab].columns[last].value(&m.index.players[m.rows[m.flip(row)]])
	style := m.env.Line
	if row == m.cursor {
		style = m.env.Accent
	}
	return " " + style.Render(strings.Repeat("━", int(float64(width-2)*float64(value)/float64(highest))))
}
