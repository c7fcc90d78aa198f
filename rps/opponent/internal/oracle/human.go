package oracle

import "roshambo/rps"

// Prior is what is known of people before meeting one.
type Prior struct {
	// Trust weighs each rotation of each signal and plain mixer.
	Trust [forecastCount]Rotations
	// Habits knows what people tend to do after their last few rounds.
	Habits Network
}

// The human mixer adapts its trust to the player: gently for the many
// signals, and faster for the few plain mixers.
const (
	signalTrustRate = 0.0005
	mixerTrustRate  = 0.02
)

// human is the mixer that starts from a prior.
type human struct {
	prior Prior
	last  Forecast
}

func (h *human) forecast(e *Evidence) Forecast {
	h.last = h.prior.Forecast(e)
	return h.last
}

func (h *human) learn(e *Evidence, actual rps.Move) {
	trust := Regression(h.prior.Trust[:])
	trust[:signalCount].Learn(e.signals(), h.last.Miss(actual, signalTrustRate))
	trust[signalCount:].Learn(e.mixed(), h.last.Miss(actual, mixerTrustRate))
}

// Forecast returns what the prior expects of a person.
func (p *Prior) Forecast(e *Evidence) Forecast {
	odds := Regression(p.Trust[:]).sum(e.Forecasts[:])
	for move := range rps.Move(3) {
		odds[move] += p.Habits.logOdds(e, move)
	}
	return odds.softmax()
}
