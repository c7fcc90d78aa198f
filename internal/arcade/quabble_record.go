package arcade

import (
	"fmt"
	"math"
	"slices"

	"roshambo/internal/game/quabble"
	"roshambo/internal/store"
)

// quabbleProgress is a player's record in Quabble. The figures are of ranked boards.
type quabbleProgress struct {
	Best    int64          `json:"best"`
	Played  int64          `json:"played"`
	Cleared int64          `json:"cleared"`
	Recent  quabble.Recent `json:"recent,omitzero"` // version 1 has none
	Seen    []string       `json:"seen"`            // every board played, ranked or not
}

var quabbleRecord = store.Record[quabbleProgress]{
	Name: "quabble", Version: 2,
	Valid: func(r *quabbleProgress) bool {
		return plausible(r.Best, r.Played, r.Cleared, int64(r.Recent.Dealt)) &&
			!slices.ContainsFunc(r.Recent.Shares, func(s quabble.Share) bool { return s < 0 || s > quabble.FullShare })
	},
}

func bestBoard(s Standing) int64 { return recordOf(quabbleRecord, s).Best }

// meanShare is in tenths of a percent.
func meanShare(s Standing) int64 {
	return int64(math.Round(10 * recordOf(quabbleRecord, s).Recent.Mean()))
}

// Quabble is the word game.
var Quabble = addGame(Game{
	Name: "quabble", Title: "Quabble", place: 3, check: checkOf(quabbleRecord),
	Columns: []Column{
		pointsColumn,
		{Title: "Boards", value: func(s Standing) int64 { return recordOf(quabbleRecord, s).Played }},
		{Title: "Cleared", value: func(s Standing) int64 { return recordOf(quabbleRecord, s).Cleared }, Minor: true},
		{Title: "Best", value: bestBoard},
		{Title: "Share", value: meanShare, text: percent},
	},
	ties: []func(Standing) int64{bestBoard},
	leads: func(s Standing) string {
		switch {
		case meanShare(s) > 0:
			return fmt.Sprintf("leads with %s over the last ten boards.", percent(meanShare(s)))
		case bestBoard(s) > 0:
			return fmt.Sprintf("leads with a board of %d.", bestBoard(s))
		default:
			return ""
		}
	},
})
