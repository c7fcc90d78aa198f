package cups

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/game/cup"
	"roshambo/internal/text/printable"
	"roshambo/roster"
)

// ErrNotFound is wrapped by the error for a name that no cup has.
var ErrNotFound = errors.New("there is no such cup")

// maxAhead catches a mistyped year, and keeps every countdown within a time.Duration.
const maxAhead = 100 * 365 * day

// write changes the schedule for the host or a player. It first calls off the cups that had no
// server, so that change sees the same cups as List.
func write(s *arcade.Session, right arcade.Right, change func(*arcade.Tx, *schedule, time.Time) (Cup, error)) (changed Cup, err error) {
	if err := s.Check(right); err != nil {
		return Cup{}, err
	}
	if _, err := s.Read(); err != nil { // for the folder's zone
		return Cup{}, err
	}
	now := s.Now()
	err = s.Write(right, func(tx *arcade.Tx) error {
		return edit(tx, now, func(all *schedule) (err error) {
			for _, missed := range all.endMissed(now) {
				if err := tx.LogLeague(endEvent{missed}); err != nil {
					return err
				}
			}
			changed, err = change(tx, all, now)
			return err
		})
	})
	return changed, err
}

// Create adds a cup. A weekly one repeats at the same local time in the folder's zone.
func Create(s *arcade.Session, name string, start time.Time, weekly bool) (Cup, error) {
	return write(s, arcade.AsHost(), func(tx *arcade.Tx, all *schedule, now time.Time) (Cup, error) {
		name, err := roster.CleanName(name)
		start = start.In(now.Location())
		switch taken, _ := all.findByName(name); {
		case err != nil:
			return Cup{}, err
		case !start.After(now):
			return Cup{}, fmt.Errorf("%s is in the past: it is now %s", FormatTime(start), FormatTime(now))
		case start.Sub(now) > maxAhead:
			return Cup{}, fmt.Errorf("%s is more than 100 years away", FormatTime(start))
		case taken != nil:
			return Cup{}, fmt.Errorf("there is already a cup named %s, on %s", printable.Quote(taken.Name), FormatTime(taken.Start))
		case len(all.Coming) >= maxComing:
			return Cup{}, fmt.Errorf("there are already %d cups to come", maxComing)
		}
		var firstWeek wallTime
		if weekly {
			firstWeek = wallTime(start.Format(time.DateTime))
		}
		added := all.open(name, start, firstWeek)
		return added, tx.LogLeague(addEvent{cupRef{added.Number, name}, start, weekly})
	})
}

// Cancel calls off a cup that is open or running. A weekly one stops repeating.
func Cancel(s *arcade.Session, name string) (Cup, error) {
	return write(s, arcade.AsHost(), func(tx *arcade.Tx, all *schedule, now time.Time) (Cup, error) {
		c, err := all.findByName(name)
		if err != nil {
			return Cup{}, err
		}
		ended := all.end(*c, Cancelled, now)
		return ended, errors.Join(tx.LogLeague(cancelEvent{cupRef{ended.Number, ended.Name}}), tx.LogLeague(endEvent{ended}))
	})
}

// Join enters a player for a cup or, if name is empty, for the next one. Joining twice is no error.
func Join(s *arcade.Session, id roster.ID, name string) (Cup, error) {
	return write(s, arcade.AsSelf(id), func(tx *arcade.Tx, all *schedule, now time.Time) (Cup, error) {
		player, err := tx.Player(id)
		if err != nil {
			return Cup{}, err
		}
		c, err := all.findOpen(name, now, func(Cup) bool { return true })
		switch {
		case err != nil:
			return Cup{}, err
		case c == nil:
			return Cup{}, errors.New("there is no cup to join")
		case c.Has(id):
		case len(c.Entrants) >= cup.MaxPlayers:
			return Cup{}, fmt.Errorf("%s is full: a cup takes %d players", printable.Quote(c.Name), cup.MaxPlayers)
		default:
			c.Entrants = append(c.Entrants, Entrant{id, player.Name})
		}
		return *c, nil
	})
}

// Leave takes a player out of a cup that has not begun. An empty name means the next cup that they
// have joined.
func Leave(s *arcade.Session, id roster.ID, name string) (Cup, error) {
	return write(s, arcade.AsSelf(id), func(_ *arcade.Tx, all *schedule, now time.Time) (Cup, error) {
		c, err := all.findOpen(name, now, func(c Cup) bool { return c.Has(id) })
		switch {
		case err != nil:
			return Cup{}, err
		case c == nil:
			return Cup{}, errors.New("you have joined no cup that is yet to begin")
		case !c.Has(id):
			return Cup{}, fmt.Errorf("you have not joined %s", printable.Quote(c.Name))
		}
		c.Entrants = slices.DeleteFunc(c.Entrants, func(e Entrant) bool { return e.ID == id })
		return *c, nil
	})
}

// findByName returns the open or running cup with a name.
func (s *schedule) findByName(name string) (*Cup, error) {
	hasName := func(c Cup) bool { return c.isNamed(name) }
	if at := slices.IndexFunc(s.Coming, hasName); at >= 0 {
		return &s.Coming[at], nil
	}
	if slices.ContainsFunc(s.Ended, hasName) {
		return nil, fmt.Errorf("%s is over", printable.Quote(name))
	}
	return nil, fmt.Errorf("%w: %s", ErrNotFound, printable.Quote(name))
}

// findOpen returns the named cup, or an error if it has begun. For an empty name it returns the
// next open cup that suits, or nil.
func (s *schedule) findOpen(name string, now time.Time, suits func(Cup) bool) (*Cup, error) {
	isOpen := func(c Cup) bool { return c.State == Open && c.Start.After(now) }
	if name == "" {
		if at := slices.IndexFunc(s.Coming, func(c Cup) bool { return isOpen(c) && suits(c) }); at >= 0 {
			return &s.Coming[at], nil
		}
		return nil, nil
	}
	c, err := s.findByName(name)
	if err == nil && !isOpen(*c) {
		return nil, fmt.Errorf("%s has begun", printable.Quote(c.Name))
	}
	return c, err
}
