package oracle

import "roshambo/rps"

const inputCount = signalCount + plainMixers

// evidence is all that is known before a round.
type evidence struct {
	// inputs are the signals, and then the plain mixers' forecasts.
	inputs [inputCount]forecast
	past   past // of the other side
}

// reader is the part of the oracle that assumes nothing about people: the
// signals and the plain mixers.
type reader struct {
	evidence
	other, own  tables
	votes       [len(voteSettings)]vote
	regressions [len(learningRates)][signalCount]rotations
}

func newReader() *reader {
	r := &reader{other: newTables(), own: newTables()}
	r.forecast()
	return r
}

func (r *reader) signals() *signals { return (*signals)(r.inputs[:signalCount]) }

func (r *reader) mixed() []forecast { return r.inputs[signalCount:] }

func (r *reader) forecast() {
	signals, mixed := r.signals(), r.mixed()
	r.other.forecast(signals[:signalsPerSide])
	r.own.forecast(signals[signalsPerSide : 2*signalsPerSide])
	r.own.favourites(signals[2*signalsPerSide:])
	r.past = r.other.past
	for i := range r.votes {
		mixed[i] = r.votes[i].forecast(voteSettings[i], signals)
	}
	for i := range r.regressions {
		mixed[len(r.votes)+i] = regression(r.regressions[i][:]).blend(signals[:]).softmax()
	}
}

// learn takes a round in and forecasts the next.
func (r *reader) learn(round rps.Round) {
	signals, mixed := r.signals(), r.mixed()
	for i := range r.votes {
		r.votes[i].learn(voteSettings[i], signals, round.Other)
	}
	for i := range r.regressions {
		regression(r.regressions[i][:]).learn(signals[:], mixed[len(r.votes)+i].miss(round.Other, learningRates[i]))
	}
	r.other.learn(round.Other, round.Own)
	r.own.learn(round.Own, round.Other)
	r.forecast()
}
