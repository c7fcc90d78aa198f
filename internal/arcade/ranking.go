package arcade

import (
	"cmp"
	"slices"
	"sync"
)

// Ranking is one game's leaderboard. A player is an index into Standings.Players,
// and a column one into Game.Columns.
type Ranking struct {
	Highest []int64 // of each column

	standings *Standings
	game      *Game
	values    [][]int64 // by column and player
	played    []int64   // 1 or 0, as a key to sort by
	orders    []func() Order
}

// Order is the players in sorted order. Ties keep the order of the roster.
type Order struct {
	Players []int32
	Places  []int32 // each player's index in Players
}

func newRanking(s *Standings, game *Game) *Ranking {
	r := &Ranking{standings: s, game: game}
	figures := func(value func(Standing) int64) []int64 {
		values := make([]int64, len(s.Players))
		for i := range values {
			values[i] = value(s.standing(i))
		}
		return values
	}
	for i, column := range game.Columns {
		values := figures(column.Value)
		r.values, r.Highest = append(r.values, values), append(r.Highest, 0)
		if len(values) > 0 {
			r.Highest[i] = slices.Max(values)
		}
		r.orders = append(r.orders, sync.OnceValue(func() Order {
			keys := [][]int64{r.played, values}
			if i == game.RanksBy() {
				for _, tie := range game.Ties {
					keys = append(keys, figures(tie))
				}
			}
			return highestFirst(keys)
		}))
	}
	r.played = make([]int64, len(s.Players))
	for i := range r.played {
		if game.played(s.standing(i), func(column int) int64 { return r.values[column][i] }) {
			r.played[i] = 1
		}
	}
	return r
}

func highestFirst(keys [][]int64) Order {
	return sorted(len(keys[0]), func(a, b int32) int {
		for _, key := range keys {
			if key[a] != key[b] {
				return cmp.Compare(key[b], key[a])
			}
		}
		return 0
	})
}

func sorted(players int, compare func(a, b int32) int) Order {
	o := Order{Players: make([]int32, players), Places: make([]int32, players)}
	for i := range o.Players {
		o.Players[i] = int32(i)
	}
	slices.SortFunc(o.Players, func(a, b int32) int { return cmp.Or(compare(a, b), int(a-b)) })
	for place, player := range o.Players {
		o.Places[player] = int32(place)
	}
	return o
}

// Value returns a player's figure in a column.
func (r *Ranking) Value(player int32, column int) int64 { return r.values[column][player] }

// Mark returns what follows a player's figure in a column: ProvisionalMark, or nothing.
func (r *Ranking) Mark(player int32, column int) string {
	if r.game.Columns[column].provisional(r.standings.standing(int(player))) {
		return ProvisionalMark
	}
	return ""
}

// By returns the players sorted by a column, highest first, with those who have not played last.
// Each column is sorted once, on first use.
func (r *Ranking) By(column int) Order { return r.orders[column]() }

// Main returns the players in order of rank.
func (r *Ranking) Main() Order { return r.By(r.game.RanksBy()) }

// Rank returns a player's place from 1, or 0 if they have not played.
func (r *Ranking) Rank(player int32) int {
	if r.played[player] == 0 {
		return 0
	}
	if r.game.Rank != nil {
		return r.game.Rank(r.standings.standing(int(player)))
	}
	return int(r.Main().Places[player]) + 1
}

// Leader returns the highest player who has a Game.Leads text, with that text. It is empty while
// nobody has scored.
func (r *Ranking) Leader() (player int32, leads string) {
	for _, player := range r.Main().Players {
		if r.played[player] == 0 {
			break
		}
		if leads := r.game.Leads(r.standings.standing(int(player))); leads != "" {
			return player, leads
		}
		if r.game.OnlyFirstLeads {
			break
		}
	}
	return 0, ""
}
