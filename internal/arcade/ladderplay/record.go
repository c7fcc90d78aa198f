package ladderplay

import (
	"cmp"
	"fmt"
	"slices"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/towerplay"
	"roshambo/internal/game/ladder"
	"roshambo/internal/text/wording"
)

var ladderRecord = arcade.Record[ladder.Progress]{
	Name: "ladder", Version: 1,
	Valid: func(p *ladder.Progress) bool {
		return arcade.Plausible(int64(p.Bouts)) && !slices.ContainsFunc(p.Best[:], func(stars int) bool { return stars < 0 || stars > ladder.MaxStars })
	},
}

func rungsPassed(s arcade.Standing) int64 { return int64(ladderRecord.Of(s).Passed()) }

func starsWon(s arcade.Standing) int64 { return int64(ladderRecord.Of(s).Stars()) }

func boutsBegun(s arcade.Standing) int64 { return int64(ladderRecord.Of(s).Bouts) }

// Game is the climb past eight rivals to the oracle. It shows the tower too.
var Game = &arcade.Game{
	Name: "ladder", Title: "Ladder", Bouts: boutsBegun, Facts: towerplay.Facts,
	Kinds:  append([]arcade.Kind{boutEvent{}.Kind()}, towerplay.Kinds...),
	Played: func(s arcade.Standing) bool { return boutsBegun(s) > 0 || starsWon(s) > 0 || towerplay.Played(s) },
	Check:  func(s arcade.Standing) error { return cmp.Or(ladderRecord.Check(s), towerplay.Check(s)) },
	Columns: []arcade.Column{
		{Title: "Bouts", Value: boutsBegun}, {Title: "Stars", Value: starsWon}, {Title: "Rungs", Value: rungsPassed}, towerplay.Column,
	},
	Ties: []func(arcade.Standing) int64{starsWon, func(s arcade.Standing) int64 { return -boutsBegun(s) }},
	Leads: func(s arcade.Standing) string {
		if rungsPassed(s) == 0 {
			return towerplay.Leads(s)
		}
		return fmt.Sprintf("leads with %s and %s.", wording.Count(rungsPassed(s), "rung"), wording.Count(starsWon(s), "star"))
	},
}
