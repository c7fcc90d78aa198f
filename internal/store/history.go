package store

import (
	"cmp"
	"encoding/json"
	"fmt"
	"iter"
	"math"
	"slices"
	"strings"
	"time"

	"roshambo/roster"
)

// Kind is the type of a line of the history.
type Kind string

// Event is a game's own fields of a line of the history: a struct that JSON can hold.
type Event interface{ Kind() Kind }

// SharedEvent is an Event that also belongs to a second player, as a duel does.
type SharedEvent interface{ Other() roster.ID }

// Line is a line of the history, with the columns that a Query can pick it by.
type Line struct {
	Player, Other roster.ID
	Kind          Kind
	Time          time.Time
	JSON          []byte
	Number        int64 // rises with each line
}

// header is what every line starts with.
type header struct {
	Version int       `json:"v"`
	Kind    Kind      `json:"type"`
	Time    time.Time `json:"time"`
	ID      roster.ID `json:"id,omitempty"`
	Player  string    `json:"player,omitempty"` // their name at the time
}

// Name returns the name that the line's player had then.
func (l Line) Name() string {
	var h header
	_ = json.Unmarshal(l.JSON, &h) // a damaged line has none
	return h.Player
}

// RenameEvent is the line that the store writes for a rename.
type RenameEvent struct {
	To string `json:"to"`
}

// Kind implements Event.
func (RenameEvent) Kind() Kind { return "rename" }

// RemoveEvent is the line that the store writes for a removal.
type RemoveEvent struct{}

// Kind implements Event.
func (RemoveEvent) Kind() Kind { return "remove" }

// Log adds a line to the history, in the transaction that saves the change. With an empty ID it is about the league.
func (c *Change) Log(id roster.ID, event Event) error {
	line := Line{Player: id, Kind: event.Kind(), Time: c.now().UTC().Truncate(time.Second)}
	if shared, ok := event.(SharedEvent); ok {
		line.Other = shared.Other()
	}
	start, errStart := json.Marshal(header{1, line.Kind, line.Time, id, c.entry(id).name})
	fields, errFields := json.Marshal(event)
	if err := cmp.Or(errStart, errFields); err != nil {
		return err
	}
	line.JSON = start
	if string(fields) != "{}" {
		line.JSON = slices.Concat(start[:len(start)-1], []byte(","), fields[1:])
	}
	c.history = append(c.history, line)
	return nil
}

// Query picks lines of the history. Its zero value picks them all, oldest first.
type Query struct {
	Player      roster.ID
	Kinds       []Kind // any of these
	Since       time.Time
	After       int64 // a line's Number
	NewestFirst bool
	Expect      int // if not 0, the caller will stop after about so many lines, and no more are read at a time

	// AsSaved leaves the lines of earlier releases as they are. Otherwise they are renewed, as far as each alone can tell.
	AsSaved bool
	// CompleteIn also gives them the figures that follow from all the lines before, by the days of a zone. That is slow.
	CompleteIn *time.Location
}

// History yields the lines that a query picks. It reads them a page at a time
// and holds no lock in between, so a slow reader holds nobody up.
func (f *Folder) History(q Query) iter.Seq2[Line, error] {
	if q.AsSaved {
		return f.savedHistory(q)
	}
	return f.renewedHistory(q)
}

func (f *Folder) savedHistory(q Query) iter.Seq2[Line, error] {
	return func(yield func(Line, error) bool) {
		var (
			pages = pager{Query: q, above: q.After, below: math.MaxInt64}
			start *saved
		)
		for more := true; more; {
			var lines []Line
			err := f.view(func(db *database) (err error) {
				lines, err = pages.next(db)
				return err
			}, func(s *saved) { start = s })
			more = len(lines) == pages.length()
			if err != nil {
				yield(Line{}, err)
				return
			}
			for _, line := range lines {
				if !yield(line, nil) {
					return
				}
			}
		}
		if start != nil {
			start.history(q)(yield)
		}
	}
}

const pageLength = 500

// pager knows the IDs between which a query's lines are yet to be read.
type pager struct {
	Query
	above, below int64
}

func (p *pager) length() int { return min(cmp.Or(p.Expect, pageLength), pageLength) }

func (p *pager) next(db *database) (lines []Line, _ error) {
	if p.above == 0 && !p.Since.IsZero() {
		const first = `SELECT coalesce(min(id) - 1, ?2) FROM history INDEXED BY history_by_time WHERE time >= ?1`
		_ = db.row(first, args{p.Since.Unix(), p.below}, &p.above) // db.err keeps it
	}
	var (
		line    Line
		seconds int64
	)
	query, values := p.sql()
	for range db.rows(query, values, &line.Number, &line.Player, &line.Other, &line.Kind, &seconds, &line.JSON) {
		line.Time = time.Unix(seconds, 0)
		lines = append(lines, line)
	}
	switch {
	case db.err != nil || len(lines) == 0: // the page may be read again
	case p.NewestFirst:
		p.below = line.Number
	default:
		p.above = line.Number
	}
	return lines, db.err
}

// sql picks the next page. It is a union because SQLite merges that in order from the indexes,
// where OR or IN would sort all that is left. A plus keeps it from choosing that column's index.
func (p *pager) sql() (query string, values args) {
	const between = `SELECT id, player, coalesce(other, ''), kind, time, line FROM history WHERE id > ?1 AND id < ?2 AND +time >= ?3`
	values = args{p.above, p.below, p.Since.Unix(), p.Player, p.length()}
	var kinds, selects []string
	for _, kind := range p.Kinds {
		values = append(values, kind)
		kinds = append(kinds, fmt.Sprint("?", len(values)))
	}
	switch {
	case p.Player != "":
		lines := between
		if len(kinds) > 0 {
			lines += ` AND +kind IN (` + strings.Join(kinds, ",") + `)`
		}
		selects = []string{lines + ` AND player = ?4`, lines + ` AND other = ?4`}
	case len(kinds) > 0:
		for _, kind := range kinds {
			selects = append(selects, between+` AND kind = `+kind)
		}
	default:
		selects = []string{between}
	}
	query = strings.Join(selects, ` UNION ALL `) + ` ORDER BY id`
	if p.NewestFirst {
		query += ` DESC`
	}
	return query + ` LIMIT ?5`, values
}

// addLines writes many rows with each statement, which halves the time of a migration.
func (db *database) addLines(lines []Line) {
	const rowsAtOnce = 25
	var values args
	for i, line := range lines {
		values = append(values, string(line.Player), string(line.Other), string(line.Kind), line.Time.Unix(), string(line.JSON))
		if rows := i%rowsAtOnce + 1; rows == rowsAtOnce || i == len(lines)-1 {
			db.exec(`INSERT INTO history (player, other, kind, time, line) VALUES `+strings.Repeat(`,(?,nullif(?,''),?,?,?)`, rows)[1:], values...)
			values = values[:0]
		}
	}
}
