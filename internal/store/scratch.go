package store

import (
	"sync"

	"roshambo/roster"
)

// Store is where a game is kept: a Folder, or a Scratch.
type Store interface {
	Load() (players *roster.Roster, notices []string, err error)
	Progress() (Progress, error)
	Update(apply func(*Change) error) (warning, err error)
	History(visit func(line []byte) bool) error
	HistorySize() int64
}

// Scratch is a store that starts empty and never reaches the disk.
type Scratch struct {
	mu      sync.Mutex
	players roster.Roster
}

// Load returns the roster.
func (s *Scratch) Load() (*roster.Roster, []string, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.players.Clone(), nil, nil
}

// Update lets apply change the roster, and keeps nothing else.
func (s *Scratch) Update(apply func(*Change) error) (warning, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change := &Change{Roster: s.players.Clone(), progress: s.Progress}
	if err := apply(change); err != nil {
		return nil, err
	}
	s.players = *change.Roster
	return nil, nil
}

// Progress has no players.
func (*Scratch) Progress() (Progress, error) { return Progress{}, nil }

// History has no lines.
func (*Scratch) History(func([]byte) bool) error { return nil }

// HistorySize is 0.
func (*Scratch) HistorySize() int64 { return 0 }
