// Package dailies holds the daily's actions: one attempt a day at its bout, its board and its maze.
package dailies

import (
	"errors"
	"slices"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/game/daily"
	"roshambo/roster"
)

// State is a snapshot of a player's daily.
type State struct {
	Player arcade.Player
	Day    daily.Day
	Record daily.Record
}

// Result returns what the player has done on the day.
func (d State) Result() daily.Result { return d.Record.On(d.Day.Date) }

// Share returns the lines to paste into a chat.
func (d State) Share(style daily.Style) string { return d.Record.Share(d.Day.Date, style) }

// Today reads a player's state in today's daily.
func Today(s *arcade.Session, id roster.ID) (State, error) {
	player, record, err := dailyRecord.Load(s, id)
	if err != nil {
		return State{}, err
	}
	day, err := dayOf(s, dateOf(s.Now()))
	return State{player, day, forgiving(s.LastRead(), record, day.Date)}, err
}

// Earlier reads a player's state in the last daily that they played before today. Its words can be
// shown, since nobody can play its board any more.
func Earlier(s *arcade.Session, id roster.ID) (State, error) {
	player, record, err := dailyRecord.Load(s, id)
	if err != nil {
		return State{}, err
	}
	date, played := record.Latest(dateOf(s.Now()) - 1)
	if !played {
		return State{}, errors.New("no earlier daily has been played")
	}
	secret, _, err := secretOf(s, s.LastRead(), date)
	return State{player, daily.New(date, string(secret)), *record}, err
}

// Date returns the day on which some standings were made.
func Date(standings *arcade.Standings) daily.Date { return dateOf(standings.Made) }

// PartsLeft returns the day's parts that a player can still play.
func PartsLeft(standings *arcade.Standings, id roster.ID) []daily.Part {
	record, _ := dailyRecord.Get(standings.State, id) // a damaged one is empty
	return slices.DeleteFunc(daily.Parts(), func(part daily.Part) bool { return record.CanStart(Date(standings), part) != nil })
}

// Total returns a player's score of the day so far.
func Total(standings *arcade.Standings, id roster.ID) int {
	record, _ := dailyRecord.Get(standings.State, id) // a damaged one is empty
	return record.On(Date(standings)).Total()
}

func dateOf(t time.Time) daily.Date { return daily.NewDate(t.Date()) }

// TimeLeft returns how long the daily can still be started. Now must be in the folder's zone.
func (d State) TimeLeft(now time.Time) time.Duration {
	if dateOf(now) != d.Day.Date {
		return 0
	}
	return UntilMidnight(now)
}

// UntilMidnight returns the rest of now's day, in now's zone.
func UntilMidnight(now time.Time) time.Duration {
	year, month, day := now.Date()
	return arcade.StartOfDay(year, month, day+1, now.Location()).Sub(now)
}
