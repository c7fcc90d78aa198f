package tournament

import (
	"cmp"
	"math"
	"slices"

	"roshambo/rps"
)

// Estimate is a mean return: wins less losses for each round, from -1 to 1.
type Estimate struct {
	Return float64 `json:"return"`
	// Error is the standard error of Return.
	Error float64 `json:"error"`
	// Chance reports that the return is not significant at the 5% level.
	Chance bool `json:"-"`
}

// sample sums one entrant's matches against another. The sums are whole numbers, so the order of
// the matches does not affect rounding.
type sample struct{ matches, lead, squares, decided float64 }

func (s *sample) add(wins, losses int) {
	lead := float64(wins - losses)
	s.matches++
	s.lead += lead
	s.squares += lead * lead
	s.decided += float64(wins + losses)
}

func (s sample) score(rounds int) rps.Score {
	return rps.Score{Wins: int(s.decided+s.lead) / 2, Losses: int(s.decided-s.lead) / 2, Ties: int(s.matches)*rounds - int(s.decided)}
}

// variance returns the variance of the mean return. It uses the spread between matches, since a
// seat that learns makes the rounds within a match dependent. With one match it uses the rounds.
func (s sample) variance(rounds float64) float64 {
	if s.matches == 1 {
		return (s.decided - s.squares/rounds) / rounds / rounds
	}
	return max(s.squares-s.lead*s.lead/s.matches, 0) / (s.matches - 1) / s.matches / rounds / rounds
}

// estimate gives the mean over some opponents. Each weighs the same, also one that was met
// less often because the tournament was stopped.
func estimate(rounds int, samples ...sample) Estimate {
	if len(samples) == 0 {
		return Estimate{Chance: true}
	}
	matches := slices.MinFunc(samples, func(a, b sample) int { return cmp.Compare(a.matches, b.matches) }).matches
	var lead, weighted, decided, variance float64
	for _, s := range samples {
		lead += s.lead
		weighted += s.lead * (matches / s.matches)
		decided += s.decided
		variance += s.variance(float64(rounds))
	}
	opponents := float64(len(samples))
	e := Estimate{Return: weighted / (opponents * matches * float64(rounds)), Error: math.Sqrt(variance) / opponents}
	// A few matches can agree by luck and show no spread, so the lead must also
	// be more than a coin would give over the rounds that were not tied.
	e.Chance = math.Abs(e.Return) <= criticalT(int(matches)-1)*e.Error || math.Abs(lead)-1 <= criticalZ*math.Sqrt(decided)
	return e
}

const criticalZ = 1.96

// criticalT returns the two-sided 5% point of Student's t. With no degree of
// freedom the error came from the rounds, which are many.
func criticalT(freedom int) float64 {
	few := [...]float64{criticalZ, 12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262}
	if freedom < len(few) {
		return few[freedom]
	}
	n := float64(freedom)
	return criticalZ + 2.372/n + 2.823/(n*n) // the Cornish-Fisher expansion
}
