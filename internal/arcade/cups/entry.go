package cups

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/text/printable"
	"roshambo/roster"
)

// ErrNotFound is wrapped by the error for a name that no cup has.
var ErrNotFound = errors.New("there is no such cup")

// write changes the schedule. It first catches up with the clock, so that change sees the same cups
// as List.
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
			events, _ := all.catchUp(tx.State, now)
			for _, event := range events {
				if err := tx.LogLeague(event); err != nil {
					return err
				}
			}
			changed, err = change(tx, all, now)
			return err
		})
	})
	return changed, err
}

// Join enters a player for a cup or, if name is empty, for the next one. Joining twice is no error.
func Join(s *arcade.Session, id roster.ID, name string) (Cup, error) { return join(s, id, name, false) }

// JoinEveryWeek is Join for a weekly cup and all its later weeks, until the player leaves it or
// misses two in a row.
func JoinEveryWeek(s *arcade.Session, id roster.ID, name string) (Cup, error) {
	return join(s, id, name, true)
}

func join(s *arcade.Session, id roster.ID, name string, everyWeek bool) (Cup, error) {
	return write(s, arcade.AsSelf(id), func(tx *arcade.Tx, all *schedule, now time.Time) (Cup, error) {
		player, err := tx.Player(id)
		if err != nil {
			return Cup{}, err
		}
		f, err := all.findOpenOrNext(name, now, func(c Cup) bool { return c.Weekly() || !everyWeek })
		switch {
		case err != nil:
			return Cup{}, err
		case f == nil && everyWeek:
			return Cup{}, errors.New("there is no weekly cup to join")
		case f == nil:
			return Cup{}, errors.New("there is no cup to join")
		case everyWeek && !f.Weekly():
			return Cup{}, fmt.Errorf("%s is not weekly", printable.Quote(f.Name))
		case !f.Has(id):
			f.Entrants = append(f.Entrants, Entrant{ID: id})
		}
		f.Entrants[f.Seed(id)-1] = Entrant{ID: id, Name: player.Name, EveryWeek: everyWeek || f.EveryWeek(id)}
		return f.Cup, nil
	})
}

// Leave takes a player out of a cup that has not begun, and out of its later weeks. An empty name
// means the next cup that they have joined.
func Leave(s *arcade.Session, id roster.ID, name string) (Cup, error) {
	return write(s, arcade.AsSelf(id), func(_ *arcade.Tx, all *schedule, now time.Time) (Cup, error) {
		f, err := all.findOpenOrNext(name, now, func(c Cup) bool { return c.Has(id) })
		switch {
		case err != nil:
			return Cup{}, err
		case f == nil:
			return Cup{}, errors.New("you have joined no cup that is yet to begin")
		case !f.Has(id):
			return Cup{}, fmt.Errorf("you have not joined %s", printable.Quote(f.Name))
		}
		f.Entrants = slices.DeleteFunc(f.Entrants, func(e Entrant) bool { return e.ID == id })
		return f.Cup, nil
	})
}

// coming returns the open or running cup with a name, or nil.
func (s *schedule) coming(name string) *fixture {
	return s.firstComing(func(c Cup) bool { return c.isNamed(name) })
}

func (s *schedule) firstComing(suits func(Cup) bool) *fixture {
	for i := range s.Coming {
		if suits(s.Coming[i].Cup) {
			return &s.Coming[i]
		}
	}
	return nil
}

// findByName is coming with an error in place of nil.
func (s *schedule) findByName(name string) (*fixture, error) {
	if f := s.coming(name); f != nil {
		return f, nil
	}
	if slices.ContainsFunc(s.Ended, func(f fixture) bool { return f.isNamed(name) }) {
		return nil, fmt.Errorf("%s is over", printable.Quote(name))
	}
	return nil, fmt.Errorf("%w: %s", ErrNotFound, printable.Quote(name))
}

// findOpen is findByName with an error for a cup that has begun.
func (s *schedule) findOpen(name string, now time.Time) (*fixture, error) {
	f, err := s.findByName(name)
	if err == nil && f.Begun(now) {
		return nil, fmt.Errorf("%s has begun", printable.Quote(f.Name))
	}
	return f, err
}

// findOpenOrNext is findOpen, but for an empty name returns the next open cup that suits, or nil.
func (s *schedule) findOpenOrNext(name string, now time.Time, suits func(Cup) bool) (*fixture, error) {
	if name != "" {
		return s.findOpen(name, now)
	}
	return s.firstComing(func(c Cup) bool { return !c.Begun(now) && suits(c) }), nil
}
