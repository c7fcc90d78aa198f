package oracle

import "roshambo/rps"

// Expected returns the other side's move that the last Move was chosen to beat,
// and its probability, from a third to 1. It is not ok if that Move was random.
// The result holds until the next Move, and gives the move away until played.
func (o *Oracle) Expected() (move rps.Move, chance float64, ok bool) {
	if o.sureness == 0 {
		return 0, 0, false
	}
	return beatenBy(o.chosen), o.sureness, true
}

// Echoed reports whether the other side was repeating a run of its own moves, longer than chance
// explains, which had gone on with the Expected move. It holds as long as Expected does.
func (o *Oracle) Echoed() bool { return o.echoed }

func beatenBy(move rps.Move) rps.Move { return move.Counter().Counter() }

// claim returns by how much more than a third the oracle expects its answer to
// win. That is never negative, or another answer would have gained more.
func (o *Oracle) claim() float64 {
	return max(o.next[beatenBy(o.answer)], 0)
}

// goodFaith is the weight of the prior belief that claims are accurate. It is worth about twenty
// rounds.
const goodFaith = 0.3

// record tracks how accurate recent claims were, as the sums for a least-squares slope. The mixers
// find patterns even in random play, and would overstate them.
type record struct{ delivered, claimed float64 }

func (r *record) learn(claim float64, won bool) {
	gain := -1.0 / 3
	if won {
		gain++
	}
	r.delivered = scoreMemory*r.delivered + claim*gain + floor
	r.claimed = scoreMemory*r.claimed + claim*claim + floor
}

// temper turns a claim into a probability.
func (r *record) temper(claim float64) float64 {
	trust := (goodFaith + r.delivered) / (goodFaith + r.claimed)
	return 1.0/3 + claim*min(max(trust, 0), 1)
}
