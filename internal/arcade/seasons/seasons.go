// Package seasons is each month's table, and its champions. A table is worked out from the history,
// so no game knows of it and nothing has to be running when a month ends.
package seasons

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/game/season"
	"roshambo/roster"
)

// Book is the seasons at one moment. It is shared, so nothing in it may be changed.
type Book struct {
	Month  season.Month
	Table  season.Table // of that month
	Finals []Final      // the seasons that have ended with a score, the earliest first

	rows map[roster.ID]*season.Row
}

// Final is a season that has ended. Its names are those of its last day.
type Final struct {
	Month     season.Month `json:"season"`
	Ended     time.Time    `json:"ended"`
	Champions season.Table `json:"champions"`

	table season.Table // until it is saved
}

// WonBy reports whether a player is among the champions.
func (f Final) WonBy(id roster.ID) bool {
	return slices.ContainsFunc(f.Champions, func(r season.Row) bool { return r.ID == id })
}

// archive is the league's record of the finals whose tables are saved in the history.
type archive struct {
	Finals []Final `json:"finals"`
}

// finalEvent is the line that holds a final table.
type finalEvent struct {
	Month season.Month `json:"season"`
	Table season.Table `json:"table"`
}

func (finalEvent) Kind() arcade.Kind { return "season" }

// seen is a player's record of the latest final table that they were shown.
type seen struct {
	Month season.Month `json:"seen"`
}

var (
	archiveRecord = arcade.Record[archive]{Name: "seasons", Version: 1, Valid: func(a *archive) bool {
		return !slices.ContainsFunc(a.Finals, func(f Final) bool { return len(f.Champions) == 0 })
	}}
	seenRecord = arcade.Record[seen]{Name: "season", Version: 1}
	books      = &arcade.HistoryCache[Book]{Refresh: makeBook}
)

func (a *archive) latest() Final {
	if len(a.Finals) == 0 {
		return Final{}
	}
	return a.Finals[len(a.Finals)-1]
}

func makeBook(ctx context.Context, s *arcade.Session, standings *arcade.Standings, last *Book) (*Book, error) {
	saved, err := archiveRecord.OfLeague(standings.State)
	if err != nil {
		return nil, s.Redact(err)
	}
	book := last
	err = follower.Read(ctx, s, countAfter(saved.latest(), standings.Made.Location()), func(m *months) (err error) {
		if last == nil || last.Month != monthOf(standings.Made) || !m.inBook {
			book, err = m.book(ctx, s, standings, saved)
			m.inBook = err == nil
		}
		return err
	})
	return book, err
}

func (m *months) book(ctx context.Context, s *arcade.Session, standings *arcade.Standings, saved *archive) (_ *Book, err error) {
	now := monthOf(standings.Made)
	book := &Book{Month: now, Table: m.table(now, standings.State), Finals: slices.Clone(saved.Finals)}
	for _, month := range m.Calendar.Months() {
		if month >= now && !m.Calendar.Closed(month) {
			continue
		}
		if table := m.table(month, standings.State); len(table) > 0 {
			book.Finals = append(book.Finals, Final{month, endOf(month, standings.Made.Location()), table.Leaders(), table})
		}
	}
	if now <= saved.latest().Month { // the clock has been set back
		if book.Table, err = savedTable(ctx, s, now); err != nil {
			return nil, err
		}
	}
	book.rows = make(map[roster.ID]*season.Row, len(book.Table))
	for i, row := range book.Table {
		book.rows[row.ID] = &book.Table[i]
	}
	return book, nil
}

func savedTable(ctx context.Context, s *arcade.Session, month season.Month) (season.Table, error) {
	for line, err := range s.History(ctx, arcade.Query{Kinds: []arcade.Kind{finalEvent{}.Kind()}, NewestFirst: true}) {
		if err != nil {
			return nil, err
		}
		if (event{Line: line}).field("season").Str != month.String() {
			continue
		}
		var final finalEvent
		if json.Unmarshal(line.JSON, &final) != nil {
			return nil, fmt.Errorf("the final table of %s is damaged", month.InWords())
		}
		return final.Table, nil
	}
	return nil, nil
}

// In returns the book of some standings, without reading anything. It is nil until
// some that are complete have been made this month.
func In(standings *arcade.Standings) *Book { return current(books.In(standings), standings.Made) }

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
		return book.Finals[at].table, nil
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

// DaysLeft returns how many days a season has from a time on, with that day itself.
func DaysLeft(now time.Time) int {
	return time.Date(now.Year(), now.Month()+1, 0, 0, 0, 0, 0, time.UTC).Day() - now.Day() + 1
}

// Unseen returns the latest final, unless a player has been shown it.
func Unseen(standings *arcade.Standings, id roster.ID) (_ Final, exists bool) {
	final, exists := In(standings).Latest()
	record, _ := seenRecord.Get(standings.State, id) // a damaged one is empty
	return final, exists && record.Month != final.Month
}

// MarkSeen notes that a player has been shown a final table. The first to do so also saves
// the tables that have ended, after which their lines of the history are never read again.
func MarkSeen(ctx context.Context, s *arcade.Session, id roster.ID, month season.Month) error {
	if err := s.Check(arcade.AsPlayer(id)); err != nil {
		return err
	}
	book, err := Read(ctx, s)
	if err != nil {
		return err
	}
	return s.Write(arcade.AsPlayer(id), func(tx *arcade.Tx) error {
		for _, final := range book.Finals {
			if final.table != nil && final.Month < book.Month {
				if err := save(tx, final); err != nil {
					return err
				}
			}
		}
		_, err := seenRecord.Edit(tx, id, func(r *seen) error {
			r.Month = month
			return nil
		})
		return err
	})
}

func save(tx *arcade.Tx, final Final) error {
	_, err := archiveRecord.EditLeague(tx, func(a *archive) error {
		if final.Month <= a.latest().Month { // somebody else was first
			return nil
		}
		a.Finals = append(a.Finals, final)
		return tx.LogLeague(finalEvent{final.Month, final.table})
	})
	return err
}
