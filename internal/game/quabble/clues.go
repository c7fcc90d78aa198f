package quabble

// clueLetters is how much of a word a clue gives.
const clueLetters = 2

// Clue is how one word begins. Unlike the hints, it has a price.
type Clue struct {
	Start  string
	Length int
}

func clueTo(word string) Clue { return Clue{word[:min(clueLetters, len(word))], len(word)} }

// TakeClue gives a clue to one more word, which halves what that word adds to the share.
// It picks the word for which that costs least, and is not ok if every word
// left has its clue.
func (r *Round) TakeClue() (clue Clue, ok bool) {
	var cheapest Word
	for _, word := range r.left {
		if !r.clued[word.Text] && (!ok || word.Points < cheapest.Points) {
			cheapest, ok = word, true
		}
	}
	if ok {
		r.clued[cheapest.Text] = true
	}
	return clueTo(cheapest.Text), ok
}

// Clues returns the clues taken whose words are still to be found, in alphabetical order.
func (r *Round) Clues() (clues []Clue) {
	for _, word := range r.left {
		if r.clued[word.Text] {
			clues = append(clues, clueTo(word.Text))
		}
	}
	return clues
}
