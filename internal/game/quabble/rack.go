package quabble

import (
	"bytes"
	"slices"
)

// Tile is a tile as it lies on the table.
type Tile struct {
	Letter     byte // in lower case, or Blank
	Points     int
	Quab, Used bool
}

// Rack returns the quabs and then the other tiles, marking those that a word
// being typed uses: quabs first, and blanks last.
func (r *Round) Rack(typed string) []Tile {
	rack := make([]Tile, len(r.rack))
	for i, letter := range r.rack {
		rack[i] = Tile{Letter: letter, Points: r.rules.Config.Points.Of(letter), Quab: i < r.board.quabs.size()}
	}
	use := func(letter byte) bool {
		i := slices.IndexFunc(rack, func(t Tile) bool { return t.Letter == letter && !t.Used })
		if i >= 0 {
			rack[i].Used = true
		}
		return i >= 0
	}
	word, _ := Fold(typed)
	for _, letter := range []byte(word) {
		if !use(letter) && isWord(string(letter)) {
			use(Blank)
		}
	}
	return rack
}

// Shuffle lays the tiles that are not quabs in another order, if they have one.
func (r *Round) Shuffle() {
	others := r.rack[r.board.quabs.size():]
	before := bytes.Clone(others)
	for len(others) > 0 && bytes.Count(others, others[:1]) < len(others) && bytes.Equal(others, before) {
		r.dice.Shuffle(len(others), func(i, j int) { others[i], others[j] = others[j], others[i] })
	}
}
