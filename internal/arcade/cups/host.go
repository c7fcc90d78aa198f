package cups

import (
	"errors"
	"fmt"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/text/printable"
	"roshambo/roster"
)

// maxAhead catches a mistyped year, and keeps every countdown within a time.Duration.
const maxAhead = 100 * 365 * day

func checkStart(start, now time.Time) error {
	switch {
	case !start.After(now):
		return fmt.Errorf("%s is in the past: it is now %s", FormatTime(start), FormatTime(now))
	case start.Sub(now) > maxAhead:
		return fmt.Errorf("%s is more than 100 years away", FormatTime(start))
	}
	return nil
}

// Create adds a cup. A weekly one repeats at the same local time in the folder's zone.
func Create(s *arcade.Session, name string, start time.Time, weekly bool) (Cup, error) {
	return write(s, arcade.AsHost(), func(tx *arcade.Tx, all *schedule, now time.Time) (Cup, error) {
		name, err := roster.CleanName(name)
		c := Cup{Name: name, Start: start.In(now.Location())}
		if err == nil {
			err = checkStart(c.Start, now)
		}
		switch taken := all.coming(name); {
		case err != nil:
			return Cup{}, err
		case taken != nil:
			return Cup{}, fmt.Errorf("there is already a cup named %s, on %s", printable.Quote(taken.Name), FormatTime(taken.Start))
		case len(all.Coming) >= maxComing:
			return Cup{}, fmt.Errorf("there are already %d cups to come", maxComing)
		}
		if weekly {
			c.FirstWeek = wallTimeOf(c.Start)
		}
		all.settleName(name)
		c = all.open(c)
		return c, tx.LogLeague(addEvent{cupRef{c.Number, name}, c.Start, weekly})
	})
}

// Reschedule gives a cup that has not begun another start, and keeps its entrants. A weekly cup
// moves for this week alone, unless everyWeek is set.
func Reschedule(s *arcade.Session, name string, start time.Time, everyWeek bool) (Cup, error) {
	return write(s, arcade.AsHost(), func(tx *arcade.Tx, all *schedule, now time.Time) (Cup, error) {
		start = start.In(now.Location())
		f, err := all.findOpen(name, now)
		if err == nil {
			err = checkStart(start, now)
		}
		switch {
		case err != nil:
			return Cup{}, err
		case everyWeek && !f.Weekly():
			return Cup{}, fmt.Errorf("%s is not weekly", printable.Quote(f.Name))
		case everyWeek:
			f.FirstWeek, f.Usual = wallTimeOf(start), time.Time{}
		case start.Equal(f.Start):
			return f.Cup, nil
		case f.Usual.IsZero():
			f.Usual = f.Start
		}
		move := &Move{At: now.Truncate(time.Second), From: f.Start, Weekly: everyWeek}
		f.Start, f.Moved, f.Undone = start, move, nil
		moved := f.Cup
		all.sort()
		all.settleName(name)
		return moved, tx.LogLeague(moveEvent{cupRef{moved.Number, moved.Name}, move.From, start, everyWeek})
	})
}

// Cancel calls off a cup that is open or running. A weekly one stops repeating.
func Cancel(s *arcade.Session, name string) (Cup, error) {
	return write(s, arcade.AsHost(), func(tx *arcade.Tx, all *schedule, now time.Time) (Cup, error) {
		f, err := all.findByName(name)
		if err != nil {
			return Cup{}, err
		}
		all.settleName(name)
		ended := all.end(*f, Cancelled, now)
		return ended, errors.Join(tx.LogLeague(cancelEvent{cupRef{ended.Number, ended.Name}}), tx.LogLeague(endEvent{ended}))
	})
}
