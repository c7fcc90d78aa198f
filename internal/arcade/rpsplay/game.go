package rpsplay

import (
	"fmt"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/seating"
	"roshambo/internal/text/wording"
)

// Game is Rock-Paper-Scissors for points.
var Game = &arcade.Game{
	Name: "rps", Title: "Rock Paper Scissors", Check: purseRecord.Check, Kinds: []arcade.Kind{seating.RoundEvent{}.Kind()},
	Played: func(arcade.Standing) bool { return true }, // everybody has a place by points
	Columns: []arcade.Column{
		{Title: "P", Name: "played", Value: func(s arcade.Standing) int64 { return s.Played }},
		{Title: "W", Name: "won", Value: func(s arcade.Standing) int64 { return s.Won }, Minor: true},
		{Title: "L", Name: "lost", Value: func(s arcade.Standing) int64 { return s.Lost }, Minor: true},
		{Title: "T", Name: "tied", Value: func(s arcade.Standing) int64 { return s.Tied }, Minor: true},
		{Title: "W-Rate", Name: "win_rate", Value: func(s arcade.Standing) int64 { return int64(s.WinRate()) }, Text: arcade.Percent},
		arcade.PointsColumn,
	},
	OnlyFirstLeads: true,
	Leads: func(s arcade.Standing) string {
		if s.Played == 0 {
			return ""
		}
		return fmt.Sprintf("leads with %s after %s.", wording.Count(s.Points, "point"), wording.Count(s.Played, "game"))
	},
}
