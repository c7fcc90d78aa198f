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

// maxSetbacks is how many are remembered.
const maxSetbacks = 4

// Usage is the days on which anything was saved. Its dates are UTC's, which are all 24 hours long.
type Usage struct {
	Days     []time.Time `json:"days"` // the first save of each of the latest, since the last setback
	Settled  time.Time   `json:"settled,omitzero"`
	Setbacks []Setback   `json:"setbacks,omitempty"`
}

// Setback is a change of the clock to an earlier date. One of its two times was wrong.
type Setback struct {
	From time.Time `json:"from"`
	To   time.Time `json:"to"`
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

// Setbacks returns the latest few, which must not be modified.
func (s State) Setbacks() []Setback { return s.usage().Setbacks }

// UsedOn reports whether the latest save was on the date of a time. If not, any save records it.
func (s State) UsedOn(now time.Time) bool { return s.usage().endsOn(now) }

func (u *Usage) endsOn(now time.Time) bool {
	return len(u.Days) > 0 && dateOf(u.Days[len(u.Days)-1]).Equal(dateOf(now))
}

func dateOf(t time.Time) time.Time { return t.Truncate(24 * time.Hour) }

// noteUse records the day of a save.
func (tx *Tx) noteUse(now time.Time) {
	if tx.UsedOn(now) {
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
	if last := len(u.Days) - 1; last >= 0 && now.Before(u.Days[last]) {
		u.Setbacks, u.Days = keepLast(append(u.Setbacks, Setback{u.Days[last], now}), maxSetbacks), nil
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
