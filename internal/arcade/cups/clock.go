package cups

import (
	"slices"
	"time"

	"roshambo/internal/arcade"
)

// A cup in which no match was played has been ended by time alone, and the clock may have been
// wrong. So until arcade.State.Settled has passed its end, it opens again whenever the clock is
// before its start.

// MaxDelay is how late a cup can start. One that is still open after that is called off.
const MaxDelay = 15 * time.Minute

// catchUp brings the schedule into line with the clock, whichever way that has moved. It returns
// the lines to log, and whether anything has changed.
func (s *schedule) catchUp(state arcade.State, now time.Time) (events []arcade.Event, changed bool) {
	for i := 0; i < len(s.Ended); i++ {
		f := &s.Ended[i]
		next := s.coming(f.Name)
		switch {
		case f.Unsettled.IsZero():
		case now.Before(f.Start) && !state.Settled().After(f.Start):
			if next == nil || next.State == Open {
				events = append(events, reopenEvent{cupRef{f.Number, f.Name}})
				s.reopen(state, *f, next)
				i--
			}
		case f.Reason == NoServer && next != nil && next.State == Open && s.isLatest(i) && !next.Start.Equal(f.nextStart(now)):
			next.Start, f.Unsettled, changed = f.nextStart(now), later(now, f.Start), true // the clock chose that week too
			s.sort()
		case state.Settled().After(f.Unsettled):
			f.settle()
			changed = true
		case later(now, f.Start).Before(f.Unsettled): // or it would wait for the day that a wrong clock showed
			f.Unsettled, changed = later(now, f.Start), true
		}
	}
	for _, f := range slices.Clone(s.Coming) {
		if f.State == Open && now.Sub(f.Start) > MaxDelay {
			events = append(events, endEvent{s.miss(state, f, now)})
		}
	}
	return events, changed || len(events) > 0
}

// isLatest reports whether no later week of an ended cup has ended.
func (s *schedule) isLatest(ended int) bool {
	return !slices.ContainsFunc(s.Ended[:ended], func(f fixture) bool { return f.isNamed(s.Ended[ended].Name) })
}

// reopen takes back a cup's end, and with it the next week, which is nil unless the cup is weekly.
func (s *schedule) reopen(state arcade.State, was fixture, next *fixture) {
	f := fixture{Usual: was.Usual, Undone: &was, Cup: Cup{
		Number: was.Number, Name: was.Name, Start: was.Start, FirstWeek: was.FirstWeek, Moved: was.Moved,
		State: Open, Entrants: was.Joined, Reopened: was.Reopened + 1,
	}}
	if next != nil {
		was.NextWeek = next.Entrants
		f.NextWeek = slices.DeleteFunc(slices.Clone(next.Entrants), func(e Entrant) bool { return f.EveryWeek(e.ID) })
		if next.Reopened > 0 {
			s.Dropped = append(s.Dropped, next.Number)
		}
		*next = f
	} else {
		s.Coming = append(s.Coming, f)
	}
	s.sort()
	s.Ended = slices.DeleteFunc(s.Ended, func(other fixture) bool { return other.Number == f.Number })
	s.countTrophy(state, was.Cup, -1)
}

// miss ends a cup that was not drawn in time. If it had a draw before it was opened again, then the
// clock that opened it was the wrong one, and the end after that draw stands.
func (s *schedule) miss(state arcade.State, f fixture, now time.Time) Cup {
	if f.Undone == nil || f.Undone.Reason == NoServer {
		return s.end(f, NoServer, now)
	}
	s.file(*f.Undone, f.Undone.NextWeek, now)
	s.countTrophy(state, f.Undone.Cup, 1)
	return f.Undone.Cup
}

// settle makes a cup's end final.
func (f *fixture) settle() { *f = fixture{Cup: f.Cup} }

// settleName makes the end of every cup of a name final, for a host who acts on what they see now.
func (s *schedule) settleName(name string) {
	for i := range s.Ended {
		if s.Ended[i].isNamed(name) {
			s.Ended[i].settle()
		}
	}
}

// Backlog is what CatchUp has to save.
type Backlog int

// The backlogs.
const (
	UpToDate Backlog = iota
	CanWait          // the clock alone leads to it, now or later
	Urgent           // a cup is open again, which is forgotten unless it is saved before the start
)

// At returns the cups, in the order of FromStandings, as the clock has them.
func At(standings *arcade.Standings, now time.Time) ([]Cup, Backlog) {
	stored, _ := scheduleRecord.OfLeague(standings.State) // a damaged one is empty, and List reports it
	all, backlog := stored.clone(), CanWait
	events, changed := all.catchUp(standings.State, now)
	if !changed {
		return FromStandings(standings), UpToDate
	}
	if slices.ContainsFunc(events, func(e arcade.Event) bool { return e.Kind() == reopenKind }) {
		backlog = Urgent
	}
	return all.list(standings.State, now.Location()), backlog
}

// CatchUp saves what At shows. Only the referee may.
func CatchUp(s *arcade.Session) error {
	_, err := write(s, arcade.AsReferee(), func(*arcade.Tx, *schedule, time.Time) (Cup, error) { return Cup{}, nil })
	return err
}
