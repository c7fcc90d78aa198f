package dailies

import (
	"fmt"
	"strconv"

	"roshambo/internal/arcade"
	"roshambo/internal/game/daily"
	"roshambo/internal/text/wording"
)

var dailyRecord = arcade.Record[daily.Record]{Name: "daily", Version: 1, Valid: (*daily.Record).Valid}

// forgiving returns a record whose streak outlasts the days that a wrong clock may have hidden: the
// day on which it was put right, and the one before.
func forgiving(state arcade.State, r *daily.Record, today daily.Date) daily.Record {
	var excused []daily.Date
	for _, t := range state.Corrections() {
		date := dateOf(state.InZone(t.Local()))
		excused = append(excused, date-1, date)
	}
	return r.Excusing(excused, today)
}

func dailyStreak(s arcade.Standing) int64 {
	return int64(forgiving(s.State, dailyRecord.Of(s), dateOf(s.Now)).Streak(dateOf(s.Now)))
}

func dayTotal(s arcade.Standing) int64 { return int64(dailyRecord.Of(s).On(dateOf(s.Now)).Total()) }

func monthTotal(s arcade.Standing) int64 { return int64(dailyRecord.Of(s).MonthTotal(dateOf(s.Now))) }

func lastMonthTotal(s arcade.Standing) int64 {
	return int64(dailyRecord.Of(s).MonthTotal(dateOf(s.Now).LastMonth()))
}

func partColumn(part daily.Part) arcade.Column {
	return arcade.Column{Title: wording.Capital(part.String()), Value: func(s arcade.Standing) int64 {
		if attempt := dailyRecord.Of(s).On(dateOf(s.Now)).Of(part); attempt.Started {
			return int64(attempt.Score)
		}
		return arcade.NoFigure
	}}
}

// Game is one bout, one board and one maze a day.
var Game = &arcade.Game{
	Name: "daily", Title: "Daily", Check: dailyRecord.Check, Facts: dailyFacts, Kinds: []arcade.Kind{dailyEvent{}.Kind(), wordEvent{}.Kind()},
	Played: func(s arcade.Standing) bool { return dailyRecord.Of(s).PlayedIn(dateOf(s.Now)) },
	Columns: []arcade.Column{
		partColumn(daily.Bout), partColumn(daily.Board), partColumn(daily.Maze),
		{Title: "Streak", Value: dailyStreak}, {Title: "Month", Value: monthTotal},
	},
	Ties: []func(arcade.Standing) int64{dailyStreak, dayTotal},
	Leads: func(s arcade.Standing) string {
		if monthTotal(s) == 0 {
			return ""
		}
		return fmt.Sprintf("leads %s with %d.", dateOf(s.Now).MonthName(), monthTotal(s))
	},
}

func dailyFacts(s arcade.Standing) (facts []arcade.Fact) {
	if total := lastMonthTotal(s); total > 0 {
		facts = append(facts, arcade.Fact{Label: dateOf(s.Now).LastMonth().MonthName(), Text: strconv.FormatInt(total, 10)})
	}
	if days := dailyRecord.Of(s).Days; len(days) > 0 && dailyStreak(s) == 0 {
		facts = append(facts, arcade.Fact{Label: "Last played", Text: days[len(days)-1].Date.InWords()})
	}
	return facts
}

// LastMonthsWinners returns who had the highest total in last month's dailies,
// if anybody scored.
func LastMonthsWinners(s *arcade.Standings) []arcade.Player { return lastMonthsWinners.Of(s) }

var lastMonthsWinners = &arcade.PerStandings[[]arcade.Player]{Compute: findWinners}

func findWinners(s *arcade.Standings) (winners []arcade.Player) {
	best := int64(1)
	for _, player := range s.Players {
		switch total := lastMonthTotal(arcade.Standing{Player: player, State: s.State, Now: s.Made}); {
		case total > best:
			best, winners = total, []arcade.Player{player}
		case total == best:
			winners = append(winners, player)
		}
	}
	return winners
}
