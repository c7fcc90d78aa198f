package cups

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"roshambo/internal/arcade"
	"roshambo/roster"
)

// Limits on the cups in the record. Older ones are only in the history.
const maxComing, maxEnded = 20, 5

// maxMissed is how many weeks in a row a player must miss to lose their place in every week.
const maxMissed = 2

// schedule is the league's record of its cups.
type schedule struct {
	Last    Number            `json:"last"`
	Coming  []fixture         `json:"coming,omitempty"` // open or running, the earliest first
	Ended   []fixture         `json:"ended,omitempty"`  // the newest first
	Won     map[roster.ID]int `json:"won,omitempty"`
	Dropped []Number          `json:"dropped,omitempty"` // weeks that began and ended only on a wrong clock
}

// fixture is a cup with what the schedule needs to open its next week, or to open it again.
type fixture struct {
	Cup
	Usual time.Time `json:"usual,omitzero"` // its start before this week alone was moved

	// From the draw on:
	Joined []Entrant   `json:"joined,omitempty"` // the entrants before it
	Absent []roster.ID `json:"absent,omitempty"`

	// Unsettled is when time alone ended the cup, until that is settled. See clock.go.
	Unsettled time.Time `json:"unsettled,omitzero"`
	// After it has been opened again:
	Undone   *fixture  `json:"undone,omitempty"`    // how it had ended
	NextWeek []Entrant `json:"next_week,omitempty"` // who had joined the week after
}

var scheduleRecord = arcade.Record[schedule]{Name: "cups", Version: 1, Valid: func(s *schedule) bool {
	return !slices.ContainsFunc(slices.Concat(s.Coming, s.Ended), func(f fixture) bool { return !f.valid() || f.Undone != nil && !f.Undone.valid() })
}}

// clone returns a copy that the schedule's methods can change.
func (s *schedule) clone() *schedule {
	return &schedule{s.Last, slices.Clone(s.Coming), slices.Clone(s.Ended), maps.Clone(s.Won), slices.Clone(s.Dropped)}
}

// open adds a cup to Coming, under the next number.
func (s *schedule) open(c Cup) Cup {
	s.Last++
	c.Number, c.State = s.Last, Open
	s.Coming = append(s.Coming, fixture{Cup: c})
	s.sort()
	return c
}

func (s *schedule) sort() {
	slices.SortStableFunc(s.Coming, func(a, b fixture) int { return a.Start.Compare(b.Start) })
}

// end moves a cup to Ended: finished if reason is empty, and otherwise called off.
func (s *schedule) end(f fixture, reason Reason, now time.Time) Cup {
	f.State, f.Reason, f.Ended = Finished, reason, now.Truncate(time.Second)
	if reason != "" {
		f.State = CalledOff
	}
	if reason == NoServer {
		f.Ended = f.Start
	}
	if f.Joined == nil { // no draw has saved them
		f.Joined = f.Entrants
	}
	s.file(f, f.nextEntrants(), now)
	return f.Cup
}

// file moves a cup that is over to Ended, and opens a weekly one's next week with some entrants.
func (s *schedule) file(f fixture, next []Entrant, now time.Time) {
	s.Coming = slices.DeleteFunc(s.Coming, func(other fixture) bool { return other.Number == f.Number })
	if f.Weekly() && f.Reason != Cancelled {
		s.open(Cup{Name: f.Name, Start: f.nextStart(now), FirstWeek: f.FirstWeek, Entrants: next})
	}
	f.Unsettled, f.Undone, f.NextWeek = later(now, f.Start), nil, nil
	if f.Reason == Cancelled || f.Bracket.AnyPlayed() {
		f.settle()
	}
	ended := []fixture{f}
	for _, old := range s.Ended {
		if len(ended) < maxEnded || !old.Unsettled.IsZero() {
			ended = append(ended, old)
		}
	}
	s.Ended = ended
}

// nextStart returns the start of the week after a weekly cup. After one that had no server, it
// skips the weeks that it is too late for.
func (f fixture) nextStart(now time.Time) time.Time {
	after := later(f.Start, f.Usual)
	if f.Reason == NoServer {
		after = later(after, now.Add(-MaxDelay))
	}
	return f.FirstWeek.nextWeek(after.In(now.Location()))
}

// nextEntrants returns who has a place in the week after a cup that is over.
func (f fixture) nextEntrants() []Entrant {
	var next Cup
	for _, e := range f.Joined {
		if slices.Contains(f.Absent, e.ID) {
			e.Missed++
		} else if f.Reason != NoServer {
			e.Missed = 0
		}
		if e.EveryWeek && e.Missed < maxMissed {
			next.Entrants = append(next.Entrants, e)
		}
	}
	for _, e := range f.NextWeek {
		if !next.Has(e.ID) {
			next.Entrants = append(next.Entrants, e)
		}
	}
	return next.Entrants
}

// countTrophy adds to the number of cups that a cup's winner has won, if it has one.
func (s *schedule) countTrophy(state arcade.State, c Cup, by int) {
	if c.State != Finished || c.restsOn(state.Banned) {
		return
	}
	won := map[roster.ID]int{c.Winner().ID: by}
	for id, cups := range s.Won {
		won[id] += cups
	}
	maps.DeleteFunc(won, func(id roster.ID, cups int) bool { return cups <= 0 || state.Removed(id) })
	s.Won = won
}

// list returns the running cups, then the open ones, and then those that ended last.
func (s *schedule) list(state arcade.State, zone *time.Location) (list []Cup) {
	for _, f := range slices.Concat(s.Coming, s.Ended[:min(len(s.Ended), maxEnded)]) {
		list = append(list, f.refreshed(state, zone))
	}
	place := map[State]int{Running: -2, Open: -1}
	slices.SortStableFunc(list, func(a, b Cup) int { return cmp.Compare(place[a.State], place[b.State]) })
	return list
}

// edit changes the schedule in a transaction, after refreshing its players' names.
func edit(tx *arcade.Tx, now time.Time, change func(*schedule) error) error {
	_, err := scheduleRecord.EditLeague(tx, func(s *schedule) error {
		for i, f := range s.Coming {
			s.Coming[i].Cup = f.refreshed(tx.State, now.Location())
		}
		return change(s)
	})
	return err
}
