package oracle

import "roshambo/rps"

// average is the mixer that weighs the other side's undecayed tables by their likelihood. It is the
// quickest to find a faint habit that never changes.
type average [len(contexts)]float64

func newAverage() (a average) {
	for i := range a {
		a[i] = 1 / float64(len(a))
	}
	return a
}

func undecayed(e *Evidence, context int) Forecast { return e.Forecasts[context*len(decays)] }

func (a *average) forecast(e *Evidence) (f Forecast) {
	for context, weight := range a {
		for move, lean := range undecayed(e, context) {
			f[move] += weight * lean
		}
	}
	return f
}

func (a *average) learn(e *Evidence, actual rps.Move) {
	total := 0.0
	for context := range a {
		a[context] = a[context]*undecayed(e, context).chance(actual) + floor
		total += a[context]
	}
	for context := range a {
		a[context] /= total
	}
}
