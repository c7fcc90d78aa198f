package duel

import (
	"maps"
	"math"

	"roshambo/rps"
)

// The rule of the Elo rating.
const (
	firstRating = 1200
	// RatedADay is how many of a pair's duels in one day change their ratings.
	RatedADay = 3
	kFactor   = 32
)

// Tally counts one side's duels.
type Tally struct {
	Wins   int `json:"wins,omitempty"`
	Losses int `json:"losses,omitempty"`
	Draws  int `json:"draws,omitempty"`
}

// Duels returns the number counted.
func (t Tally) Duels() int { return t.Wins + t.Losses + t.Draws }

func (t *Tally) add(outcome rps.Outcome) {
	switch outcome {
	case rps.Win:
		t.Wins++
	case rps.Loss:
		t.Losses++
	case rps.Tie:
		t.Draws++
	}
}

// Meetings is a player's duels with one other player.
type Meetings struct {
	Tally
	// Day is the date of the latest, and OnDay is how many there were on it.
	Day   Day `json:"day"`
	OnDay int `json:"on_day"`
}

// Record is one player's duels. The zero value is a newcomer's. Its methods
// never change it, so copies can be shared.
type Record struct {
	Tally
	// Gain is the rating less firstRating, never rounded.
	Gain    float64         `json:"gain,omitempty"`
	Against map[ID]Meetings `json:"against,omitempty"`
}

// Rating returns the Elo rating, to the nearest point.
func (r Record) Rating() int { return firstRating + int(math.Round(r.Gain)) }

// Rated reports whether a duel with another player that ends today changes the
// ratings.
func (r Record) Rated(other ID, today Day) bool {
	met := r.Against[other]
	return met.Day != today || met.OnDay < RatedADay
}

// Without returns the record with no line for a player who is gone. The totals
// and the rating stay.
func (r Record) Without(other ID) Record {
	r.Against = maps.Clone(r.Against)
	delete(r.Against, other)
	return r
}

// Settle returns the records of the challenger and the challenged after a duel,
// given its result for the challenger. One that does not count changes nothing.
func (c Challenge) Settle(from, to Record, result Result, today Day) (Record, Record) {
	if !result.Counts() {
		return from, to
	}
	var gain float64
	if from.Rated(c.To, today) {
		expected := 1 / (1 + math.Pow(10, (to.Gain-from.Gain)/400))
		gain = kFactor * (float64(result.Outcome+1)/2 - expected)
	}
	return from.after(c.To, result.Outcome, gain, today), to.after(c.From, -result.Outcome, -gain, today)
}

func (r Record) after(other ID, outcome rps.Outcome, gain float64, today Day) Record {
	met := r.Against[other]
	if met.Day != today {
		met.Day, met.OnDay = today, 0
	}
	met.OnDay++
	met.add(outcome)

	against := make(map[ID]Meetings, len(r.Against)+1)
	maps.Copy(against, r.Against)
	against[other] = met
	r.add(outcome)
	return Record{Tally: r.Tally, Gain: r.Gain + gain, Against: against}
}
