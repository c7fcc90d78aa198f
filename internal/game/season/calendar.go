package season

import (
	"cmp"
	"maps"
	"slices"

	"roshambo/internal/game/daily"
	"roshambo/roster"
)

// GraceDays is for how long after a month's end a ban still corrects its table.
const GraceDays = 7

// Calendar holds the tallies of the months whose tables are not final, and what has become of their
// players. It must be given events in the order in which they were saved. The zero value is empty,
// and its fields are exported for gob.
//
// An event counts in the month that the clock showed. So a clock that was ahead for a while closes
// nothing, and the real month goes on when it is put right.
type Calendar struct {
	Tallies map[Month]*Tally
	Changes []change
	Latest  Month // no change is from a later month
}

// Change is something that befalls a player, and holds from some month on.
type Change int

// The changes.
const (
	Removed Change = iota // they leave the table, and wins over them stand
	Banned                // they leave the table, and wins over them are void
	Regular               // wins over them no longer wait
)

type change struct {
	Change
	ID   roster.ID
	From Month
}

// Enter returns the tally for an event of a month.
func (c *Calendar) Enter(month Month) *Tally {
	if month < c.Latest { // the clock was ahead, and what has been done is done
		for i := range c.Changes {
			c.Changes[i].From = min(c.Changes[i].From, month)
		}
		c.Latest = month
	}
	if c.Tallies == nil {
		c.Tallies = map[Month]*Tally{}
	}
	if c.Tallies[month] == nil {
		c.Tallies[month] = new(Tally)
	}
	return c.Tallies[month]
}

// Note applies a change to the tables from a month on, and reports whether the player has played in
// that month.
func (c *Calendar) Note(what Change, id roster.ID, from Month) (played bool) {
	c.Changes, c.Latest = append(c.Changes, change{what, id, from}), max(c.Latest, from)
	for month, tally := range c.Tallies {
		index, found := tally.find(id)
		if found && what == Banned && month >= from {
			tally.undoRatings(index)
		}
		played = played || found && month == from
	}
	return played
}

// Months returns those that have had an event, the earliest first.
func (c *Calendar) Months() []Month { return slices.Sorted(maps.Keys(c.Tallies)) }

// Table returns a month's table as it stands in the month now, and each player's wins that wait. It
// calls ratingOf only for players whose duels recorded no rating.
func (c *Calendar) Table(month, now Month, ratingOf func(roster.ID) int) (Table, map[roster.ID][]Wait) {
	tally := c.Tallies[month]
	if tally == nil {
		return nil, nil
	}
	statuses := make([]status, len(tally.Players))
	for _, change := range c.Changes {
		if index, found := tally.find(change.ID); found && min(change.From, now) <= month {
			s := &statuses[index]
			s.gone = s.gone || change.Change != Regular
			s.banned = s.banned || change.Change == Banned
			s.regular = s.regular || change.Change == Regular
		}
	}
	return tally.table(statuses, ratingOf)
}

// DayTotal is what a player scored in one day's daily.
type DayTotal struct {
	ID    roster.ID
	Date  daily.Date
	Total int
}

// Compare puts the higher total first, and then the earlier.
func (d DayTotal) Compare(other DayTotal) int {
	return cmp.Or(other.Total-d.Total, cmp.Compare(d.Date, other.Date), cmp.Compare(d.ID, other.ID))
}

// TopDays returns, for each date, the highest few totals of the players whom keep accepts.
func (c *Calendar) TopDays(few int, keep func(roster.ID) bool) (top []DayTotal) {
	for month, tally := range c.Tallies {
		year, number := month.Split()
		first := daily.NewDate(year, number, 1)
		var days [31][]DayTotal
		for i := range tally.Players {
			p := &tally.Players[i]
			for day, total := range p.dayTotals() {
				best := days[day]
				if total == 0 || len(best) == few && total < best[few-1].Total {
					continue
				}
				scored := DayTotal{p.ID, first + daily.Date(day), total}
				if at, _ := slices.BinarySearchFunc(best, scored, DayTotal.Compare); at < few && keep(p.ID) {
					days[day] = slices.Insert(best, at, scored)[:min(len(best)+1, few)]
				}
			}
		}
		top = append(top, slices.Concat(days[:]...)...)
	}
	return top
}
