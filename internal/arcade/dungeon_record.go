package arcade

import (
	"fmt"
	"slices"

	"roshambo/internal/game/dungeon"
	"roshambo/internal/store"
	"roshambo/internal/text/wording"
)

// DungeonRecord is a player's progress in Dungeon.
type DungeonRecord struct {
	Best   []int64         `json:"best,omitempty"`   // the score of each level won, from the first on
	Medals []dungeon.Medal `json:"medals,omitempty"` // version 1 has none, so read them with Medal
	Keys   dungeon.Keys    `json:"keys,omitempty"`
}

var dungeonRecord = store.Record[DungeonRecord]{
	Name: "dungeon", Version: 2,
	Valid: func(r *DungeonRecord) bool {
		return plausible(r.Best...) && len(r.Medals) <= len(r.Best) &&
			!slices.ContainsFunc(r.Medals, func(m dungeon.Medal) bool { return m < dungeon.Bronze || m > dungeon.Gold })
	},
}

// Deepest returns the last level won. The one after it is unlocked.
func (r *DungeonRecord) Deepest() int { return len(r.Best) }

// Medal returns the best medal of a level, from 1 up.
func (r *DungeonRecord) Medal(number int) dungeon.Medal {
	switch {
	case number > r.Deepest():
		return dungeon.NoMedal
	case number > len(r.Medals):
		return dungeon.Bronze
	default:
		return r.Medals[number-1]
	}
}

// Count returns on how many levels a medal is the best.
func (r *DungeonRecord) Count(medal dungeon.Medal) (count int) {
	for i := range r.Best {
		if r.Medal(i+1) == medal {
			count++
		}
	}
	return count
}

func (r *DungeonRecord) checkUnlocked(number int) error {
	if number < 1 || number > r.Deepest()+1 {
		return fmt.Errorf("level %d is locked", number)
	}
	return nil
}

// escape keeps the best score and the best medal of an unlocked level, each by itself.
func (r *DungeonRecord) escape(number int, score int64, medal dungeon.Medal) (newBest bool) {
	if number > r.Deepest() {
		r.Best = append(r.Best, 0)
	}
	for len(r.Medals) < number {
		r.Medals = append(r.Medals, dungeon.Bronze)
	}
	at := number - 1
	newBest = score > r.Best[at] || medal > r.Medals[at]
	r.Best[at], r.Medals[at] = max(r.Best[at], score), max(r.Medals[at], medal)
	return newBest
}

func deepestLevel(s Standing) int64 { return int64(recordOf(dungeonRecord, s).Deepest()) }

func dungeonScore(s Standing) (sum int64) {
	for _, best := range recordOf(dungeonRecord, s).Best {
		sum += best
	}
	return sum
}

func medals(medal dungeon.Medal) func(Standing) int64 {
	return func(s Standing) int64 { return int64(recordOf(dungeonRecord, s).Count(medal)) }
}

// Dungeon is the timed maze.
var Dungeon = addGame(Game{
	Name: "dungeon", Title: "Dungeon", place: 4, check: checkOf(dungeonRecord),
	Columns: []Column{
		pointsColumn,
		{Title: "Score", value: dungeonScore},
		{Title: "Bronze", value: medals(dungeon.Bronze), Minor: true},
		{Title: "Silver", value: medals(dungeon.Silver)},
		{Title: "Gold", value: medals(dungeon.Gold)},
		{Title: "Level", value: deepestLevel},
	},
	ties: []func(Standing) int64{medals(dungeon.Gold), medals(dungeon.Silver), dungeonScore},
	leads: func(s Standing) string {
		switch golds := medals(dungeon.Gold)(s); {
		case deepestLevel(s) == 0:
			return ""
		case golds > 0:
			return fmt.Sprintf("leads at level %d, with %s.", deepestLevel(s), wording.Count(golds, "gold medal"))
		default:
			return fmt.Sprintf("leads at level %d, with a score of %d.", deepestLevel(s), dungeonScore(s))
		}
	},
})
