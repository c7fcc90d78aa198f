package quabble

import (
	"maps"
	"math/rand/v2"
	"slices"
)

// Progress is what must be kept of a board to take it up again.
type Progress struct {
	Found  []string `json:"found,omitempty"`
	Hinted []string `json:"hinted,omitempty"`
}

// Progress returns the words found and hinted so far, in alphabetical order.
func (r *Round) Progress() Progress {
	p := Progress{Hinted: slices.Sorted(maps.Keys(r.hinted))}
	for _, find := range r.found {
		p.Found = append(p.Found, find.Text)
	}
	return p
}

// With adds later progress on the same board, which another window may have
// made without knowing of p. A clue to a word that p has found costs nothing.
func (p Progress) With(later Progress) Progress {
	hinted := slices.DeleteFunc(slices.Clone(later.Hinted), func(word string) bool { return slices.Contains(p.Found, word) })
	return Progress{Found: union(p.Found, later.Found), Hinted: union(p.Hinted, hinted)}
}

func union(a, b []string) []string {
	both := slices.Concat(a, b)
	slices.Sort(both)
	return slices.Compact(both)
}

// Lay lays a board out for one player, with the progress made on it. Words that
// do not count there are passed over. The dice only shuffle the tiles.
func (r Rules) Lay(board Board, progress Progress, dice *rand.Rand) *Round {
	round := newRound(board, r, 1, dice)
	for _, word := range round.left {
		if slices.Contains(progress.Hinted, word.Text) {
			round.hinted[word.Text] = true
		}
	}
	for _, word := range progress.Found {
		_, _ = round.Guess(word)
	}
	return round
}
