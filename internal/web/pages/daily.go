package pages

import (
	"slices"
	"strconv"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/dailies"
	"roshambo/internal/game/daily"
	"roshambo/internal/text/wording"
)

type day struct {
	Date    daily.Date
	Players int
	Table   Table
}

type dailyPage struct {
	Today, Yesterday day
	Month            Table
	Pager            pager
}

// Daily is the scores of today and of yesterday, and the month's totals.
func Daily(sheet Sheet) Page {
	return func(r *Reading) (Content, error) {
		standings := r.latest()
		today, shown := dailies.Date(standings), sheet.span(rowsPerSheet)
		p := dailyPage{Today: dayOf(standings, today, shown), Yesterday: dayOf(standings, today-1, shown)}
		month, players := monthTable(standings, shown)
		pager, err := pagerOf(sheet, rowsPerSheet, max(players, p.Yesterday.Players))
		p.Month, p.Pager = month, pager
		return Content{"daily", "Daily", p}, err
	}
}

func dayOf(standings *arcade.Standings, date daily.Date, shown span) day {
	scores, table := dailies.ScoresOn(standings, date), Table{Of: "Player"}
	for _, part := range daily.Parts() {
		table.Columns = append(table.Columns, wording.Capital(part.String()))
	}
	table.Columns = append(table.Columns, "Total")
	for _, score := range within(scores, shown) {
		line := row{Rank: score.Rank, Name: score.Name, Total: score.Total, Figures: make([]string, len(score.Parts))}
		for part, attempt := range score.Parts {
			if attempt.Started {
				line.Figures[part] = strconv.Itoa(attempt.Score)
			}
		}
		table.Rows = append(table.Rows, line)
	}
	return day{date, len(scores), table}
}

// monthTable has the last two columns of the daily's leaderboard, and returns how many players that ranks.
func monthTable(standings *arcade.Standings, shown span) (_ Table, players int) {
	ranking, total := standings.Ranking(dailies.Game), dailies.Game.RanksBy()
	streak := total - 1
	ranked := slices.DeleteFunc(slices.Clone(ranking.Main().Players), func(player int32) bool { return ranking.Rank(player) == 0 })
	table := Table{Of: "Player", Columns: []string{dailies.Game.Columns[streak].Title, "Total"}}
	for _, player := range within(ranked, shown) {
		table.Rows = append(table.Rows, row{
			Rank: ranking.Rank(player), Name: standings.Players[player].Name,
			Figures: []string{figure(int(ranking.Value(player, streak)))}, Total: int(ranking.Value(player, total)),
		})
	}
	return table, len(ranked)
}
