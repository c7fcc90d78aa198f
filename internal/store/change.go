package store

import (
	"maps"
	"slices"

	"roshambo/roster"
)

// Change is what one update works on: the current state, whose Roster may be
// changed in place. Names change only through its own methods, which keep the IDs.
type Change struct {
	*State

	steps   []step
	history [][]byte
}

// step is an entry as it was before a change replaced it.
type step struct {
	id  ID
	old *entry
}

// Log adds a line to the history, once the change is saved.
func (c *Change) Log(line []byte) { c.history = append(c.history, line) }

// Welcome gives a player who was just added to the Roster an ID that nobody has had.
func (c *Change) Welcome(name string) ID {
	c.vacate(name)
	if c.inheritsID(name) {
		c.put(c.freeID(name), &entry{Name: name})
	}
	return c.ID(name)
}

// Rename renames a player, who keeps their ID and with it all their records.
func (c *Change) Rename(id ID, name string) (roster.Player, error) {
	before, err := c.Player(id)
	if err != nil {
		return before, err
	}
	after, err := c.Roster.Rename(before.Name, name)
	if err != nil || after == before {
		return after, err
	}
	renamed := &entry{Name: after.Name}
	if old := c.entries[id]; old != nil {
		renamed.Games = old.Games
	}
	c.vacate(after.Name)
	c.put(id, renamed)
	return after, c.ProgressErr()
}

// Remove removes a player with their records. Their ID is never given out again.
func (c *Change) Remove(id ID) (roster.Player, error) {
	player, err := c.Player(id)
	if err != nil {
		return player, err
	}
	if _, err := c.Roster.Remove(player.Name); err != nil {
		return player, err
	}
	c.put(id, new(entry))
	return player, c.ProgressErr()
}

// vacate retires the entry of a name whose player was taken off the roster in an editor.
func (c *Change) vacate(name string) {
	if c.hasEntry(name) {
		c.put(c.ID(name), new(entry))
	}
}

func (c *Change) put(id ID, e *entry) {
	if len(c.steps) == 0 { // the maps are still those of the published state
		c.entries, c.ids = maps.Clone(c.entries), maps.Clone(c.ids)
	}
	c.steps = append(c.steps, step{id, c.entries[id]})
	c.set(id, e)
}

// try runs one change of a batch, and takes all of it back if it fails or panics.
func (c *Change) try(apply func(*Change) error) error {
	players, steps, logged, done := c.Roster, len(c.steps), len(c.history), false
	defer func() {
		if done {
			return
		}
		for _, r := range slices.Backward(c.steps[steps:]) {
			c.set(r.id, r.old)
		}
		c.Roster, c.steps, c.history = players, c.steps[:steps], c.history[:logged]
	}()
	c.Roster = players.Clone()
	err := apply(c)
	done = err == nil
	return err
}
