package store

import (
	"fmt"
	"strconv"

	"roshambo/roster"
)

// ID stands for one player through any rename, and never for another. It is the
// name that they joined under, with a number if that was ever somebody else's ID.
// So most players need no entry in the progress file to have one.
type ID string

// State is what the folder held at one moment. Nothing in it may be changed.
type State struct {
	Roster  *roster.Roster
	Notices []string // anything odd about the roster
	Err     error    // why the folder cannot be read any more; the rest is then as it last was

	rosterFile   *rosterContents
	progressFile *progressContents
	entries      map[ID]*entry
	ids          map[string]ID // by name, of the few in entries whose ID is not their name
	ahead        bool          // entries differs from the file
	replaced     chan struct{}
}

func emptyState() *State {
	return newState(&rosterContents{players: new(roster.Roster)}, new(progressContents))
}

// newState puts the two files together.
func newState(players *rosterContents, progress *progressContents) *State {
	s := &State{
		Roster: players.players, rosterFile: players, progressFile: progress,
		entries: make(map[ID]*entry, len(progress.entries)), ids: map[string]ID{}, replaced: make(chan struct{}),
	}
	for id, e := range progress.entries {
		s.set(id, e)
	}
	if progress.undo.follows(players.data) {
		for id, e := range progress.undo.entries {
			s.set(id, e)
		}
		s.ahead = true
	}
	if len(s.entries) > 0 {
		for _, player := range s.Roster.Players() {
			if s.inheritsID(player.Name) { // added in an editor
				s.set(s.freeID(player.Name), &entry{Name: player.Name})
				s.ahead = true
			}
		}
	}
	return s
}

// Replaced is closed once the folder has a newer state.
func (s *State) Replaced() <-chan struct{} { return s.replaced }

// IsStarter reports whether the roster is the built-in one, for want of a file.
func (s *State) IsStarter() bool { return s.rosterFile.starter }

// ProgressErr says why the progress file cannot be read, if it cannot. The
// roster can be used without it, but nobody can be renamed or removed.
func (s *State) ProgressErr() error { return s.progressFile.err }

// ID returns the ID of the player who has exactly this name.
func (s *State) ID(name string) ID {
	if id, has := s.ids[name]; has {
		return id
	}
	return ID(name)
}

// Player returns the player with an ID, or roster.ErrNotFound.
func (s *State) Player(id ID) (roster.Player, error) {
	name := string(id)
	if e := s.entries[id]; e != nil {
		name = e.Name
	}
	player, err := s.Roster.Find(name)
	if err != nil || s.ID(player.Name) != id {
		return roster.Player{}, fmt.Errorf("%w: they have been removed", roster.ErrNotFound)
	}
	return player, nil
}

// Knows reports whether an ID has an entry, as that of anyone renamed or removed has.
func (s *State) Knows(id ID) bool { return s.entries[id] != nil }

// inheritsID reports whether a name would stand for the ID of somebody else.
func (s *State) inheritsID(name string) bool { return !s.hasEntry(name) && s.Knows(ID(name)) }

// hasEntry reports whether an entry has exactly this name.
func (s *State) hasEntry(name string) bool {
	e := s.entries[s.ID(name)]
	return e != nil && e.Name == name
}

func (s *State) freeID(name string) ID {
	for number := 2; ; number++ {
		id := name + "#" + strconv.Itoa(number)
		if _, err := s.Roster.Find(id); err != nil && !s.Knows(ID(id)) {
			return ID(id)
		}
	}
}

// set replaces an entry, or drops it for nil, in a state that is not yet published.
func (s *State) set(id ID, e *entry) {
	if old := s.entries[id]; old != nil && s.ids[old.Name] == id {
		delete(s.ids, old.Name)
	}
	if e == nil {
		delete(s.entries, id)
		return
	}
	if s.entries[id] = e; e.Name != "" && ID(e.Name) != id {
		s.ids[e.Name] = id
	}
}

// names returns the entries without their games. They stand in for a progress
// file that cannot be read, so that no ID comes to stand for somebody else.
func (s *State) names() map[ID]*entry {
	names := make(map[ID]*entry, len(s.entries))
	for id, e := range s.entries {
		names[id] = &entry{Name: e.Name}
	}
	return names
}

// draft returns a copy to make the next state of. It shares the maps.
func (s *State) draft() *State {
	next := *s
	next.replaced = make(chan struct{})
	return &next
}
