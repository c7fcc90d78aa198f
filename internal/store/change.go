package store

import (
	"slices"
	"strconv"
	"time"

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

// editEvent is the line for a change of figures by the host.
type editEvent struct {
	Was figures `json:"was"`
}

func (editEvent) Kind() Kind { return "edit" }

type figures struct {
	Played int64 `json:"played"`
	Won    int64 `json:"won"`
	Lost   int64 `json:"lost"`
	Tied   int64 `json:"tied"`
	Points int64 `json:"points"`
}

func (c *Change) logOwn(id roster.ID, e Event) { _ = c.Log(id, e) } // JSON can hold any of these

func newChange(from *State, now func() time.Time) *Change {
	return &Change{State: from.draft(), now: now}
}

// Add lets add append players to the Roster, and gives each an ID that nobody has had.
func (c *Change) Add(add func(*roster.Roster) error) error {
	before := c.Roster.Len()
	if err := add(c.Roster); err != nil {
		return err
	}
	for _, player := range c.Roster.Players()[before:] {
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
		c.put(id, entry{identity: identity{name: name}})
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
	c.logOwn(id, RenameEvent{after.Name})
	c.put(id, entry{identity{name: after.Name}, c.entry(id).records})
	return after, nil
}

// Remove removes a player with their records. Their ID is never given out again.
func (c *Change) Remove(id roster.ID) (roster.Player, error) {
	player, err := c.Player(id)
	if err == nil {
		_, err = c.Roster.Remove(player.Name)
	}
	if err != nil {
		return player, err
	}
	c.logOwn(id, RemoveEvent{})
	c.put(id, entry{identity: identity{name: player.Name, removed: true}})
	return player, nil
}

// SetFigures lets edit change a player's figures, and keeps the old ones in the history.
func (c *Change) SetFigures(id roster.ID, edit func(*roster.Player)) (roster.Player, error) {
	before, err := c.Player(id)
	if err != nil {
		return before, err
	}
	after := before
	edit(&after)
	after.Name = before.Name
	if after == before {
		return after, nil
	}
	c.logOwn(id, editEvent{figures{before.Played, before.Won, before.Lost, before.Tied, before.Points}})
	return after, c.Roster.SetFigures(after)
}

func (c *Change) put(id roster.ID, e entry) {
	if len(c.undos) == 0 {
		c.ownMaps()
	}
	c.undos = append(c.undos, undo{id, c.entries[id]})
	c.set(id, &e)
}

// try runs a later change of a batch, and takes all of it back if it fails or panics.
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
