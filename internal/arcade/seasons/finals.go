package seasons

import (
	"context"
	"fmt"
	"hash/crc32"
	"slices"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/game/season"
	"roshambo/roster"
)

// Final is a season that has ended. Its names are those of its last day, but for those that the host
// has struck.
type Final struct {
	Month     season.Month `json:"season"`
	Ended     time.Time    `json:"ended"`
	Champions season.Table `json:"champions"`
	Corrected time.Time    `json:"corrected,omitzero"` // by the latest ban of somebody who played in it
	Edition   Edition      `json:"edition,omitempty"`

	table season.Table // until it is saved
}

// Edition is a checksum of a table's ranks and totals. A table has more than one if a ban corrects
// it, or a clock that was ahead showed it too early.
type Edition uint32

func editionOf(table season.Table) Edition {
	sum := crc32.NewIEEE()
	for _, row := range table {
		fmt.Fprintln(sum, row.ID, row.Rank, row.Total)
	}
	return Edition(sum.Sum32())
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
	Month   season.Month `json:"seen"`
	Edition Edition      `json:"edition,omitempty"`
}

var (
	archiveRecord = arcade.Record[archive]{Name: "seasons", Version: 1, Valid: func(a *archive) bool {
		return !slices.ContainsFunc(a.Finals, func(f Final) bool { return len(f.Champions) == 0 })
	}}
	seenRecord = arcade.Record[seen]{Name: "season", Version: 1}
)

func (a *archive) latest() Final {
	if len(a.Finals) == 0 {
		return Final{}
	}
	return a.Finals[len(a.Finals)-1]
}

// savedTable reads a table from the history. A month in which nobody scored has none.
func savedTable(ctx context.Context, s *arcade.Session, month season.Month) (season.Table, error) {
	saved, _ := archiveRecord.OfLeague(s.LastRead()) // a damaged one is empty
	later := slices.DeleteFunc(slices.Clone(saved.Finals), func(f Final) bool { return f.Month <= month })
	for line, err := range s.History(ctx, arcade.Query{Kinds: []arcade.Kind{finalEvent{}.Kind()}, NewestFirst: true}) {
		if err != nil {
			return nil, err
		}
		if len(later) > 0 { // each has one line, which is slow to decode in a large league
			later = later[1:]
			continue
		}
		switch final, ok := arcade.Decode[finalEvent](line); {
		case final.Month != month:
		case !ok:
			return nil, fmt.Errorf("the final table of %s is damaged", month.InWords())
		default:
			return WithPastNames(s.LastRead(), final.Table), nil
		}
	}
	return nil, nil
}

// WithPastNames returns a copy of a table without the names that the host has struck.
func WithPastNames(state arcade.State, table season.Table) season.Table {
	table = slices.Clone(table)
	for i, row := range table {
		table[i].Name = state.PastName(row.ID, row.Name)
	}
	return table
}

// Unseen returns the latest final, unless a player has been shown it as it now stands.
func Unseen(standings *arcade.Standings, id roster.ID) (_ Final, exists bool) {
	book := In(standings)
	final, exists := book.Latest()
	if !exists {
		return final, false
	}
	record, _ := seenRecord.Get(standings.State, id) // a damaged one is empty
	sawLater := slices.ContainsFunc(book.emptied, func(f Final) bool { return f.Month == record.Month && f.Month > final.Month })
	return final, !sawLater && *record != seen{final.Month, final.Edition}
}

// MarkSeen notes that a player has been shown a final table. It also does SaveFinals, since a
// folder may have no server.
func MarkSeen(ctx context.Context, s *arcade.Session, id roster.ID, final Final) error {
	if err := s.Check(arcade.AsPlayer(id)); err != nil {
		return err
	}
	book, err := Read(ctx, s)
	if err != nil {
		return err
	}
	return s.Write(arcade.AsPlayer(id), func(tx *arcade.Tx) error {
		if err := save(tx, book.toSave(tx.State)); err != nil {
			return err
		}
		_, err := seenRecord.Edit(tx, id, func(r *seen) error {
			*r = seen{final.Month, final.Edition}
			return nil
		})
		return err
	})
}

// SaveFinals has the referee save the tables that nothing can change any more, after which their
// lines of the history are never read again.
func SaveFinals(ctx context.Context, s *arcade.Session) error {
	if err := s.Check(arcade.AsReferee()); err != nil {
		return err
	}
	book, err := Read(ctx, s)
	if err != nil {
		return err
	}
	finals := book.toSave(s.LastRead())
	if len(finals) == 0 {
		return nil
	}
	return s.Write(arcade.AsReferee(), func(tx *arcade.Tx) error { return save(tx, finals) })
}

// toSave returns the unsaved finals whose days for bans have passed, even if the clock is wrong.
func (b *Book) toSave(state arcade.State) []Final {
	return slices.DeleteFunc(slices.Clone(b.Finals), func(f Final) bool {
		lastBan := f.Ended.AddDate(0, 0, season.GraceDays)
		return f.table == nil || state.Settled().Before(lastBan) && b.settled.Before(lastBan)
	})
}

func save(tx *arcade.Tx, finals []Final) error {
	if len(finals) == 0 {
		return nil
	}
	_, err := archiveRecord.EditLeague(tx, func(a *archive) error {
		for _, final := range finals {
			if final.Month <= a.latest().Month { // somebody else was first
				continue
			}
			a.Finals = append(a.Finals, final)
			if err := tx.LogLeague(finalEvent{final.Month, final.table}); err != nil {
				return err
			}
		}
		return nil
	})
	return err
}
