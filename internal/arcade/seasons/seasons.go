// Package seasons is each month's table, and its champions. A table is worked out from the history,
// so no game knows of it and nothing has to be running when a month ends.
package seasons

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/duels"
	"roshambo/internal/game/season"
	"roshambo/internal/text/wording"
	"roshambo/roster"
)

// Book is the seasons at one moment. It is shared, so nothing in it may be changed.
type Book struct {
	Month  season.Month
	Table  season.Table // of that month
	Finals []Final      // the seasons that have ended with a score, the earliest first

	emptied []Final // the seasons in which bans have left nobody with a score
	rows    map[roster.ID]*season.Row
	waiting map[roster.ID][]season.Wait
	saved   season.Month      // the latest whose table is saved
	settled time.Time         // as the history shows; State.Settled knows nothing from before release 4
	topDays []season.DayTotal // of the months after it
}

func makeBook(ctx context.Context, s *arcade.Session, m *months, now time.Time) (*Book, error) {
	state, err := s.Read() // the standings may be older than the last line
	if err != nil {
		return nil, err
	}
	saved, err := archiveRecord.OfLeague(state)
	if err != nil {
		return nil, s.Redact(err)
	}
	book := &Book{Month: monthOf(now), Finals: slices.Clone(saved.Finals), saved: saved.latest().Month, settled: m.Usage.Settled, topDays: m.topDays(state)}
	ratingOf := func(id roster.ID) int { return duels.RatingOf(state, id) }
	reached := max(book.Month, monthOf(book.settled.In(now.Location())))
	for _, month := range m.Calendar.Months() {
		if month <= book.saved || month > book.Month {
			continue
		}
		table, waiting := m.Calendar.Table(month, reached, ratingOf)
		m.setTeams(state, table, month, book.Month)
		switch {
		case month == book.Month:
			book.Table, book.waiting = WithPastNames(state, table), waiting
		case len(table) > 0:
			book.Finals = append(book.Finals, Final{month, endOf(month, now.Location()), table.Leaders(), m.Corrected[month], editionOf(table), table})
		case !m.Corrected[month].IsZero():
			book.emptied = append(book.emptied, Final{Month: month, Ended: endOf(month, now.Location()), Corrected: m.Corrected[month]})
		}
	}
	if book.Month <= book.saved { // the clock has been set back
		if book.Table, err = savedTable(ctx, s, book.Month); err != nil {
			return nil, err
		}
	}
	for i, final := range book.Finals {
		book.Finals[i].Champions = WithPastNames(state, final.Champions)
	}
	book.rows = make(map[roster.ID]*season.Row, len(book.Table))
	for i, row := range book.Table {
		book.rows[row.ID] = &book.Table[i]
	}
	return book, nil
}

// In returns the book of some standings, without reading anything. It is nil until
// some that are complete have been made this month.
func In(standings *arcade.Standings) *Book { return current(follower.In(standings), standings.Made) }

func current(book *Book, now time.Time) *Book {
	if book == nil || book.Month != monthOf(now) {
		return nil
	}
	return book
}

// Read returns the book as the folder now has it. It writes nothing.
func Read(ctx context.Context, s *arcade.Session) (*Book, error) {
	if _, err := s.Read(); err != nil {
		return nil, err
	}
	standings, err := s.CatchUp(ctx)
	if err != nil {
		return nil, err
	}
	return In(standings), nil
}

// ReadTable returns the table of the current month, or of one that has ended.
func ReadTable(ctx context.Context, s *arcade.Session, month season.Month) (season.Table, error) {
	book, err := Read(ctx, s)
	if err != nil {
		return nil, err
	}
	switch at := slices.IndexFunc(book.Finals, func(f Final) bool { return f.Month == month }); {
	case month == book.Month:
		return book.Table, nil
	case at >= 0 && book.Finals[at].table != nil:
		return WithPastNames(s.LastRead(), book.Finals[at].table), nil
	case at < 0 && month > book.Month:
		return nil, fmt.Errorf("%s has not begun", month.InWords())
	}
	return savedTable(ctx, s, month)
}

// Row returns a player's season. Without a book, or a score, it is empty.
func (b *Book) Row(id roster.ID) season.Row {
	if b == nil || b.rows[id] == nil {
		return season.Row{}
	}
	return *b.rows[id]
}

// Waiting returns a player's wins of this month that wait for a newcomer to become a regular.
func (b *Book) Waiting(id roster.ID) []season.Wait {
	if b == nil {
		return nil
	}
	return b.waiting[id]
}

// Latest returns the last season before the book's own in which anybody scored.
func (b *Book) Latest() (_ Final, exists bool) {
	if b != nil {
		for _, final := range slices.Backward(b.Finals) {
			if final.Month < b.Month {
				return final, true
			}
		}
	}
	return Final{}, false
}

// Holders returns last month's final, whose champions hold the title this month.
func (b *Book) Holders() (_ Final, exists bool) {
	final, exists := b.Latest()
	return final, exists && final.Month == b.Month-1
}

// Ended returns the Finals and, with no champions, the seasons that bans have emptied. The latest is first.
func (b *Book) Ended() []Final {
	ended := slices.Concat(b.Finals, b.emptied)
	slices.SortFunc(ended, func(x, y Final) int { return cmp.Compare(y.Month, x.Month) })
	return ended
}

// LastMonth is Holders, but also returns a season that bans have emptied.
func (b *Book) LastMonth() (_ Final, exists bool) {
	for _, final := range b.Ended() {
		if final.Month == b.Month-1 {
			return final, true
		}
	}
	return Final{}, false
}

// DaysLeft says how many days a season has from a time on, with that day itself.
func DaysLeft(now time.Time) string {
	if days := time.Date(now.Year(), now.Month()+1, 0, 0, 0, 0, 0, time.UTC).Day() - now.Day() + 1; days > 1 {
		return wording.Count(days, "day") + " left"
	}
	return "the last day"
}
