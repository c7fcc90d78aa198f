package agenda

import (
	"cmp"
	"iter"
	"slices"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/duels"
	"roshambo/internal/game/season"
	"roshambo/roster"
)

// Rival is somebody whom the player could challenge, with the reasons to.
type Rival struct {
	arcade.Player
	Here     bool // and free for a live duel
	Beaten   bool // this season, so another win adds nothing to it
	Newcomer bool // a win over them waits until they are a regular
	Rank     int  // in the season; 0 if they have not scored
}

// Rivals returns everybody whom the player could challenge, the best choice first.
func (a *Agenda) Rivals() []Rival { return slices.SortedStableFunc(a.rivals(), a.byPromise()) }

// Suggest returns the preferred player if they are among the Rivals, and otherwise the first of those.
func (a *Agenda) Suggest(preferred roster.ID) (best Rival, exists bool) {
	compare := a.byPromise()
	for r := range a.rivals() {
		if r.ID == preferred {
			return r, true
		}
		if !exists || compare(r, best) < 0 {
			best, exists = r, true
		}
	}
	return best, exists
}

// byPromise puts first those whose defeat would count, then those who are here, then regulars,
// then those who play this season, and among them the nearest in its table.
func (a *Agenda) byPromise() func(x, y Rival) int {
	own := a.book.Row(a.self).Rank
	if own == 0 {
		own = len(a.standings.Players)
	}
	distance := func(r Rival) int { return max(r.Rank-own, own-r.Rank) }
	return func(x, y Rival) int {
		return cmp.Or(
			trueFirst(!x.Beaten, !y.Beaten), trueFirst(x.Here, y.Here), trueFirst(!x.Newcomer, !y.Newcomer),
			trueFirst(x.Rank > 0, y.Rank > 0), distance(x)-distance(y),
		)
	}
}

func trueFirst(x, y bool) int {
	switch {
	case x == y:
		return 0
	case x:
		return -1
	}
	return 1
}

// newcomers marks each of the standings' players who is not a regular. Everybody on Today needs that after every change.
var newcomers = &arcade.PerStandings[[]bool]{Compute: func(s *arcade.Standings) []bool {
	isNew := make([]bool, len(s.Players))
	for i, player := range s.Players {
		isNew[i] = !s.Regular(player.ID)
	}
	return isNew
}}

// rivals starts after the player's own place in the roster, or a new league would all be sent to its first player.
func (a *Agenda) rivals() iter.Seq[Rival] {
	return func(yield func(Rival) bool) {
		players, own, beaten := a.standings.Players, a.standings.Index(a.self), a.book.Row(a.self).Beaten
		for _, win := range a.book.Waiting(a.self) { // which will count once the loser is a regular
			if win.Contest == season.Duels {
				beaten = append(slices.Clip(beaten), win.For)
			}
		}
		isNew := newcomers.Of(a.standings)
		barred := slices.Concat(a.met, a.member.DeclinedBy(), duels.Mutes(a.standings.State, a.self))
		for i := 1; own >= 0 && i < len(players); i++ {
			at := (own + i) % len(players)
			other := players[at]
			if slices.Contains(barred, other.ID) {
				continue
			}
			here := a.snapshot.Connected(other.ID) && !a.snapshot.InLineMode(other.ID) && !a.snapshot.Duelling(other.ID)
			if !yield(Rival{other, here, slices.Contains(beaten, other.ID), isNew[at], a.book.Row(other.ID).Rank}) {
				return
			}
		}
	}
}
