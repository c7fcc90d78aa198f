package arcade

import (
	"cmp"
	"fmt"

	"roshambo/internal/store"
	"roshambo/roster"
)

// ID stands for one player through any rename. Every action takes one.
type ID = store.ID

// Player is a player as they stood at some moment.
type Player struct {
	roster.Player
	ID ID
}

func find(state *store.State, id ID) (Player, error) {
	player, err := state.Player(id)
	return Player{player, id}, err
}

// findRanked also returns their place by points.
func findRanked(state *store.State, id ID) (player Player, rank int, err error) {
	if player, err = find(state, id); err == nil {
		rank, err = state.Roster.Rank(player.Name)
	}
	return player, rank, err
}

// Roster reads the current roster alone. The notices tell of anything odd about it.
func (s *Session) Roster() (players *roster.Roster, notices []string, err error) {
	if players, notices, err = s.arcade.folder.LoadRoster(); !s.host {
		notices = nil
	}
	return players, notices, s.screen(err)
}

// Find looks a typed name up.
func (s *Session) Find(name string) (Player, error) {
	state, err := s.load()
	if err != nil {
		return Player{}, err
	}
	player, err := state.Roster.Find(name)
	if err != nil {
		return Player{}, err
	}
	return Player{player, state.ID(player.Name)}, nil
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
	if !s.host {
		return Player{}, errHostOnly
	}
	err = s.update(func(c *store.Change) (err error) {
		if err := c.ProgressErr(); err != nil { // the file stays as it is, and a newcomer has nothing in it to lose
			s.notify(err.Error())
		}
		added, err = s.add(c, name)
		return err
	})
	return added, err
}

func (s *Session) add(c *store.Change, name string) (Player, error) {
	if err := s.CheckRoom(c.Roster.Len()); err != nil {
		return Player{}, err
	}
	if err := s.checkName(name); err != nil {
		return Player{}, err
	}
	player, err := c.Roster.Add(name)
	if err != nil {
		return Player{}, err
	}
	return Player{player, c.Welcome(player.Name)}, nil
}

// Rename renames a player, who keeps all that they have earned.
func (s *Session) Rename(id ID, name string) (renamed Player, err error) {
	if err := cmp.Or(s.allow(id), s.checkName(name)); err != nil {
		return Player{}, err
	}
	err = s.update(func(c *store.Change) error {
		before, err := find(c.State, id)
		if err != nil {
			return err
		}
		renamed.ID = id
		if renamed.Player, err = c.Rename(id, name); err != nil || renamed == before {
			return err
		}
		return logEvent(c, renameEvent{s.arcade.event(kindRename, before), renamed.Name})
	})
	return renamed, err
}

// Remove removes a player. Whoever takes the name next inherits nothing.
func (s *Session) Remove(id ID) (removed Player, err error) {
	if !s.host {
		return Player{}, errHostOnly
	}
	removed.ID = id
	err = s.update(func(c *store.Change) (err error) {
		if removed.Player, err = c.Remove(id); err != nil {
			return err
		}
		return logEvent(c, s.arcade.event(kindRemove, removed))
	})
	return removed, err
}

// loadRecord reads a player and their record, for a game that the session is to play as them.
func loadRecord[R any](s *Session, record store.Record[R], id ID) (Player, *R, error) {
	if err := s.allow(id); err != nil {
		return Player{}, nil, err
	}
	state, err := s.load()
	if err != nil {
		return Player{}, nil, err
	}
	player, err := find(state, id)
	if err != nil {
		return Player{}, nil, err
	}
	r, err := record.Get(state, id)
	return player, r, s.screen(err)
}
