package roster

import (
	"cmp"
	"slices"
	"strings"

	"roshambo/internal/text/caseless"
)

// Order is a way to sort players.
type Order string

// The orders. Numbers go from high to low, and names from A to Z in any case.
const (
	ByJoined Order = "joined"
	ByPoints Order = "points"
	ByRate   Order = "rate"
	ByPlayed Order = "played"
	ByName   Order = "name"
)

// Sorted returns the players in the given order; equal ones, and all of them
// if the order is unknown, stay in the order of the roster.
func (r *Roster) Sorted(order Order) []Player {
	type entry struct {
		number int64
		name   string
		index  int
	}
	entries := make([]entry, r.Len())
	for i, p := range r.players {
		entries[i].index = i
		switch order {
		case ByPoints:
			entries[i].number = p.Points
		case ByRate:
			entries[i].number = int64(p.WinRate())
		case ByPlayed:
			entries[i].number = p.Played
		case ByName:
			entries[i].name = caseless.Key(p.Name)
		case ByJoined:
		}
	}
	slices.SortFunc(entries, func(a, b entry) int {
		return cmp.Or(cmp.Compare(b.number, a.number), strings.Compare(a.name, b.name), a.index-b.index)
	})
	players := make([]Player, len(entries))
	for i, e := range entries {
		players[i] = r.players[e.index]
	}
	return players
}

// Winner returns the first player with the most points, if there are players.
func (r *Roster) Winner() (Player, bool) {
	if r.Len() == 0 {
		return Player{}, false
	}
	return slices.MaxFunc(r.players, func(a, b Player) int { return cmp.Compare(a.Points, b.Points) }), true
}

// Rank returns a player's place by points; the winner's is 1.
func (r *Roster) Rank(name string) (int, error) {
	at, err := r.index(name)
	if err != nil {
		return 0, err
	}
	rank, points := 1, r.players[at].Points
	for i, p := range r.players {
		if p.Points > points || p.Points == points && i < at {
			rank++
		}
	}
	return rank, nil
}
