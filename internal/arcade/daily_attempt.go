package arcade

import (
	"errors"
	"fmt"

	"roshambo/internal/game/daily"
	"roshambo/internal/store"
)

// Why a part of the daily cannot be started, besides the record's own refusals.
var (
	ErrSeededDaily = errors.New("the daily cannot be played under --seed, which gives the moves away")
	ErrNewDay      = errors.New("the date has changed, and the daily with it")
)

const kindDaily eventKind = "daily"

type dailyEvent struct {
	event
	Date  daily.Date `json:"date"`
	Part  string     `json:"part"`
	Score int        `json:"score"`
}

// attempt is a part of the daily that has been started. It belongs to the day on
// which that was, whatever the clock says later. It is for one goroutine at a time.
type attempt struct {
	session *Session
	part    daily.Part
	state   DailyState
}

// startAttempt saves the attempt before anything of the part can be seen. The
// date is the one that the player was shown, so that midnight spends nothing unseen.
func (s *Session) startAttempt(id ID, date daily.Date, part daily.Part) (attempt, error) {
	switch err := s.allow(id); {
	case err != nil:
		return attempt{}, err
	case s.Seeded():
		return attempt{}, ErrSeededDaily
	case date != s.arcade.today():
		return attempt{}, ErrNewDay
	}
	a := attempt{s, part, DailyState{Player: Player{ID: id}, Day: s.arcade.day(date)}}
	err := a.edit(func(r *daily.Record) error { return r.Start(date, part) })
	return a, err
}

// State returns the player's daily as it was last saved.
func (a *attempt) State() DailyState { return a.state }

// save is edit for an attempt under way. After an error the call can be made again.
func (a *attempt) save(edit func(*daily.Record) error) (DailyState, error) {
	if err := a.edit(edit); err != nil {
		return a.state, fmt.Errorf("the %v is not saved: %w", a.part, err)
	}
	return a.state, nil
}

// edit changes the record, and adds the part to the history if that ends it.
func (a *attempt) edit(edit func(*daily.Record) error) error {
	next := a.state
	err := a.session.update(func(c *store.Change) (err error) {
		if next.Player, err = find(c.State, next.Player.ID); err != nil {
			return err
		}
		record, err := dailyRecord.Edit(c, next.Player.ID, edit)
		if err != nil {
			return err
		}
		next.Record = *record
		if saved := next.Result().Of(a.part); saved.Ended {
			return logEvent(c, dailyEvent{a.session.arcade.event(kindDaily, next.Player), next.Day.Date, a.part.String(), saved.Score})
		}
		return nil
	})
	if err == nil {
		a.state = next
	}
	return err
}
