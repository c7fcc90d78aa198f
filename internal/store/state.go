package store

import (
	"fmt"
	"maps"

	"roshambo/roster"
)

// league holds the records that are no player's.
const league roster.ID = ""

// State is what the folder held at one moment. Nothing in it may be changed.
type State struct {
	Roster  *roster.Roster
	Notices []string // anything odd about the folder
	Err     error    // why the folder cannot be read any more; the rest is then as it last was

	source   string // the name of the file that holds the records
	entries  map[roster.ID]*entry
	ids      map[string]roster.ID // by name, of the few whose ID is not their name
	replaced chan struct{}
}

// entry is what is kept of a player beside the roster. A change makes a new one.
type entry struct {
	identity
	records map[string]*recordData
}

// identity is a row of the table of players.
type identity struct {
	name    string
	removed bool
}

func emptyState() *State {
	return &State{Roster: new(roster.Roster), source: databaseFile, entries: map[roster.ID]*entry{}, ids: map[string]roster.ID{}}
}

// Replaced is closed once the folder has a newer state.
func (s *State) Replaced() <-chan struct{} { return s.replaced }

// ID returns the ID of the player who has exactly this name.
func (s *State) ID(name string) roster.ID {
	if id, has := s.ids[name]; has {
		return id
	}
	return roster.ID(name)
}

// Player returns the player with an ID. Its error is a roster.ErrNotFound.
func (s *State) Player(id roster.ID) (roster.Player, error) {
	e := s.entry(id)
	player, err := s.Roster.Find(e.name)
	if err != nil || e.removed || s.ID(player.Name) != id {
		return roster.Player{}, fmt.Errorf("%w: they have been removed", roster.ErrNotFound)
	}
	return player, nil
}

func (s *State) names(ids []roster.ID) (names []string) {
	for _, id := range ids {
		names = append(names, s.entry(id).name)
	}
	return names
}

// HasRecords reports whether anything is kept of a player beside their name and figures.
func (s *State) HasRecords(id roster.ID) bool { return len(s.entry(id).records) > 0 }

// entry returns a copy of a player's entry, which they need not have yet.
func (s *State) entry(id roster.ID) entry {
	if e := s.entries[id]; e != nil {
		return *e
	}
	return entry{identity: identity{name: string(id)}}
}

// set replaces an entry, or drops it for nil, in a state that has maps of its own.
func (s *State) set(id roster.ID, e *entry) {
	if old := s.entries[id]; old != nil && s.ids[old.name] == id {
		delete(s.ids, old.name)
	}
	if e == nil {
		delete(s.entries, id)
		return
	}
	s.entries[id] = e
	if !e.removed && roster.ID(e.name) != id {
		s.ids[e.name] = id
	}
}

// draft returns a copy to make the next state of. It shares the maps until ownMaps.
func (s *State) draft() *State {
	next := *s
	next.replaced = make(chan struct{})
	return &next
}

func (s *State) ownMaps() { s.entries, s.ids = maps.Clone(s.entries), maps.Clone(s.ids) }
