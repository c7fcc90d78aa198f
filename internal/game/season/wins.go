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
	id, wait := w.tally.Players[winner].ID, Wait{contest, w.tally.Players[over.Player].ID}
	if w.statuses[over.Player].gone || contest == Duels && slices.Contains(w.waiting[id], wait) {
		return
	}
	w.waiting[id] = append(w.waiting[id], wait)
}

// addDuels counts the different players whom each has beaten.
func (w *wins) addDuels() {
	beaten := make([][]int32, len(w.rows))
	for _, d := range w.tally.Duels {
		switch winner, loser := d.First, (opponent{d.Second, d.Newcomer}); {
		case !d.Won || slices.Contains(beaten[winner], loser.Player):
		case w.counts(loser):
			beaten[winner] = append(beaten[winner], loser.Player)
		default:
			w.wait(Duels, winner, loser)
		}
	}
	for winner, losers := range beaten {
		row := &w.rows[winner]
		row.Contests[Duels].Figure = len(losers)
		row.Beaten = slices.Grow(row.Beaten, len(losers))
		for _, loser := range losers {
			row.Beaten = append(row.Beaten, w.tally.Players[loser].ID)
		}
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
