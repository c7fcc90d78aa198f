package arcade

import (
	"slices"
	"time"
)

// The clock may be wrong, by any amount, for up to a day. So whatever time alone decides, such as
// the end of a month or of a sealed hand, is worked out from the clock each time, and is saved for
// good only once State.Settled has passed it.

// daysToSettle is one more than the dates that a clock can show in a day. Of so many dates in a
// row, the first has therefore really come.
const daysToSettle = 3

// maxCorrections is how many are remembered.
const maxCorrections = 4

// Usage is the days on which anything was saved. Its dates are UTC's, which
// are all 24 hours long.
type Usage struct {
	Days        []time.Time `json:"days"` // the first save of each of the latest, since the clock last went back
	Settled     time.Time   `json:"settled,omitzero"`
	SetBackFrom time.Time   `json:"set_back_from,omitzero"` // until the clock has reached that date again
	Corrections []time.Time `json:"corrections,omitempty"`
}

var usageRecord = Record[Usage]{Name: "usage", Version: 1}

func (s State) usage() *Usage {
	record, _ := usageRecord.OfLeague(s) // a damaged one is empty
	return record
}

// Settled returns a moment that has passed even if the clock is wrong. It passes a time once the
// league has been used on three later days, and a clock that is set back does not take it along.
// It is zero in a new league.
func (s State) Settled() time.Time { return s.usage().Settled }

// Misdated reports whether a time that was once saved as the present must have come from a wrong
// clock: the league has since been used on three days, and has not reached it.
func (s State) Misdated(t time.Time) bool {
	days := s.usage().Days
	return len(days) == daysToSettle && dateOf(t).After(days[daysToSettle-1])
}

// Corrections returns the latest few times at which a wrong clock may have been put right: it went
// back to an earlier date, or came back from one. The slice must not be modified.
func (s State) Corrections() []time.Time { return s.usage().Corrections }

// NoteUse saves, for the referee, unless the latest save was on the date of now.
func (s *Session) NoteUse(now time.Time) error {
	if s.LastRead().usage().endsOn(now) {
		return s.Check(AsReferee())
	}
	return s.Write(AsReferee(), func(*Tx) error { return nil })
}

func (u *Usage) endsOn(now time.Time) bool {
	return len(u.Days) > 0 && dateOf(u.Days[len(u.Days)-1]).Equal(dateOf(now))
}

func dateOf(t time.Time) time.Time { return t.Truncate(24 * time.Hour) }

// noteUse records the day of a save.
func (tx *Tx) noteUse(now time.Time) {
	if tx.usage().endsOn(now) {
		return
	}
	_, _ = usageRecord.EditLeague(tx, func(u *Usage) error { // a damaged record must not stop every save
		u.Note(now)
		return nil
	})
}

// Note adds the time of a save.
func (u *Usage) Note(now time.Time) {
	if u.endsOn(now) {
		return
	}
	now = now.UTC().Truncate(time.Second)
	switch last := len(u.Days) - 1; {
	case last >= 0 && now.Before(u.Days[last]):
		u.SetBackFrom, u.Days = u.Days[last], nil
		u.Corrections = keepLast(append(u.Corrections, now), maxCorrections)
	case !u.SetBackFrom.IsZero() && !now.Before(dateOf(u.SetBackFrom)):
		u.SetBackFrom = time.Time{}
		u.Corrections = keepLast(append(u.Corrections, now), maxCorrections)
	}
	u.Days = keepLast(append(u.Days, now), daysToSettle)
	// Settled can be in the future only after a clock that was wrong for longer than a day.
	if len(u.Days) == daysToSettle && (u.Days[0].After(u.Settled) || u.Settled.After(now)) {
		u.Settled = u.Days[0]
	}
}

func keepLast[T any](items []T, most int) []T {
	return slices.Delete(items, 0, max(len(items)-most, 0))
}
