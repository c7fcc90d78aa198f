package season

import (
	"cmp"
	"math"
	"slices"

	"roshambo/roster"
)

// Contest is one of a season's four.
type Contest int

// The contests.
const (
	Daily Contest = iota
	Tower
	Duels
	Cups
)

var contestNames = [...]string{"daily", "tower", "duels", "cups"}

// Contests lists the contests.
func Contests() []Contest { return []Contest{Daily, Tower, Duels, Cups} }

func (c Contest) String() string { return contestNames[c] }

// PointsFor returns what a place earns. No place, which is 0, earns nothing.
func PointsFor(place int) int {
	points := [...]int{0, 25, 18, 15, 12, 10, 8, 6, 4, 2, 1}
	return points[min(place, len(points)-1)]
}

// Entry is how a player stands in one contest.
type Entry struct {
	Figure int `json:"figure"`
	Rating int `json:"rating,omitempty"` // orders equal figures, in duels alone
	Place  int `json:"place"`            // 0 with a figure of 0
	Points int `json:"points"`
}

// compare puts the better entry first.
func (e Entry) compare(other Entry) int { return cmp.Or(other.Figure-e.Figure, other.Rating-e.Rating) }

// Row is a player's season. The zero value is that of somebody who has not scored.
type Row struct {
	ID       roster.ID                `json:"id"`
	Name     string                   `json:"name"`
	Team     string                   `json:"team,omitempty"`
	Rank     int                      `json:"rank"`
	Total    int                      `json:"total"`
	Contests [len(contestNames)]Entry `json:"contests"`
	Beaten   []roster.ID              `json:"-"`
}

// Firsts returns how many contests the player leads.
func (r Row) Firsts() (firsts int) {
	for _, entry := range &r.Contests {
		if entry.Place == 1 {
			firsts++
		}
	}
	return firsts
}

// Table is everybody who has scored, by total and then by first places. Equals share the higher rank.
type Table []Row

func (t *Tally) table(statuses []status, ratingOf func(roster.ID) int) (Table, map[roster.ID][]Wait) {
	w := wins{t, statuses, make([]Row, len(t.Players)), map[roster.ID][]Wait{}}
	w.addDuels()
	w.addMatches()
	var rows []*Row
	for i := range t.Players {
		p, row := &t.Players[i], &w.rows[i]
		row.ID, row.Name = p.ID, p.Name
		row.Contests[Daily].Figure, row.Contests[Tower].Figure = p.bestDays(), p.Floors
		if statuses[i].gone || !slices.ContainsFunc(row.Contests[:], func(e Entry) bool { return e.Figure > 0 }) {
			continue
		}
		if duels := &row.Contests[Duels]; p.Rating != 0 {
			duels.Rating = int(math.Round(p.Rating))
		} else if duels.Figure > 0 {
			duels.Rating = ratingOf(p.ID)
		}
		rows = append(rows, row)
	}
	return rank(rows), w.waiting
}

// rank gives the rows their places and points, and sorts them into a table.
func rank(rows []*Row) Table {
	for _, contest := range Contests() {
		scored := slices.DeleteFunc(slices.Clone(rows), func(row *Row) bool { return row.Contests[contest].Figure <= 0 })
		place(scored, func(a, b *Row) int { return a.Contests[contest].compare(b.Contests[contest]) }, func(row *Row, place int) {
			entry := &row.Contests[contest]
			entry.Place, entry.Points = place, PointsFor(place)
			row.Total += entry.Points
		})
	}
	table := make(Table, 0, len(rows))
	place(rows, func(a, b *Row) int {
		if a.Total != b.Total {
			return b.Total - a.Total
		}
		return b.Firsts() - a.Firsts()
	}, func(row *Row, rank int) {
		row.Rank = rank
		table = append(table, *row)
	})
	return table
}

// place visits the rows from the best down, each with its place. Equals share the higher one.
func place(rows []*Row, compare func(a, b *Row) int, visit func(_ *Row, place int)) {
	slices.SortFunc(rows, func(a, b *Row) int {
		if order := compare(a, b); order != 0 {
			return order
		}
		return cmp.Compare(a.ID, b.ID)
	})
	place := 0
	for i, row := range rows {
		if i == 0 || compare(rows[i-1], row) != 0 {
			place = i + 1
		}
		visit(row, place)
	}
}

// Leaders returns those who share the first rank: in a final table, the champions.
func (t Table) Leaders() Table {
	if second := slices.IndexFunc(t, func(r Row) bool { return r.Rank > 1 }); second >= 0 {
		return t[:second]
	}
	return t
}

// Goal is the least that would gain a better place in a contest.
type Goal struct{ Figure, Place int }

// Next returns what a player with this entry needs for a better place, at their current rating. A
// leader has no goal.
func (t Table) Next(contest Contest, own Entry) (_ Goal, exists bool) {
	target := Entry{Figure: math.MaxInt, Rating: own.Rating}
	if own.Place == 0 {
		target.Figure = 1
	}
	for _, row := range t {
		if other := row.Contests[contest]; other.Place > 0 && other.Place < own.Place {
			level := other.Figure
			if own.Rating < other.Rating {
				level++
			}
			target.Figure = min(target.Figure, level)
		}
	}
	goal := Goal{target.Figure, 1}
	for _, row := range t {
		if row.Contests[contest].compare(target) < 0 {
			goal.Place++
		}
	}
	return goal, own.Place != 1
}
