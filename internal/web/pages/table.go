package pages

import "strconv"

// rowsPerSheet keeps a large league's page light enough for a phone to follow.
const rowsPerSheet = 100

// Sheet numbers the pages of a long list, from 1.
type Sheet int

// Table is a ranking of players or of teams.
type Table struct {
	Of      string   // the title of the names
	Columns []string // the last is the one that it ranks by
	Rows    []row
}

type row struct {
	Rank     int // 0 for none
	Name     string
	Notes    []string // names: a player's team, or a team's players
	Champion bool     // of last month
	Figures  []string
	Total    int
}

// figure leaves a zero out, so that the points stand out.
func figure(points int) string {
	if points == 0 {
		return ""
	}
	return strconv.Itoa(points)
}

// span is some rows of a list: the index of the first, and their number at most.
type span struct{ from, count int }

func (s Sheet) span(size int) span { return span{(int(s) - 1) * size, size} }

func top(count int) span { return span{0, count} }

func within[S ~[]E, E any](list S, s span) S {
	return list[min(s.from, len(list)):min(s.from+s.count, len(list))]
}

// pager leads to the sheets before and after one. Zero is for none.
type pager struct{ Before, After Sheet }

// pagerOf returns ErrNotFound for a sheet past a list's end.
func pagerOf(sheet Sheet, size, length int) (pager, error) {
	p, shown := pager{Before: sheet - 1}, sheet.span(size)
	if length > shown.from+size {
		p.After = sheet + 1
	}
	if sheet > 1 && length <= shown.from {
		return p, ErrNotFound
	}
	return p, nil
}
