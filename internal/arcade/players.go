package arcade

import (
	"fmt"

	"roshambo/internal/store"
	"roshambo/roster"
)

// Roster reads the current roster. The notices tell of anything odd about it.
func (a *Arcade) Roster() (players *roster.Roster, notices []string, err error) {
	return a.store.Load()
}

// CheckRoom returns roster.ErrFull if Add would refuse any name.
func (a *Arcade) CheckRoom(players int) error {
	if players >= a.config.MaxPlayers {
		return fmt.Errorf("%w: the limit is %d", roster.ErrFull, a.config.MaxPlayers)
	}
	return nil
}

// Add adds a player.
func (a *Arcade) Add(name string) (added roster.Player, err error) {
	err = a.update(func(c *store.Change) error {
		if err := a.CheckRoom(c.Roster.Len()); err != nil {
			return err
		}
		if added, err = c.Roster.Add(name); err != nil {
			return err
		}
		progress, err := c.Progress()
		a.warn(err)                  // the file stays as it is, and a newcomer has nothing in it to lose
		delete(progress, added.Name) // what a kill left of an earlier holder of the name
		return nil
	})
	return added, err
}

// Rename renames a player, who keeps all that they have earned.
func (a *Arcade) Rename(name, newName string) (before, after roster.Player, err error) {
	err = a.update(func(c *store.Change) error {
		if before, err = c.Roster.Find(name); err != nil {
			return err
		}
		if after, err = c.Roster.Rename(before.Name, newName); err != nil || after == before {
			return err
		}
		progress, err := c.Progress()
		if err != nil {
			return err
		}
		delete(progress, after.Name)
		if records, has := progress[before.Name]; has {
			progress[after.Name] = records
		}
		c.Retire(before.Name)
		return record(c, renameEvent{a.event(kindRename, before.Name), after.Name})
	})
	return before, after, err
}

// Remove removes a player. Whoever takes the name next inherits nothing.
func (a *Arcade) Remove(name string) (removed roster.Player, err error) {
	err = a.update(func(c *store.Change) error {
		if removed, err = c.Roster.Remove(name); err != nil {
			return err
		}
		if _, err := c.Progress(); err != nil {
			return err
		}
		c.Retire(removed.Name)
		return record(c, a.event(kindRemove, removed.Name))
	})
	return removed, err
}
