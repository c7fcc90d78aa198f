package tournament

import (
	"cmp"
	"fmt"
	"slices"

	"roshambo/rps"
)

// Table is a tournament's result.
type Table struct {
	Rounds  int `json:"rounds"`
	Matches int `json:"matches"`
	// Seats is ranked by return. Those that are level keep the order given.
	Seats []Row `json:"seats"`
	// Forfeits are left out of Seats with all their matches, so that the others
	// are compared on the same opponents.
	Forfeits []Forfeit `json:"forfeits,omitempty"`
	// Partial is nil unless the tournament was stopped. Seats that had met nobody are left out.
	Partial *Partial `json:"partial,omitempty"`
}

// Partial counts the matches between the seats that had not forfeited.
type Partial struct {
	Finished int `json:"finished"`
	Planned  int `json:"planned"`
}

// Row is one seat's return over all its opponents, and against each of them.
type Row struct {
	Name string `json:"name"`
	Estimate
	// Rounds is the seat's score over all its matches.
	Rounds rps.Score `json:"-"`
	// Opponents counts each one as a win or a loss, or as a tie if chance explains the result.
	Opponents rps.Score `json:"-"`
	// Against has the seats that it has met, in the table's order.
	Against []Cell `json:"against"`
}

// Cell is a return against the named seat.
type Cell struct {
	Name string `json:"name"`
	Estimate
}

// Forfeit is a seat that gave no move, and why.
type Forfeit struct {
	Name  string `json:"name"`
	Cause string `json:"cause"`
}

// Cell returns how one of the Seats fared against another, if they have met.
func (t Table) Cell(row, column int) (Cell, bool) {
	against := t.Seats[row].Against
	if i := slices.IndexFunc(against, func(c Cell) bool { return c.Name == t.Seats[column].Name }); i >= 0 {
		return against[i], true
	}
	return Cell{}, false
}

func (t Tournament) table(b *scoreboard, stopped bool) Table {
	table, names := Table{Rounds: t.Rounds, Matches: t.Matches, Seats: []Row{}}, t.names()
	var ranked []int
	for i, cause := range b.forfeits {
		if cause == nil {
			ranked = append(ranked, i)
		} else {
			table.Forfeits = append(table.Forfeits, Forfeit{names[i], cause.Error()})
		}
	}
	overall, opponents, appearances := make([]Estimate, len(names)), make([]int, len(names)), 0
	for _, i := range ranked {
		var samples []sample
		for _, j := range ranked {
			if s := b.samples[i][j]; s.matches > 0 {
				samples = append(samples, s)
				appearances += int(s.matches)
			}
		}
		overall[i], opponents[i] = estimate(t.Rounds, samples...), len(samples)
	}
	if stopped {
		table.Partial = &Partial{Finished: appearances / 2, Planned: len(ranked) * (len(ranked) - 1) / 2 * t.Matches}
		ranked = slices.DeleteFunc(ranked, func(i int) bool { return opponents[i] == 0 })
	}
	slices.SortStableFunc(ranked, func(i, j int) int { return cmp.Compare(overall[j].Return, overall[i].Return) })
	for _, i := range ranked {
		row := Row{Name: names[i], Estimate: overall[i], Against: []Cell{}}
		for _, j := range ranked {
			if s := b.samples[i][j]; s.matches > 0 {
				row.add(Cell{names[j], estimate(t.Rounds, s)}, s.score(t.Rounds))
			}
		}
		table.Seats = append(table.Seats, row)
	}
	return table
}

func (r *Row) add(cell Cell, rounds rps.Score) {
	r.Against = append(r.Against, cell)
	r.Rounds.Wins += rounds.Wins
	r.Rounds.Losses += rounds.Losses
	r.Rounds.Ties += rounds.Ties
	switch {
	case cell.Chance:
		r.Opponents.Ties++
	case cell.Return > 0:
		r.Opponents.Wins++
	default:
		r.Opponents.Losses++
	}
}

// names tells apart entrants of one name: "oracle", "oracle (2)".
func (t Tournament) names() (names []string) {
	for _, entrant := range t.Entrants {
		name := entrant.Name
		for n := 2; slices.Contains(names, name); n++ {
			name = fmt.Sprintf("%s (%d)", entrant.Name, n)
		}
		names = append(names, name)
	}
	return names
}
