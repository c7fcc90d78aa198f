package arcade

import "roshambo/internal/game/daily"

// DailyState is how a player stood with one day's daily, after some action.
type DailyState struct {
	Player Player
	Day    daily.Day
	Record daily.Record
}

// Result returns what the player has done on the day.
func (d DailyState) Result() daily.Result { return d.Record.On(d.Day.Date) }

// Share returns the lines to paste into a chat.
func (d DailyState) Share(style daily.Style) string { return d.Record.Share(d.Day.Date, style) }

// Today reads how a player stands with today's daily.
func (s *Session) Today(id ID) (DailyState, error) {
	player, record, err := loadRecord(s, dailyRecord, id)
	if err != nil {
		return DailyState{}, err
	}
	return DailyState{player, s.arcade.day(s.arcade.today()), *record}, nil
}

func (a *Arcade) today() daily.Date { return daily.NewDate(a.config.Now().Date()) }

// day makes a date's daily once, when somebody first asks for it.
func (a *Arcade) day(date daily.Date) daily.Day {
	if last := a.lastDay.Load(); last != nil && last.Date == date {
		return *last
	}
	day := daily.New(date, string(a.config.DailySecret))
	a.lastDay.Store(&day)
	return day
}
