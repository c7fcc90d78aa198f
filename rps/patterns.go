package rps

// situations is a set of last rounds, a bit for each of the nine.
type situations uint16

const everyRound situations = 1<<9 - 1

func situation(bit int) Round { return Round{Own: Move(bit / 3), Other: Move(bit % 3)} }

func (s situations) has(last Round) bool {
	return max(last.Own, last.Other) <= Scissors && s&(1<<(3*last.Own+last.Other)) != 0
}

func after(matches func(Round) bool) (set situations) {
	for bit := range 9 {
		if matches(situation(bit)) {
			set |= 1 << bit
		}
	}
	return set
}

// pattern is a habit that a player might have.
type pattern struct {
	words string
	when  situations
	move  func(last Round) Move
	opens bool // it needs no last round
}

// patterns returns every habit that is tried. Each one more makes all of them
// harder to prove.
func patterns() (all []pattern) {
	fromOwn := [...]string{"repeat your move", "switch to what beats your last move", "switch to what your last move beats"}
	fromOther := [...]string{"copy their last move", "play what beats their last move", "play what their last move beats"}
	for m := range Move(3) {
		fixed := func(Round) Move { return m }
		stepped := func(last Round) Move { return (last.Own + m) % 3 }
		all = append(all,
			pattern{"You favour " + m.String(), everyRound, fixed, true},
			pattern{"You " + fromOwn[m], everyRound, stepped, false},
			pattern{"You " + fromOther[m], everyRound, func(last Round) Move { return (last.Other + m) % 3 }, false},
		)
		for _, outcome := range [...]Outcome{Win, Loss, Tie} {
			words, when := "After a "+outcome.String()+" you ", after(func(r Round) bool { return r.Outcome() == outcome })
			all = append(all, pattern{words + "play " + m.String(), when, fixed, false}, pattern{words + fromOwn[m], when, stepped, false})
		}
		for last := range Move(3) {
			words := last.String() + " you play " + m.String()
			all = append(all,
				pattern{"After your " + words, after(func(r Round) bool { return r.Own == last }), fixed, false},
				pattern{"After their " + words, after(func(r Round) bool { return r.Other == last }), fixed, false},
			)
		}
	}
	return all
}
