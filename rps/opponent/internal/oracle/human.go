package oracle

import "roshambo/rps"

// Prior is what is known of people before meeting one.
type Prior struct {
	// Trust weighs each rotation of each fitted signal and plain mixer.
	Trust [inputCount]rotations
	// Habits knows what people tend to do after their last few rounds.
	Habits network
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
	last  forecast
}

func (h *human) forecast(e *evidence) forecast {
	h.last = h.prior.forecast(e)
	return h.last
}

func (h *human) learn(e *evidence, actual rps.Move) {
	trust := regression(h.prior.Trust[:])
	trust[:fittedSignals].learn(e.inputs()[:fittedSignals], h.last.miss(actual, signalTrustRate))
	trust[fittedSignals:].learn(e.mixed(), h.last.miss(actual, mixerTrustRate))
}

func (p *Prior) forecast(e *evidence) forecast {
	odds := regression(p.Trust[:]).blend(e.inputs())
	for move := range rps.Move(3) {
		odds[move] += p.Habits.logOdds(e, move)
	}
	return odds.softmax()
}
