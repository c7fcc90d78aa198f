package dungeonplay

import (
	"fmt"
	"slices"

	"roshambo/internal/arcade"
	"roshambo/internal/game/dungeon"
	"roshambo/internal/text/wording"
)

// Record is a player's progress in Dungeon.
type Record struct {
	Best   []int64         `json:"best,omitempty"`   // the best score of each level won, from level 1; 0 if won only with a seed
	Medals []dungeon.Medal `json:"medals,omitempty"` // the best of each of those levels
	Keys   dungeon.Keys    `json:"keys,omitempty"`
}

var dungeonRecord = arcade.Record[Record]{
	Name: "dungeon", Version: 2,
	Valid: func(r *Record) bool {
		return arcade.Plausible(r.Best...) && len(r.Medals) == len(r.Best) &&
			!slices.ContainsFunc(r.Medals, func(m dungeon.Medal) bool { return m < dungeon.Bronze || m > dungeon.Gold })
	},
}

// Deepest returns the last level won. The one after it is unlocked.
func (r *Record) Deepest() int { return len(r.Best) }

// BestOn returns the best score of a level, from 1 up, or 0 if it has none.
func (r *Record) BestOn(number int) int64 {
	if number > r.Deepest() {
		return 0
	}
	return r.Best[number-1]
}

// Medal returns the best medal of a level, from 1 up.
func (r *Record) Medal(number int) dungeon.Medal {
	if number > r.Deepest() {
		return dungeon.NoMedal
	}
	return r.Medals[number-1]
}

// Count returns the number of levels whose best medal is this one.
func (r *Record) Count(medal dungeon.Medal) (count int) {
	for _, won := range r.Medals {
		if won == medal {
			count++
		}
	}
	return count
}

func (r *Record) checkUnlocked(number int) error {
	if number < 1 || number > r.Deepest()+1 {
		return fmt.Errorf("level %d is locked", number)
	}
	return nil
}

// escape records an escape from an unlocked level. The best score and the best medal may come from
// different runs.
func (r *Record) escape(number int, score int64, medal dungeon.Medal) (newBest bool) {
	if number > r.Deepest() {
		r.Best, r.Medals = append(r.Best, 0), append(r.Medals, dungeon.Bronze)
	}
	at := number - 1
	newBest = score > r.Best[at] || medal > r.Medals[at]
	r.Best[at], r.Medals[at] = max(r.Best[at], score), max(r.Medals[at], medal)
	return newBest
}

func deepestLevel(s arcade.Standing) int64 { return int64(dungeonRecord.Of(s).Deepest()) }

func dungeonScore(s arcade.Standing) (sum int64) {
	for _, best := range dungeonRecord.Of(s).Best {
		sum += best
	}
	return sum
}

func medals(medal dungeon.Medal) func(arcade.Standing) int64 {
	return func(s arcade.Standing) int64 { return int64(dungeonRecord.Of(s).Count(medal)) }
}

// Game is the timed maze.
var Game = &arcade.Game{
	Name: "dungeon", Title: "Dungeon", Check: dungeonRecord.Check, Kinds: []arcade.Kind{runEvent{}.Kind()},
	Columns: []arcade.Column{
		arcade.PointsColumn,
		{Title: "Score", Value: dungeonScore},
		{Title: "Bronze", Value: medals(dungeon.Bronze), Minor: true},
		{Title: "Silver", Value: medals(dungeon.Silver)},
		{Title: "Gold", Value: medals(dungeon.Gold)},
		{Title: "Level", Value: deepestLevel},
	},
	Ties: []func(arcade.Standing) int64{medals(dungeon.Gold), medals(dungeon.Silver), dungeonScore},
	Leads: func(s arcade.Standing) string {
		switch golds := medals(dungeon.Gold)(s); {
		case deepestLevel(s) == 0:
			return ""
		case golds > 0:
			return fmt.Sprintf("leads at level %d, with %s.", deepestLevel(s), wording.Count(golds, "gold medal"))
		default:
			return fmt.Sprintf("leads at level %d, with a score of %d.", deepestLevel(s), dungeonScore(s))
		}
	},
}
