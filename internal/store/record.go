package store

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"strings"
	"sync/atomic"

	fastjson "github.com/segmentio/encoding/json"

	"roshambo/internal/text/printable"
	"roshambo/roster"
)

// Record reads and edits one game's saved data, for each player or for the league.
// R is a struct that JSON can hold; whoever has no record yet has its zero value.
// Records are kept in memory, so one should not grow without end.
type Record[R any] struct {
	Name    string
	Version int
	Valid   func(*R) bool // whether what was stored makes sense; may be nil
}

// recordData is a record as the database holds it. The store does not look into it.
type recordData struct {
	version int
	data    string       // which the driver hands over without another copy
	later   recordReader // if not nil, the data is yet to be read
	decoded atomic.Value // cached by Get, so that rankings decode only what has changed
}

// Get returns a player's record, which is shared and may not be changed. After an error it is empty.
func (r Record[R]) Get(s *State, id roster.ID) (*R, error) {
	stored := s.entry(id).records[r.Name]
	if stored == nil {
		return new(R), nil
	}
	if record, ok := stored.decoded.Load().(*R); ok {
		return record, nil
	}
	e := s.entry(id)
	if stored.later != nil {
		data, err := stored.later(id, r.Name)
		if err != nil {
			return new(R), err
		}
		e = e.with(r.Name, &recordData{version: stored.version, data: data})
	}
	record, err := r.decode(s, e)
	if err == nil {
		stored.decoded.Store(record)
	}
	return record, err
}

// OfLeague is Get for a record that is no player's.
func (r Record[R]) OfLeague(s *State) (*R, error) { return r.Get(s, league) }

// decode does not use encoding/json, which is much slower: a ranking decodes every player's record.
func (r Record[R]) decode(s *State, e entry) (*R, error) {
	record, stored := new(R), e.records[r.Name]
	switch {
	case stored == nil:
	case stored.version > r.Version:
		return new(R), fmt.Errorf("%s: the %s record of %s needs a newer roshambo", s.source, r.Name, cmp.Or(printable.Name(e.name), "the league"))
	case stored.version < 1 || fastjson.Unmarshal([]byte(stored.data), record) != nil || r.Valid != nil && !r.Valid(record):
		return new(R), fmt.Errorf("%s: the %s record of %s is damaged", s.source, r.Name, cmp.Or(printable.Name(e.name), "the league"))
	}
	return record, nil
}

// Edit lets edit change the record of a player who is on the roster, and returns the result.
func (r Record[R]) Edit(c *Change, id roster.ID, edit func(*R) error) (*R, error) {
	if _, err := c.Player(id); err != nil {
		return nil, err
	}
	return r.edit(c, id, edit)
}

// EditLeague is Edit for a record that is no player's.
func (r Record[R]) EditLeague(c *Change, edit func(*R) error) (*R, error) {
	return r.edit(c, league, edit)
}

func (r Record[R]) edit(c *Change, id roster.ID, edit func(*R) error) (*R, error) {
	e := c.entry(id)
	record, err := r.decode(c.State, e)
	if err == nil {
		err = edit(record)
	}
	if err != nil {
		return nil, err
	}
	data, err := json.Marshal(record)
	if err == nil {
		c.put(id, e.with(r.Name, &recordData{version: r.Version, data: string(data)}))
	}
	return record, err
}

func (e entry) with(name string, record *recordData) entry {
	records := map[string]*recordData{}
	maps.Copy(records, e.records)
	records[name] = record
	return entry{e.identity, records}
}

// List names a set of single lines that each player has. It is not kept in memory, so it may grow.
type List string

type listItem struct {
	player roster.ID
	list   List
	item   string
}

// Add adds an item to a player's list, unless it is there.
func (l List) Add(c *Change, id roster.ID, item string) {
	c.listed = append(c.listed, listItem{id, l, item})
}

// Items reads a player's list.
func (l List) Items(f *Folder, id roster.ID) ([]string, error) {
	var items string
	err := f.view(func(db *database) error {
		return db.row(`SELECT coalesce(max(items), '') FROM lists WHERE player = ? AND name = ?`, args{id, l}, &items)
	}, func(s *saved) { items = s.start.Players[id].Lists[string(l)] })
	return strings.FieldsFunc(items, func(r rune) bool { return r == '\n' }), err
}
