package ladder

import (
	"fmt"
	"strings"

	"roshambo/internal/text/printable"
)

// Character is whoever stands on a rung, and what they say.
type Character struct {
	Name string
	// Hint points at the kind of habit, and never at its details.
	Hint string
	// Greeting opens a bout. Boast ends one that the player lost, and
	// Concession one that the player won.
	Greeting, Boast, Concession string
}

// Rival is a character with a kind of habit, whose Seat plays for it.
type Rival struct {
	Character
	Kind
}

var rivals = [...]Rival{
	{Character{
		Name:       "Biscuit",
		Hint:       "Has one favourite toy, and keeps bringing it back.",
		Greeting:   "A game? A GAME! I know just what to throw!",
		Boast:      "I won? I won! Who's a good dog? Is it me?",
		Concession: "You won! That's my second favourite thing!",
	}, Favourite},
	{Character{
		Name:       "Sprocket",
		Hint:       "Runs on clockwork, round and round.",
		Greeting:   "Spring wound. Hand oiled. Commencing surprise.",
		Boast:      "Victory, on schedule. Tick. Tock.",
		Concession: "Fault found: was predictable. Winding down.",
	}, Cycle},
	{Character{
		Name:       "Squawk",
		Hint:       "Always has an answer to what you just did.",
		Greeting:   "After you! After you! Awk!",
		Boast:      "Pretty loser! Pretty loser!",
		Concession: "Awk! Who taught you that? Who taught you that?",
	}, Echo},
	{Character{
		Name:       "Drizzle",
		Hint:       "Takes a win one way, and a loss quite another.",
		Greeting:   "I'm fine. I never let a result get to me.",
		Boast:      "Oh! Is this what sunshine feels like?",
		Concession: "I'm not crying. It's scattered showers.",
	}, Mood},
	{Character{
		Name:       "Bongo",
		Hint:       "Drums one short bar all night. Count the beats.",
		Greeting:   "Pull up a lily pad. A-one, a-two...",
		Boast:      "You came in late, friend. Every single bar.",
		Concession: "Now that's swing. You're in the band.",
	}, Rhythm},
	{Character{
		Name:       "Dawdle",
		Hint:       "Answers what you did, but a round too late.",
		Greeting:   "Hello... Oh, have we... started?",
		Boast:      "Slow... and... what was it... steady.",
		Concession: "I think... it's going well... oh.",
	}, LateEcho},
	{Character{
		Name:       "Swindle",
		Hint:       "Has two tricks, and swaps when one is losing.",
		Greeting:   "Nothing up my sleeve, darling. Do check.",
		Boast:      "You had me, you know. Three foxes ago.",
		Concession: "Both tricks? How perfectly rude of you.",
	}, Switch},
	{Character{
		Name:       "Tally",
		Hint:       "Counts your last few moves, and takes any bait.",
		Greeting:   "Do sit. I shall be keeping the books.",
		Boast:      "It all adds up. It generally does.",
		Concession: "You cooked my books! Go on up. It expects you.",
	}, Count},
}

var oracle = Character{
	Name:       "Oracle",
	Hint:       "Has no habit of its own. It plays on yours.",
	Greeting:   "You have read eight of us. I was reading you.",
	Boast:      "You chose every move. That is how I knew them.",
	Concession: "I looked, and there was nothing to read. Well done.",
}

// Rivals lists the rivals from the lowest rung.
func Rivals() []Rival {
	all := rivals
	return all[:]
}

// ParseRival reads rival:1 to rival:8, or a name, in any letter case. Its
// error lists the rivals.
func ParseRival(text string) (Rival, error) {
	wanted := strings.TrimSpace(text)
	var known []string
	for i, rival := range rivals {
		numbered := fmt.Sprint("rival:", i+1)
		for _, name := range [...]string{numbered, rival.Name, "rival:" + rival.Name} {
			if strings.EqualFold(wanted, name) {
				return rival, nil
			}
		}
		known = append(known, rival.Name)
	}
	return Rival{}, fmt.Errorf("unknown rival %s; the rivals are rival:1 to rival:%d, or %s",
		printable.Quote(text), len(rivals), strings.Join(known, ", "))
}

// String returns the name.
func (r Rival) String() string { return r.Name }
