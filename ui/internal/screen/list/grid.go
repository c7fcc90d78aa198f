package list

import (
	"strings"

	"github.com/charmbracelet/lipgloss/table"

	"roshambo/ui/internal/layout"
)

// cells are one row of the table. There are only two, since lipgloss takes its time over each.
type cells struct{ who, figures string }

// grid is rows that lipgloss has laid out. From one frame to the next nearly all stay as they are.
type grid struct {
	header cells // which is as wide as each column
	lines  map[cells]string
}

// with returns the grid of some rows, and lays out only those that g lacks.
func (g grid) with(header cells, rows []cells) grid {
	next := grid{header, make(map[cells]string, len(rows)+1)}
	if layout.Width(header.who) != layout.Width(g.header.who) || layout.Width(header.figures) != layout.Width(g.header.figures) {
		g.lines = nil
	}
	missing := []cells{header}
	for _, row := range rows {
		if line, has := g.lines[row]; has {
			next.lines[row] = line
		} else {
			missing = append(missing, row)
		}
	}
	if line, has := g.lines[header]; has && len(missing) == 1 {
		next.lines[header] = line
		return next
	}
	t := table.New().Wrap(false).BorderTop(false).BorderBottom(false).BorderLeft(false).BorderRight(false).BorderColumn(false)
	for _, row := range missing {
		t.Row(row.who, row.figures)
	}
	for i, line := range strings.Split(t.String(), "\n")[:len(missing)] {
		next.lines[missing[i]] = strings.Clone(line)
	}
	return next
}
