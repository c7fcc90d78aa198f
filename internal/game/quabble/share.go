package quabble

import "slices"

// Share is a part of the required words' score, in whole percent.
type Share int

// FullShare is earned by clearing a board with no clue.
const FullShare Share = 100

// Share returns how much all the players together have found, rounded down. A
// word with a clue adds half. Extra words and the bonus play no part.
func (r *Round) Share() Share {
	// A bag of one's own may have words of no points, which must still be found.
	halves := func(word Word) int { return 2 * max(word.Points, 1) }
	earned, all := 0, 0
	for _, word := range r.left {
		all += halves(word)
	}
	for _, find := range r.found {
		if find.Extra {
			continue
		}
		worth := halves(find.Word)
		all += worth
		if find.Clued {
			worth /= 2
		}
		earned += worth
	}
	return FullShare * Share(earned) / Share(max(all, 1))
}

// Title is what a player is called from some share up.
type Title struct {
	Name string
	From Share
}

var titles = []Title{
	{"Novice", 0}, {"Dabbler", 10}, {"Speller", 25}, {"Bookworm", 40},
	{"Wordsmith", 55}, {"Poet", 70}, {"Laureate", 85}, {"Walking dictionary", FullShare},
}

// Title returns the highest title that the share has reached.
func (s Share) Title() Title {
	reached := titles[0]
	for _, title := range titles {
		if title.From <= s {
			reached = title
		}
	}
	return reached
}

// NextTitle returns the lowest title that the share has not reached, if any.
func (s Share) NextTitle() (Title, bool) {
	at := slices.IndexFunc(titles, func(title Title) bool { return title.From > s })
	if at < 0 {
		return Title{}, false
	}
	return titles[at], true
}
