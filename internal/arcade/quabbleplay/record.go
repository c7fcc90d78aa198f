package quabbleplay

import (
	"fmt"
	"math"
	"slices"

	"roshambo/internal/arcade"
	"roshambo/internal/game/quabble"
	"roshambo/roster"
)

// Record is a player's record in Quabble. It counts only ranked boards.
type Record struct {
	Best    int64          `json:"best"`
	Played  int64          `json:"played"`
	Cleared int64          `json:"cleared"`
	Recent  quabble.Recent `json:"recent,omitzero"`
}

var quabbleRecord = arcade.Record[Record]{
	Name: "quabble", Version: 2,
	Valid: func(r *Record) bool {
		return arcade.Plausible(r.Best, r.Played, r.Cleared, int64(r.Recent.Dealt)) &&
			!slices.ContainsFunc(r.Recent.Shares, func(s quabble.Share) bool { return s < 0 || s > quabble.FullShare })
	},
}

// boardsSeen is every board that a player has played, ranked or not.
const boardsSeen arcade.List = "quabble seen"

// Seen reads the boards that a player has played.
func Seen(s *arcade.Session, id roster.ID) ([]string, error) { return boardsSeen.Load(s, id) }

func bestBoard(s arcade.Standing) int64 { return quabbleRecord.Of(s).Best }

// meanShare is in tenths of a percent.
func meanShare(s arcade.Standing) int64 {
	return int64(math.Round(10 * quabbleRecord.Of(s).Recent.Mean()))
}

// Game is the word game.
var Game = &arcade.Game{
	Name: "quabble", Title: "Quabble", Check: quabbleRecord.Check, Kinds: []arcade.Kind{boardEvent{}.Kind()},
	Columns: []arcade.Column{
		arcade.PointsColumn,
		{Title: "Boards", Value: func(s arcade.Standing) int64 { return quabbleRecord.Of(s).Played }},
		{Title: "Cleared", Value: func(s arcade.Standing) int64 { return quabbleRecord.Of(s).Cleared }, Minor: true},
		{Title: "Best", Value: bestBoard},
		{Title: "Share", Value: meanShare, Text: arcade.Percent},
	},
	Ties: []func(arcade.Standing) int64{bestBoard},
	Leads: func(s arcade.Standing) string {
		switch played := quabbleRecord.Of(s).Recent.Played(); {
		case meanShare(s) > 0 && played < quabble.RecentBoards:
			return fmt.Sprintf("leads with %s, after %d of ten boards.", arcade.Percent(meanShare(s)), played)
		case meanShare(s) > 0:
			return fmt.Sprintf("leads with %s over the last ten boards.", arcade.Percent(meanShare(s)))
		case bestBoard(s) > 0:
			return fmt.Sprintf("leads with a board of %d.", bestBoard(s))
		default:
			return ""
		}
	},
}
