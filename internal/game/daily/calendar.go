package daily

import "slices"

const maxSpans = 6

// calendar is the set of dates already begun, as sorted spans. Storing only the last day played
// would not do: one game with the clock set years ahead would end the streak, and block every day
// until then.
type calendar []span

// span is a range of consecutive days. The days from Streak to To are one streak: all were played,
// except Rested weekend or excused days. The days before Streak may include missed ones, merged in to keep the
// calendar small.
type span struct {
	From   Date `json:"from"`
	Streak Date `json:"streak"`
	To     Date `json:"to"`
	Rested int  `json:"rested,omitempty"`
}

// streak returns the days played from Streak on.
func (s span) streak() int { return int(s.To-s.Streak) + 1 - s.Rested }

func (c calendar) find(date Date) int {
	return slices.IndexFunc(c, func(s span) bool { return s.From <= date && date <= s.To })
}

// streak returns the days played in the streak that reaches today, if one does.
func (c calendar) streak(today Date) int {
	days, reaches := 0, false
	for i, s := range c {
		if !c.continues(i) {
			if s.From > today {
				break
			}
			days = 0
		}
		days += s.streak()
		reaches = noWeekdayBetween(s.To, today)
	}
	if !reaches {
		return 0
	}
	return days
}

// continues reports whether a span carries on the streak of the one before.
func (c calendar) continues(i int) bool {
	return i > 0 && c[i].Streak == c[i].From && noWeekdayBetween(c[i-1].To, c[i].From)
}

func noWeekdayBetween(first, last Date) bool {
	for date := first + 1; date < last; date++ {
		if !date.isWeekend() {
			return false
		}
	}
	return true
}

// excusing returns the calendar with each gap before today closed that holds only excused days and
// weekends. Those days count as rested.
func (c calendar) excusing(excused []Date, today Date) calendar {
	for i, s := range c {
		next := today
		if i+1 < len(c) {
			next = min(next, c[i+1].From)
		}
		free := s.To + 1
		for free < next && (free.isWeekend() || slices.Contains(excused, free)) {
			free++
		}
		if free == next && !noWeekdayBetween(s.To, next) {
			c = slices.Clone(c)
			c[i].To, c[i].Rested = next-1, s.Rested+int(next-1-s.To)
		}
	}
	return c
}

// with returns the calendar with a new date added.
func (c calendar) with(date Date) calendar {
	at, _ := slices.BinarySearchFunc(c, date, func(s span, date Date) int { return int(s.From - date) })
	c = slices.Insert(slices.Clone(c), at, span{From: date, Streak: date, To: date})
	for i := len(c) - 1; i > 0; i-- {
		if c.gap(i) == 0 {
			c = c.join(i)
		}
	}
	if len(c) <= maxSpans {
		return c
	}
	// Too many spans: merge the two with the smallest gap, which blocks the days in that gap. Spare
	// the gaps beside the new date, since if the clock is wrong the real days lie there.
	at, narrowest := c.find(date), 0
	for i := 1; i < len(c); i++ {
		if i != at && i != at+1 && (narrowest == 0 || c.gap(i) < c.gap(narrowest)) {
			narrowest = i
		}
	}
	return c.join(narrowest)
}

// gap returns the days between a span and the one before.
func (c calendar) gap(i int) int { return int(c[i].From-c[i-1].To) - 1 }

// join merges a span with the one before.
func (c calendar) join(i int) calendar {
	joined := span{c[i-1].From, c[i].Streak, c[i].To, c[i].Rested}
	if c.continues(i) {
		joined.Streak = c[i-1].Streak
		joined.Rested += c[i-1].Rested + c.gap(i)
	}
	return slices.Replace(c, i-1, i+1, joined)
}
