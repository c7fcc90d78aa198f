// Package quabble holds the rules of the word game: find the words that a
// board of tiles can make, using every quab.
package quabble

import (
	"iter"
	"strings"
)

// Blank is the tile that stands for any letter.
const Blank = '*'

const (
	letters   = 26
	blankKind = letters
)

// tiles counts tiles by kind: a to z, then blanks.
type tiles [letters + 1]int

// Points is what each kind of tile scores.
type Points [letters + 1]int

// Of returns the points of a lower-case letter or a Blank.
func (p *Points) Of(tile byte) int { return p[kind(tile)] }

func kind(tile byte) int {
	if tile == Blank {
		return blankKind
	}
	return int(tile - 'a')
}

func countTiles(text string) (t tiles) {
	for i := range len(text) {
		t[kind(text[i])]++
	}
	return t
}

func (t tiles) size() (size int) {
	for _, count := range t {
		size += count
	}
	return size
}

func (t tiles) plus(u tiles) tiles {
	for k := range t {
		t[k] += u[k]
	}
	return t
}

// minus leaves what t has more of than u.
func (t tiles) minus(u tiles) tiles {
	for k := range t {
		t[k] = max(t[k]-u[k], 0)
	}
	return t
}

func (t tiles) withoutBlanks() tiles {
	t[blankKind] = 0
	return t
}

// String lists the tiles in order, blanks last.
func (t tiles) String() string {
	var text strings.Builder
	for k, count := range t {
		text.WriteString(strings.Repeat("abcdefghijklmnopqrstuvwxyz*"[k:k+1], count))
	}
	return text.String()
}

// subsets yields each different way to take size tiles.
func (t tiles) subsets(size int) iter.Seq[tiles] {
	return func(yield func(tiles) bool) {
		var (
			taken tiles
			take  func(k, wanted, available int) bool
		)
		take = func(k, wanted, available int) bool {
			if k == len(t) {
				return wanted != 0 || yield(taken)
			}
			available -= t[k]
			for taken[k] = min(t[k], wanted); taken[k] >= max(wanted-available, 0); taken[k]-- {
				if !take(k+1, wanted-taken[k], available) {
					return false
				}
			}
			return true
		}
		take(0, size, t.size())
	}
}
