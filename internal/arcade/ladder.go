package arcade

import (
	"fmt"
	"slices"

	"roshambo/internal/game/ladder"
	"roshambo/internal/store"
	"roshambo/internal/text/wording"
)

var ladderRecord = store.Record[ladder.Progress]{
	Name: "ladder", Version: 1,
	Valid: func(p *ladder.Progress) bool {
		return plausible(int64(p.Bouts)) && !slices.ContainsFunc(p.Best[:], func(stars int) bool { return stars < 0 || stars > ladder.MostStars })
	},
}

func rungsPassed(s Standing) int64 { return int64(recordOf(ladderRecord, s).Passed()) }

func starsWon(s Standing) int64 { return int64(recordOf(ladderRecord, s).Stars()) }

func boutsBegun(s Standing) int64 { return int64(recordOf(ladderRecord, s).Bouts) }

// Ladder is the climb past eight rivals to the oracle.
var Ladder = addGame(Game{
	Name: "ladder", Title: "Ladder", place: 1, check: checkOf(ladderRecord), bouts: boutsBegun,
	Columns: []Column{{Title: "Bouts", value: boutsBegun}, {Title: "Stars", value: starsWon}, {Title: "Rungs", value: rungsPassed}},
	ties:    []func(Standing) int64{starsWon, func(s Standing) int64 { return -boutsBegun(s) }},
	leads: func(s Standing) string {
		if rungsPassed(s) == 0 {
			return ""
		}
		return fmt.Sprintf("leads with %s and %s.", wording.Count(rungsPassed(s), "rung"), wording.Count(starsWon(s), "star"))
	},
})
