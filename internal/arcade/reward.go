package arcade

import (
	"slices"

	"roshambo/internal/store"
)

// Reward is what a board or a run did for a player.
type Reward struct {
	Earned  int64 `json:"earned"`
	Points  int64 `json:"points"` // afterwards
	NewBest bool  `json:"-"`
}

// earn is the way back in for a player below the starting points.
func (r *Reward) earn(c *store.Change, player Player, score int) (err error) {
	r.Earned, err = c.Roster.Earn(player.Name, int64(score))
	r.Points = player.Points + r.Earned
	return err
}

// plausible reports whether a record's figures could have been earned, and leave room for sums.
func plausible(figures ...int64) bool {
	const largest = 1e9
	return !slices.ContainsFunc(figures, func(n int64) bool { return n < 0 || n > largest })
}
