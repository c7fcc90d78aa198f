package oracle

import "roshambo/rps"

const (
	hiddenUnits = 24
	cueKinds    = 9 // a pair of steps
)

// Layer holds a number for each hidden unit.
type Layer [hiddenUnits]float64

// Add adds a multiple of another layer.
func (l *Layer) Add(other *Layer, times float64) {
	for i := range l {
		l[i] += times * other[i]
	}
}

// Network has one hidden layer, and rates one candidate for a person's next
// move. It sees the past as steps from that candidate, so a habit learnt on
// rock holds for paper too.
type Network struct {
	Candidate [3]Layer
	Rounds    [maxContext][cueKinds]Layer     // both moves of a past round
	Turns     [maxContext - 1][cueKinds]Layer // a past step, and how it went
	Mixers    [plainMixers][2]Layer           // a forecast of the candidate, and between the other two
	Output    Layer
}

// Inputs calls visit with each input that is not zero, and its weights.
func (n *Network) Inputs(e *Evidence, move rps.Move, visit func(weights *Layer, input float64)) {
	visit(&n.Candidate[move], 1)
	person, rival := &e.history.subject, &e.history.rival
	for back := range min(e.history.rounds, maxContext) {
		visit(&n.Rounds[back][3*step(move, person[back])+step(move, rival[back])], 1)
		if later := back - 1; later >= 0 {
			visit(&n.Turns[later][3*step(person[back], person[later])+step(rival[later], person[later])], 1)
		}
	}
	for i, f := range e.mixed() { // scaled to about the range of the cues
		visit(&n.Mixers[i][0], 3*f[move])
		visit(&n.Mixers[i][1], 2*(f[move.Counter()]-f[move.Counter().Counter()]))
	}
}

// Hidden returns what the hidden units make of a candidate.
func (n *Network) Hidden(e *Evidence, move rps.Move) (units Layer) {
	n.Inputs(e, move, units.Add)
	for i := range units {
		units[i] = max(units[i], 0)
	}
	return units
}

func (n *Network) logOdds(e *Evidence, move rps.Move) (odds float64) {
	for i, unit := range n.Hidden(e, move) {
		odds += unit * n.Output[i]
	}
	return odds
}
