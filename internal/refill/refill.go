// Package refill holds the rule by which a player who has lost points earns them back in other games.
package refill

import "roshambo/roster"

const (
	// PerDay is the most points that a player earns back in a day.
	PerDay = 100
	// Floor is how far a score can still lift a player after that, so that nobody is stuck.
	Floor = 10
)

// Day is a date written as a number, such as 20270309.
type Day int

// NewDay takes what the Date method of a time.Time returns.
func NewDay[Month ~int](year int, month Month, day int) Day {
	return Day(year*10000 + int(month)*100 + day)
}

// Limit says how the daily limit affected a payment.
type Limit int

// The limits.
const (
	Within Limit = iota // the score was paid as usual
	Capped              // the day's points ran out, or had done so
	Lifted              // they had run out, and the player was lifted towards the Floor
)

// Allowance is what a player has earned back on the latest day on which they
// earned anything. The zero value is a new player's.
type Allowance struct {
	Day    Day   `json:"day"`
	Earned int64 `json:"earned"`
}

// Valid reports whether a stored allowance could have come from play.
func (a Allowance) Valid() bool { return a.Earned >= 0 && a.Earned <= PerDay }

// Pay returns what a score earns a player with the given points, and deducts it from the allowance.
// Any other date renews the allowance. If only a later one did, a clock that was once a year ahead
// would stop it for a year.
func (a *Allowance) Pay(today Day, points, score int64) (int64, Limit) {
	due := min(score, roster.StartingPoints-points)
	if due <= 0 {
		return 0, Within
	}
	if today != a.Day {
		*a = Allowance{Day: today}
	}
	paid := min(due, PerDay-a.Earned)
	a.Earned += paid
	switch lift := min(due, Floor-points); {
	case lift > paid:
		return lift, Lifted
	case paid < due:
		return paid, Capped
	default:
		return paid, Within
	}
}
