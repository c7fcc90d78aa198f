package quabble

import "slices"

// Hints counts the words left by first letter and length.
type Hints struct {
	Letters []byte // in order
	Lengths []int  // in order
	counts  map[hint]int
}

type hint struct {
	letter byte
	length int
}

// Hints returns the grid of the words left.
func (r *Round) Hints() Hints {
	h := Hints{counts: map[hint]int{}}
	for _, word := range r.left {
		h.Letters, h.Lengths = append(h.Letters, word.Text[0]), append(h.Lengths, len(word.Text))
		h.counts[hint{word.Text[0], len(word.Text)}]++
	}
	slices.Sort(h.Lengths)
	h.Letters, h.Lengths = slices.Compact(h.Letters), slices.Compact(h.Lengths)
	return h
}

// Count returns how many words left have a first letter and a length.
func (h Hints) Count(letter byte, length int) int { return h.counts[hint{letter, length}] }
