package oracle

import "roshambo/rps"

// The mixers' forecasts follow the signals. The blend hears all that come before its own.
const (
	firstRegression = signalCount
	blendMixer      = firstRegression + len(learningRates)
	averageMixer    = blendMixer + 1
	forecastCount   = averageMixer + 1
	plainMixers     = forecastCount - signalCount
)

// Evidence is all that is known before a round.
type Evidence struct {
	Forecasts [forecastCount]Forecast
	history   history // of the other side
}

func (e *Evidence) signals() []Forecast { return e.Forecasts[:signalCount] }

func (e *Evidence) mixed() []Forecast { return e.Forecasts[signalCount:] }

// Reader is the part of the oracle that assumes nothing about people: the
// signals and the plain mixers.
type Reader struct {
	Evidence
	Blend       Blend
	other, own  tables
	echoes      echoes
	regressions regressions
	average     average
}

// NewReader returns a reader that has seen no round.
func NewReader(critic *Critic) *Reader {
	r := &Reader{other: newTables(), own: newTables(), average: newAverage()}
	r.Blend.critic, r.Blend.Heard = critic, r.Forecasts[:blendMixer]
	r.forecast()
	return r
}

func (r *Reader) forecast() {
	f := &r.Forecasts
	r.other.forecast(f[:firstOwn])
	r.own.forecast(f[firstOwn:firstFavourite])
	r.own.favourites(f[firstFavourite:firstRarest])
	f[firstRarest] = r.own.rarest(wholeMatch)
	for i, context := range rarestContexts {
		f[firstRarest+1+i] = r.other.rarest(context)
	}
	r.echoes.forecast(f[firstEcho:signalCount])
	r.history = r.other.history
	for i := range r.regressions {
		f[firstRegression+i] = Regression(r.regressions[i][:]).sum(r.signals()).softmax()
	}
	f[blendMixer] = r.Blend.forecast(&r.regressions)
	f[averageMixer] = r.average.forecast(&r.Evidence)
}

// Learn takes a round in and forecasts the next.
func (r *Reader) Learn(round rps.Round) {
	for i, rate := range learningRates {
		miss := r.Forecasts[firstRegression+i].Miss(round.Other, rate)
		Regression(r.regressions[i][:]).Learn(r.signals(), miss)
	}
	r.Blend.learn(round.Other)
	r.average.learn(&r.Evidence, round.Other)
	r.other.learn(round.Other, round.Own)
	r.own.learn(round.Own, round.Other)
	r.echoes.learn(round)
	r.forecast()
}
