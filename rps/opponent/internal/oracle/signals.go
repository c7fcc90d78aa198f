package oracle

import "roshambo/rps"

var contexts = [...]context{
	{}, {period: 6},
	{subject: 1}, {subject: 2}, {subject: 3}, {subject: 4}, {subject: 6},
	{rival: 1}, {rival: 2}, {rival: 3},
	{subject: 1, rival: 1}, {subject: 2, rival: 1}, {subject: 1, rival: 2}, {subject: 2, rival: 2}, {subject: 3, rival: 3},

	{relative: true, subject: 1}, {relative: true, subject: 2}, {relative: true, subject: 3}, {relative: true, subject: 5},
	{relative: true, rival: 1}, {relative: true, rival: 2}, {relative: true, rival: 3},
	{relative: true, subject: 1, rival: 1}, {relative: true, subject: 2, rival: 1}, {relative: true, subject: 2, rival: 2},
	{relative: true, subject: 3, rival: 3}, {relative: true, subject: 1, period: 6},
}

// decays are how much of its counts a situation keeps each time it recurs.
var decays = [...]float64{1, 0.7}

// doubt is added to a table's total, so that a few counts give only a weak forecast.
const doubt = 2

// The signals, in order. Those of the oracle's own move are what a predicting opponent sees.
const (
	signalsPerSide = len(contexts) * len(decays)

	firstOwn       = signalsPerSide // after those of the other side's move
	firstFavourite = firstOwn + signalsPerSide
	firstRarest    = firstFavourite + len(contexts)
	firstEcho      = firstRarest + 1 + len(rarestContexts)
	signalCount    = firstEcho + echoSignals
)

// tally counts the moves that followed one situation, at each decay.
type tally [len(decays)][3]float64

// tables are the count tables of one side.
type tables struct {
	history history
	tallies [len(contexts)][]tally
	current [len(contexts)]struct {
		tally  *tally // nil while the context reaches back too far
		origin rps.Move
	}
}

func newTables() (t tables) {
	for i, c := range contexts {
		t.tallies[i] = make([]tally, c.situations())
	}
	return t
}

func (t *tables) forecast(into []Forecast) {
	for i, c := range contexts {
		situation, origin, ok := c.locate(&t.history)
		if !ok {
			continue
		}
		tally := &t.tallies[i][situation]
		t.current[i].tally, t.current[i].origin = tally, origin
		for d := range tally {
			counts := &tally[d]
			total := counts[0] + counts[1] + counts[2]
			mean, scale := total/3, 1/(total+doubt)
			into[i*len(decays)+d] = Forecast{(counts[0] - mean) * scale, (counts[1] - mean) * scale, (counts[2] - mean) * scale}.from(origin)
		}
	}
}

func (t *tables) learn(subject, rival rps.Move) {
	for _, current := range &t.current {
		if current.tally == nil {
			continue
		}
		for d, decay := range decays {
			counts := &current.tally[d]
			for move := range counts {
				counts[move] = decay*counts[move] + floor
			}
			counts[step(current.origin, subject)]++
		}
	}
	t.history.push(subject, rival)
}

// floor keeps a decaying number from turning subnormal, which is slow.
const floor = 1e-30
