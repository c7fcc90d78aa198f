package store

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"sync/atomic"
)

// Record is the way to one game's part of each player's progress. R is a struct
// that JSON can hold; a player who has no record yet has its zero value.
type Record[R any] struct {
	Name    string // in the progress file
	Version int
	Valid   func(*R) bool // whether what a file held makes sense; may be nil
}

// recordData is a record as the file holds it. The store does not look into it.
type recordData struct {
	data    json.RawMessage
	decoded atomic.Value // what Get made of it, so that rankings decode only what has changed
}

func (d *recordData) MarshalJSON() ([]byte, error) { return d.data, nil }

func (d *recordData) UnmarshalJSON(data []byte) error { return d.data.UnmarshalJSON(data) }

// Get returns a player's record, which is shared and may not be changed. After
// an error it is empty.
func (r Record[R]) Get(s *State, id ID) (*R, error) {
	e := s.entries[id]
	if e == nil || e.Games[r.Name] == nil {
		return new(R), s.ProgressErr()
	}
	stored := e.Games[r.Name]
	if record, ok := stored.decoded.Load().(*R); ok {
		return record, nil
	}
	record, err := r.decode(e)
	if err == nil {
		stored.decoded.Store(record)
	}
	return record, err
}

func (r Record[R]) decode(e *entry) (*R, error) {
	record, stored := new(R), e.Games[r.Name]
	if stored == nil {
		return record, nil
	}
	var header struct {
		Version int `json:"v"`
	}
	_ = json.Unmarshal(stored.data, &header) // without one it is damaged
	switch {
	case header.Version > r.Version:
		return new(R), fmt.Errorf("%s: the %s record of %s needs a newer roshambo", progressFile, r.Name, e.Name)
	case header.Version < 1 || json.Unmarshal(stored.data, record) != nil || r.Valid != nil && !r.Valid(record):
		return new(R), fmt.Errorf("%s: the %s record of %s is damaged", progressFile, r.Name, e.Name)
	}
	return record, nil
}

// Edit lets edit change a player's record, and returns the result.
func (r Record[R]) Edit(c *Change, id ID, edit func(*R) error) (*R, error) {
	player, err := c.Player(id)
	if err != nil {
		return nil, err
	}
	if err := c.ProgressErr(); err != nil {
		return nil, err
	}
	next := &entry{Name: player.Name, Games: map[string]*recordData{}}
	if old := c.entries[id]; old != nil {
		maps.Copy(next.Games, old.Games)
	}
	record, err := r.decode(next)
	if err == nil {
		err = edit(record)
	}
	if err != nil {
		return nil, err
	}
	fields, err := json.Marshal(record)
	if err != nil {
		return nil, err
	}
	data := fmt.Appendf(nil, `{"v":%d`, r.Version)
	if !bytes.Equal(fields, []byte("{}")) {
		data = append(data, ',')
	}
	next.Games[r.Name] = &recordData{data: append(data, fields[1:]...)}
	c.put(id, next)
	return record, nil
}
