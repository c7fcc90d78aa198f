package list

import (
	"cmp"
	"slices"
	"strings"

	"roshambo/internal/arcade"
	"roshambo/internal/text/caseless"
)

// Index is the standings, sorted every way that the list can show them. It is
// made in the background, so that no key has to wait for a sort.
type Index struct {
	players  []arcade.Standing
	keys     []string // the names without case
	byName   order
	rankings [len(games)]ranking
}

// order is a sorted list of players, as indexes into the roster.
type order struct {
	players []int32
	places  []int32 // where each player is in players
}

type ranking struct {
	orders  []order // by each column
	highest []int64 // of each column
}

// NewIndex sorts the players.
func NewIndex(players []arcade.Standing) *Index {
	x := &Index{players: players, keys: make([]string, len(players))}
	joined := make([]int32, len(players))
	for i := range players {
		x.keys[i], joined[i] = caseless.Key(players[i].Name), int32(i)
	}
	x.byName = sorted(joined, func(a, b int32) int { return strings.Compare(x.keys[a], x.keys[b]) })
	for g, game := range games {
		for _, column := range game.columns {
			values, highest := make([]int64, len(players)), int64(0)
			for i := range players {
				values[i] = column.value(&players[i])
				highest = max(highest, values[i])
			}
			r := &x.rankings[g]
			r.highest = append(r.highest, highest)
			r.orders = append(r.orders, sorted(joined, func(a, b int32) int {
				if values[a] == values[b] && column.then != nil {
					return cmp.Compare(column.then(&players[b]), column.then(&players[a]))
				}
				return cmp.Compare(values[b], values[a])
			}))
		}
	}
	return x
}

func sorted(joined []int32, compare func(a, b int32) int) order {
	o := order{players: slices.Clone(joined), places: make([]int32, len(joined))}
	slices.SortFunc(o.players, func(a, b int32) int { return cmp.Or(compare(a, b), int(a-b)) })
	for place, player := range o.players {
		o.places[player] = int32(place)
	}
	return o
}

func (r ranking) main() order { return r.orders[len(r.orders)-1] }
