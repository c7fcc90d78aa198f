package seasons

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/cups"
	"roshambo/internal/game/season"
	"roshambo/internal/text/wording"
)

func bookOf(s arcade.Standing) *Book { return current(follower.Of(s), s.Now) }

func rowOf(s arcade.Standing) season.Row { return bookOf(s).Row(s.ID) }

// Values returns a row's figures by the columns of Game: each contest's points, and their total.
func Values(row season.Row) (values []int64) {
	for _, entry := range row.Contests {
		values = append(values, int64(entry.Points))
	}
	return append(values, int64(row.Total))
}

func columns() (columns []arcade.Column) {
	for _, contest := range season.Contests() {
		columns = append(columns, arcade.Column{
			Title: wording.Capital(contest.String()),
			Value: func(s arcade.Standing) int64 { return int64(rowOf(s).Contests[contest].Points) },
		})
	}
	return append(columns, arcade.Column{Title: "Total", Value: func(s arcade.Standing) int64 { return int64(rowOf(s).Total) }})
}

// Game is the month's table.
var Game = &arcade.Game{
	Name: "season", Title: "Season", Follower: follower, Columns: columns(), Facts: facts, HiddenUntilPlayed: true,
	Ties: []func(arcade.Standing) int64{func(s arcade.Standing) int64 { return int64(rowOf(s).Firsts()) }},
	Rank: func(s arcade.Standing) int { return rowOf(s).Rank },
	Leads: func(s arcade.Standing) string {
		book, row := bookOf(s), rowOf(s)
		switch {
		case row.Rank != 1:
			return ""
		case len(book.Table.Leaders()) > 1:
			return fmt.Sprintf("shares the lead of %s with %s.", book.Month.Name(), wording.Count(row.Total, "point"))
		default:
			return fmt.Sprintf("leads %s with %s.", book.Month.Name(), wording.Count(row.Total, "point"))
		}
	},
}

// facts lists a player's titles, the latest first, and counts their cups.
func facts(s arcade.Standing) (facts []arcade.Fact) {
	var titles []string
	if book := follower.Of(s); book != nil {
		for _, final := range slices.Backward(book.Finals) {
			if final.WonBy(s.ID) {
				titles = append(titles, final.Month.InWords())
			}
		}
	}
	if len(titles) > 0 {
		facts = append(facts, arcade.Fact{Label: "Champion", Text: strings.Join(titles, ", ")})
	}
	if won := cups.Won(s.State, s.ID); won > 0 {
		facts = append(facts, arcade.Fact{Label: "Cups won", Text: strconv.Itoa(won)})
	}
	return facts
}
