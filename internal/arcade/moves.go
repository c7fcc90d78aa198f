package arcade

import "roshambo/rps"

// boutMoves is the part of a history line that holds a run of rounds for no points,
// a letter to a move. The oracle warms up on them, whichever game wrote the line.
type boutMoves struct {
	Moves         *string `json:"moves"`
	OpponentMoves string  `json:"opponent_moves"`
}

func movesOf(rounds []rps.Round) boutMoves {
	var own, other string
	for _, round := range rounds {
		own, other = own+round.Own.String()[:1], other+round.Other.String()[:1]
	}
	return boutMoves{&own, other}
}

// rounds is not ok for a line without moves, or with damaged ones.
func (b boutMoves) rounds() (rounds []rps.Round, ok bool) {
	if b.Moves == nil || len(*b.Moves) != len(b.OpponentMoves) {
		return nil, false
	}
	for i := range len(b.OpponentMoves) {
		own, errOwn := rps.ParseMove((*b.Moves)[i : i+1])
		other, errOther := rps.ParseMove(b.OpponentMoves[i : i+1])
		if errOwn != nil || errOther != nil {
			return nil, false
		}
		rounds = append(rounds, rps.Round{Own: own, Other: other})
	}
	return rounds, true
}
