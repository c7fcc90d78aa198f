package duel

import (
	"maps"
	"math"

	"roshambo/roster"
	"roshambo/rps"
)

// The rule of the Elo rating.
const (
	firstRating = 1200
	// RatedPerDay is how many duels a day between the same two players change their ratings.
	RatedPerDay = 3
	kFactor     = 32
	// provisionalDuels is how many rated duels end a rating's provisional status.
	provisionalDuels = 5
)

// Tally counts one side's duels.
type Tally struct {
	Wins   int `json:"wins,omitempty"`
	Losses int `json:"losses,omitempty"`
	Draws  int `json:"draws,omitempty"`
}

// Duels returns the number counted.
func (t Tally) Duels() int { return t.Wins + t.Losses + t.Draws }

func (t *Tally) add(outcome rps.Outcome, duels int) {
	switch outcome {
	case rps.Win:
		t.Wins = max(t.Wins+duels, 0)
	case rps.Loss:
		t.Losses = max(t.Losses+duels, 0)
	case rps.Tie:
		t.Draws = max(t.Draws+duels, 0)
	}
}

// HeadToHead is a player's record against one other player.
type HeadToHead struct {
	Tally
	// Day is the date of the latest, and OnDay is how many there were on it.
	Day   Day `json:"day,omitempty"`
	OnDay int `json:"on_day,omitempty"`
}

// Record is one player's duels. The zero value is a newcomer's. Its methods
// never change it, so copies can be shared.
type Record struct {
	Tally
	// Gain is the rating less firstRating, never rounded.
	Gain    float64                  `json:"gain,omitempty"`
	Against map[roster.ID]HeadToHead `json:"-"` // stored apart
	// Unrated is how many duels of the tally left the rating alone.
	Unrated int `json:"unrated,omitempty"`
}

// Rating returns the Elo rating, to the nearest point.
func (r Record) Rating() int { return firstRating + int(math.Round(r.Gain)) }

// ExactRating is Rating before it is rounded.
func (r Record) ExactRating() float64 { return firstRating + r.Gain }

// Provisional reports whether the rating rests on too few duels to mean much.
func (r Record) Provisional() bool { return r.Duels()-r.Unrated < provisionalDuels }

// Rated reports whether a duel with another player that ends today changes the
// ratings.
func (r Record) Rated(other roster.ID, today Day) bool {
	met := r.Against[other]
	return met.Day != today || met.OnDay < RatedPerDay
}

// Settle returns the records of the challenger and the challenged after a duel,
// given its result for the challenger. One that does not count changes nothing.
func (c Challenge) Settle(from, to Record, result Result, today Day) (Record, Record) {
	if !result.Counts() {
		return from, to
	}
	var gain float64
	rated := from.Rated(c.To, today)
	if rated {
		expected := 1 / (1 + math.Pow(10, (to.Gain-from.Gain)/400))
		gain = kFactor * (float64(result.Outcome+1)/2 - expected)
	}
	return from.countToday(c.To, today).count(Effect{c.To, result.Outcome, rated, gain}, 1),
		to.countToday(c.From, today).count(Effect{c.From, -result.Outcome, rated, -gain}, 1)
}

// Forfeit is Settle for a duel whose loser never threw. The loser pays as usual, but the winner
// gains neither rating nor a win. Otherwise a second account could hand them first place.
func (c Challenge) Forfeit(from, to Record, result Result, today Day) (Record, Record) {
	fromAfter, toAfter := c.Settle(from, to, result, today)
	if result.Outcome == rps.Win {
		return from.countToday(c.To, today), toAfter
	}
	return fromAfter, to.countToday(c.From, today)
}

// Effect is what one duel did to one record.
type Effect struct {
	Other   roster.ID
	Outcome rps.Outcome
	Rated   bool
	Gain    float64
}

// Undo returns the record with one duel reversed. Later duels are not recalculated.
func (r Record) Undo(e Effect) Record { return r.count(e, -1) }

// countToday returns the record with one more duel counted today against another player.
func (r Record) countToday(other roster.ID, today Day) Record {
	met := r.Against[other]
	if met.Day != today {
		met.Day, met.OnDay = today, 0
	}
	met.OnDay++
	return r.with(other, met)
}

func (r Record) count(e Effect, duels int) Record {
	met := r.Against[e.Other]
	met.add(e.Outcome, duels)
	r.add(e.Outcome, duels)
	r.Gain += float64(duels) * e.Gain
	if !e.Rated {
		r.Unrated = max(r.Unrated+duels, 0)
	}
	return r.with(e.Other, met)
}

func (r Record) with(other roster.ID, met HeadToHead) Record {
	against := make(map[roster.ID]HeadToHead, len(r.Against)+1)
	maps.Copy(against, r.Against)
	against[other], r.Against = met, against
	return r
}
