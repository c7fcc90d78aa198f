package arcade

import (
	"bytes"
	"fmt"

	"roshambo/internal/store"
	"roshambo/roster"
)

// Player is a copy of a player's roster entry, with their ID.
type Player struct {
	roster.Player
	ID roster.ID
}

// Roster reads only the roster, without the records. If the database cannot be opened, it reads the
// roster file. Notices are for the host.
func (s *Session) Roster() (players *roster.Roster, notices []string, err error) {
	players, notices, err = s.arcade.folder.LoadRoster()
	if !s.host {
		notices = nil
	}
	return players, notices, s.Redact(err)
}

// Find looks a player up by a typed name.
func (s *Session) Find(name string) (Player, error) {
	state, err := s.Read()
	if err != nil {
		return Player{}, err
	}
	player, err := state.stored.Roster.Find(name)
	if err != nil {
		return Player{}, err
	}
	return Player{player, state.stored.ID(player.Name)}, nil
}

// CheckRoom returns roster.ErrFull if Add would refuse any name.
func (s *Session) CheckRoom(players int) error {
	if limit := s.arcade.config.MaxPlayers; players >= limit {
		return fmt.Errorf("%w: the limit is %d", roster.ErrFull, limit)
	}
	return nil
}

// Add adds a player.
func (s *Session) Add(name string) (added Player, err error) {
	if err := s.Check(AsHost()); err != nil {
		return Player{}, err
	}
	if err := s.CheckNotCode(name); err != nil {
		return Player{}, err
	}
	err = s.Write(AsHost(), func(tx *Tx) (err error) {
		added, err = tx.Add(name)
		return err
	})
	return added, err
}

// Remove removes a player. A new player of the same name inherits nothing.
func (s *Session) Remove(id roster.ID) (removed Player, err error) {
	err = s.Write(AsHost(), func(tx *Tx) (err error) {
		removed, err = tx.Remove(id)
		return err
	})
	return removed, err
}

// SetFigures lets edit change a player's counts and points. The history keeps the old ones.
func (s *Session) SetFigures(id roster.ID, edit func(*roster.Player)) (after roster.Player, err error) {
	err = s.Write(AsHost(), func(tx *Tx) (err error) {
		after, err = tx.change.SetFigures(id, edit)
		return err
	})
	return after, err
}

// Starter returns the players of a game folder that has no roster of its own.
func (s *Session) Starter() []roster.Player {
	starter, _, err := roster.Read(bytes.NewReader(s.arcade.config.Starter))
	if err != nil { // loading the roster reports it
		return nil
	}
	return starter.Players()
}

// RemoveStarter removes the built-in example players who are unchanged, so that a new league does
// not start with them.
func (s *Session) RemoveStarter() error {
	_, hasOwn := s.Locate(store.StartingRoster)
	return s.Write(AsHost(), func(tx *Tx) error {
		for _, starter := range s.Starter() {
			id := tx.stored.ID(starter.Name)
			if player, _ := tx.Player(id); hasOwn || player.Player != starter || tx.stored.HasRecords(id) || tx.Team(id) != "" {
				continue
			}
			if _, err := tx.change.Remove(id); err != nil {
				return err
			}
		}
		return nil
	})
}
