package store

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"roshambo/internal/text/lookalike"
	"roshambo/internal/text/printable"
	"roshambo/roster"
)

// Change is the state that an update works on. Figures may be changed directly in its Roster,
// but players must be added, removed and renamed through its methods, which keep their IDs.
type Change struct {
	*State

	now     func() time.Time
	undos   []undo
	history []Line
	listed  []listItem

	rosterBefore roster.Roster // the copy that try goes back to; reused, so that a batch makes little garbage
}

// undo holds an entry as it was before a change replaced it.
type undo struct {
	id  roster.ID
	old *entry
}

// ErrReserved refuses a name that is like that of a player who is set aside.
var ErrReserved = errors.New("that name is kept for a player who has been set aside")

func newChange(from *State, now func() time.Time) *Change {
	return &Change{State: from.draft(), now: now}
}

// Add lets add append players to the Roster, and gives each an ID that nobody has had.
func (c *Change) Add(add func(*roster.Roster) error) error {
	before, reserved := c.Roster.Len(), c.Reserved()
	if err := add(c.Roster); err != nil {
		return err
	}
	for _, player := range c.Roster.Players()[before:] {
		if err := reserved.check(player.Name); err != nil {
			return err
		}
		c.assignID(player.Name)
	}
	return nil
}

func (c *Change) assignID(name string) {
	id := roster.ID(name)
	for number := 2; c.entries[id] != nil || number > 2 && c.onRoster(string(id)); number++ {
		id = roster.ID(name + "#" + strconv.Itoa(number))
	}
	if id != roster.ID(name) {
		c.put(id, entry{identity: identity{name: name, status: playing}})
	}
}

func (c *Change) onRoster(name string) bool {
	_, err := c.Roster.Find(name)
	return err == nil
}

// Rename renames a player, who keeps their ID and with it all their records.
func (c *Change) Rename(id roster.ID, name string) (roster.Player, error) {
	before, err := c.Player(id)
	if err != nil {
		return before, err
	}
	after, err := c.Roster.Rename(before.Name, name)
	if err != nil || after == before {
		return after, err
	}
	c.rename(id, after.Name)
	return after, c.Reserved().check(after.Name)
}

func (c *Change) rename(id roster.ID, name string) {
	e := c.entry(id)
	c.logOwn(id, RenameEvent{name})
	e.name, e.formerNames = name, withFormerName(e.formerNames, e.name)
	c.put(id, e)
}

// Remove removes a player with their records, also one who is set aside. Their ID is never given out again.
func (c *Change) Remove(id roster.ID) (roster.Player, error) {
	player, err := c.Player(id)
	if err == nil {
		_, err = c.Roster.Remove(player.Name)
	}
	if err != nil && c.entry(id).status != setAside {
		return player, err
	}
	c.logOwn(id, RemoveEvent{})
	c.put(id, entry{identity: identity{name: player.Name, status: removed}})
	return player, nil
}

// Restore returns a player who is set aside to the end of the roster, with the figures that they had.
func (c *Change) Restore(id roster.ID) (roster.Player, error) {
	player, _ := c.Player(id)
	skipped, err := c.Roster.AddAll([]roster.Player{player}, roster.MaxPlayers)
	if len(skipped) > 0 {
		return player, &roster.ExistsError{Name: player.Name}
	}
	c.setStatus(id, playing, player)
	return player, err
}

// Reserved holds the names of the players who are set aside, by their lookalike.Key.
type Reserved map[string]roster.ID

// Reserved returns the names that are kept.
func (s *State) Reserved() Reserved {
	names := Reserved{}
	for _, id := range s.SetAside() {
		names[lookalike.Key(s.entries[id].name)] = id
	}
	return names
}

// Holder returns the player for whom a name is kept, if it is.
func (r Reserved) Holder(name string) (id roster.ID, kept bool) {
	if len(r) > 0 { // a key takes time
		id, kept = r[lookalike.Key(name)]
	}
	return id, kept
}

func (r Reserved) check(name string) error {
	if _, kept := r.Holder(name); kept {
		return fmt.Errorf("%s: %w", printable.Name(name), ErrReserved)
	}
	return nil
}

func (c *Change) put(id roster.ID, e entry) {
	if len(c.undos) == 0 {
		c.ownMaps()
	}
	c.undos = append(c.undos, undo{id, c.entries[id]})
	c.set(id, &e)
}

// try runs one change of a batch, and takes all of it back if it fails or panics.
func (c *Change) try(apply func(*Change) error) error {
	c.rosterBefore.CopyFrom(c.Roster)
	before, done := *c, false
	defer func() {
		if !done {
			for _, s := range slices.Backward(c.undos[len(before.undos):]) {
				c.set(s.id, s.old)
			}
			*c = before
			c.Roster.CopyFrom(&c.rosterBefore)
		}
	}()
	err := apply(c)
	done = err == nil
	return err
}
