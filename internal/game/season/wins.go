package season

import (
	"slices"

	"roshambo/roster"
)

// Wait is a win that will count once another player is a regular.
type Wait struct {
	Contest Contest
	For     roster.ID
}

// status is what has become of a player by the time of a table.
type status struct {
	gone    bool // removed or banned
	banned  bool
	regular bool // they have become one since they played
}

// wins sorts the wins of a tally into those that count, those that wait and those that are void.
type wins struct {
	tally    *Tally
	statuses []status // by index
	rows     []Row    // by index
	waiting  map[roster.ID][]Wait
}

func (w *wins) counts(over opponent) bool {
	s := w.statuses[over.Player]
	return !s.banned && (!over.Newcomer || s.regular)
}

// wait notes a win that does not count, unless it never will.
func (w *wins) wait(contest Contest, winner int32, over opponent) {
	if id := w.tally.Players[winner].ID; !w.statuses[over.Player].gone {
		w.waiting[id] = append(w.waiting[id], Wait{contest, w.tally.Players[over.Player].ID})
	}
}

// sortDuels notes whom the winners of the new duels have beaten.
func (t *Tally) sortDuels() {
	for _, d := range t.Duels[t.sorted:] {
		switch winner, loser := &t.Players[d.First], t.Players[d.Second].ID; {
		case !d.Won:
		case d.Newcomer && !slices.Contains(winner.newcomers, d.Second):
			winner.newcomers = append(winner.newcomers, d.Second)
		case !d.Newcomer && !slices.Contains(winner.beaten, loser):
			winner.beaten = append(winner.beaten, loser)
		}
	}
	t.sorted = len(t.Duels)
}

// addDuels counts the different players whom each has beaten.
func (w *wins) addDuels() {
	w.tally.sortDuels()
	banned := map[roster.ID]bool{}
	for i, s := range w.statuses {
		if s.banned {
			banned[w.tally.Players[i].ID] = true
		}
	}
	for winner := range w.rows {
		p, row := &w.tally.Players[winner], &w.rows[winner]
		row.Beaten = slices.Clip(p.beaten)
		if len(banned) > 0 {
			row.Beaten = slices.DeleteFunc(slices.Clone(p.beaten), func(id roster.ID) bool { return banned[id] })
		}
		for _, loser := range p.newcomers {
			switch over, id := (opponent{loser, true}), w.tally.Players[loser].ID; {
			case slices.Contains(row.Beaten, id):
			case w.counts(over):
				row.Beaten = append(row.Beaten, id)
			default:
				w.wait(Duels, int32(winner), over)
			}
		}
		row.Contests[Duels].Figure = len(row.Beaten)
	}
}

// addMatches counts the matches won. A bye or a walkover needs its winner to throw in a later match
// of that cup. A bye has no loser, so it is taken as a win over one of the players met there: or a
// cup of second accounts would earn something.
func (w *wins) addMatches() {
	type entrant struct {
		cup    int
		player int32
	}
	threwAgainst := map[entrant]opponent{} // in a later match; one who counts, if any does
	for _, m := range slices.Backward(w.tally.Matches) {
		winner, over := m.Sides[0].Player, m.Sides[1]
		later, threwLater := threwAgainst[entrant{m.Cup, winner}]
		if m.Bye {
			over = later
		}
		switch {
		case !m.Played && !threwLater:
		case w.counts(over):
			w.rows[winner].Contests[Cups].Figure++
		default:
			w.wait(Cups, winner, over)
		}
		for side, own := range m.Sides {
			key := entrant{m.Cup, own.Player}
			switch met, has := threwAgainst[key]; {
			case m.Bye && side == 1:
			case m.Round == 1: // anything earlier is from a draw that a wrong clock made
				delete(threwAgainst, key)
			case m.Threw[side] && (!has || !w.counts(met)):
				threwAgainst[key] = m.Sides[1-side]
			}
		}
	}
}
