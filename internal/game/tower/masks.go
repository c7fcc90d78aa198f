package tower

// Mask is what a rival wears, and what it says from behind it.
type Mask struct {
	Name string
	// Greeting opens a bout. Boast ends one that the player lost, and Concession one
	// that the player won.
	Greeting, Boast, Concession string
}

var masks = [...]Mask{
	{"Bag", "You don't know me. I have a bag on.", "I can't see a thing. Did I win?", "Was it the eyeholes? It was the eyeholes."},
	{"Imp", "Fresh from the stairs! Still out of breath?", "Down you go! Mind all the steps!", "No fair! You were paying attention!"},
	{"Visor", "None shall pass. Well, some have.", "The stair is held. Somebody oil me.", "I yield. Go up, while I find the hinge."},
	{"Gourd", "Nothing in my head but a candle.", "Outwitted by a vegetable. Think on that.", "You saw right through me. It's the holes."},
	{"Beak", "Hold out your hand. This won't hurt.", "A grave case. Take two rocks, and rest.", "A correct diagnosis. How irregular."},
	{"Champ", "In this corner: nobody you have heard of!", "One! Two! Three! And still the champion!", "Take the floor. But the mask stays on."},
	{"Skull", "No hurry. I have been here some time.", "I would smile, but I already am.", "Read to the bone. Up you go."},
	{"Diver", "I took a wrong turn at the sea bed.", "Out of your depth, and this high up.", "Blub. You got to the bottom of it."},
	{"Joker", "Stop me if you have seen this one.", "And that was the punch line.", "You knew how it ended. Tough crowd."},
	{"Sun", "Do try not to stare.", "Dazzled? They generally are.", "Eclipsed, and on my own floor."},
	{"Cat", "I was not waiting for you.", "I knocked you off. It is what I do.", "I meant to lose. I have lives to spare."},
}

// NextMask returns the next rival's mask. Masks come in turn, so they reveal nothing about the
// habit.
func (p Progress) NextMask() Mask { return masks[p.Bouts%len(masks)] }
