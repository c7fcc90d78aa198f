package dailies

import (
	"errors"
	"fmt"

	"roshambo/internal/arcade"
	"roshambo/internal/game/daily"
	"roshambo/roster"
)

// Reasons why a part cannot be started. Package daily has more.
var (
	ErrSeeded = errors.New("the daily cannot be played with a seed, which gives the moves away")
	ErrNewDay = errors.New("the date has changed, and the daily with it")
)

type dailyEvent struct {
	Date  daily.Date `json:"date"`
	Part  string     `json:"part"`
	Score int        `json:"score"`
}

func (dailyEvent) Kind() arcade.Kind { return "daily" }

// Score is what a part has scored, as a line of the history says.
type Score struct {
	Date  daily.Date
	Part  daily.Part
	Score int
}

// ParseScore reads a line of one of Game.Kinds. It refuses what play cannot have written, since an
// old history may have been edited.
func ParseScore(line arcade.Line) (_ Score, ok bool) {
	e, ok := arcade.Decode[dailyEvent](line)
	part, isPart := daily.ParsePart(e.Part)
	return Score{e.Date, part, e.Score}, ok && isPart && 0 <= e.Score && e.Score <= daily.MaxScore
}

// wordEvent logs the score so far of a board that is still open.
type wordEvent struct{ dailyEvent }

func (wordEvent) Kind() arcade.Kind { return "daily_word" }

// attempt is a part of the daily that has been started. A bout or a maze belongs to the day on which
// it started, even after midnight. It is not safe for concurrent use.
type attempt struct {
	session *arcade.Session
	part    daily.Part
	state   State
}

// startAttempt saves the attempt before the part is shown. The date is the one that the player saw,
// so that a key pressed just after midnight does not spend the new day's attempt.
func startAttempt(s *arcade.Session, id roster.ID, date daily.Date, part daily.Part) (attempt, error) {
	switch err := s.Check(arcade.AsPlayer(id)); {
	case err != nil:
		return attempt{}, err
	case s.Seeded():
		return attempt{}, ErrSeeded
	case date != dateOf(s.Now()):
		return attempt{}, ErrNewDay
	}
	day, err := beginDay(s, id, date)
	if err != nil {
		return attempt{}, err
	}
	a := attempt{s, part, State{Player: arcade.Player{ID: id}, Day: day}}
	err = a.edit(func(r *daily.Record) error { return r.Start(date, part) })
	return a, err
}

// State returns the player's daily as it was last saved.
func (a *attempt) State() State { return a.state }

// save is edit for an attempt under way. It can be retried after an error.
func (a *attempt) save(edit func(*daily.Record) error) (State, error) {
	if err := a.edit(edit); err != nil {
		return a.state, fmt.Errorf("the %v is not saved: %w", a.part, err)
	}
	return a.state, nil
}

// finish is save for the end of a bout or a maze. If a shutdown cut it short, the attempt is
// refunded.
func (a *attempt) finish(over bool, edit func(*daily.Record) error) (State, error) {
	if !over && a.session.ShuttingDown() {
		return a.save(func(r *daily.Record) error { return r.GiveBack(a.state.Day, a.part) })
	}
	return a.save(edit)
}

// edit changes the record. It logs the part if that ends it or changes its score.
func (a *attempt) edit(edit func(*daily.Record) error) error {
	next := a.state
	err := a.session.Write(arcade.AsPlayer(next.Player.ID), func(tx *arcade.Tx) (err error) {
		if next.Player, err = tx.Player(next.Player.ID); err != nil {
			return err
		}
		before, _ := dailyRecord.Get(tx.State, next.Player.ID) // Edit reports a damaged one
		record, err := dailyRecord.Edit(tx, next.Player.ID, func(r *daily.Record) error {
			*r = forgiving(tx.State, r, next.Day.Date)
			return edit(r)
		})
		if err != nil {
			return err
		}
		next.Record = *record
		saved := next.Result().Of(a.part)
		switch event := (dailyEvent{next.Day.Date, a.part.String(), saved.Score}); {
		case saved.Ended:
			return tx.Log(next.Player, event)
		case saved.Score != before.On(next.Day.Date).Of(a.part).Score:
			return tx.Log(next.Player, wordEvent{event})
		}
		return nil
	})
	if err == nil {
		a.state = next
	}
	return err
}
