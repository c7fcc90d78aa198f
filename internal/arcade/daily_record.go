package arcade

import (
	"fmt"
	"strconv"

	"roshambo/internal/game/daily"
	"roshambo/internal/store"
	"roshambo/internal/text/wording"
)

var dailyRecord = store.Record[daily.Record]{Name: "daily", Version: 1, Valid: (*daily.Record).Valid}

func (s Standing) today() daily.Date { return daily.NewDate(s.now.Date()) }

func dailyStreak(s Standing) int64 { return int64(recordOf(dailyRecord, s).Streak(s.today())) }

func dayTotal(s Standing) int64 { return int64(recordOf(dailyRecord, s).On(s.today()).Total()) }

func monthTotal(s Standing) int64 { return int64(recordOf(dailyRecord, s).MonthTotal(s.today())) }

func lastMonthTotal(s Standing) int64 {
	return int64(recordOf(dailyRecord, s).MonthTotal(s.today().LastMonth()))
}

func partColumn(part daily.Part) Column {
	return Column{Title: wording.Capital(part.String()), value: func(s Standing) int64 {
		if attempt := recordOf(dailyRecord, s).On(s.today()).Of(part); attempt.Started {
			return int64(attempt.Score)
		}
		return noFigure
	}}
}

// Daily is one bout, one board and one maze a day.
var Daily = addGame(Game{
	Name: "daily", Title: "Daily", place: 2, check: checkOf(dailyRecord), facts: dailyFacts,
	Columns: []Column{
		partColumn(daily.Bout), partColumn(daily.Board), partColumn(daily.Maze),
		{Title: "Streak", value: dailyStreak}, {Title: "Month", value: monthTotal},
	},
	ties: []func(Standing) int64{dailyStreak, dayTotal},
	leads: func(s Standing) string {
		if monthTotal(s) == 0 {
			return ""
		}
		return fmt.Sprintf("leads %s with %d.", s.today().MonthName(), monthTotal(s))
	},
})

func dailyFacts(s Standing) (facts []Fact) {
	if total := lastMonthTotal(s); total > 0 {
		facts = append(facts, Fact{s.today().LastMonth().MonthName(), strconv.FormatInt(total, 10)})
	}
	if days := recordOf(dailyRecord, s).Days; len(days) > 0 && dailyStreak(s) == 0 {
		facts = append(facts, Fact{"Last played", days[len(days)-1].Date.InWords()})
	}
	return facts
}

// LastMonthsWinners returns who had the highest total in last month's dailies,
// if anybody scored.
func (s *Standings) LastMonthsWinners() []Player { return s.winners() }

func (s *Standings) findWinners() (winners []Player) {
	best := int64(1)
	for i, player := range s.Players {
		switch total := lastMonthTotal(s.standing(i)); {
		case total > best:
			best, winners = total, []Player{player}
		case total == best:
			winners = append(winners, player)
		}
	}
	return winners
}
