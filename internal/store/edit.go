package store

import (
	"fmt"
	"slices"
	"strings"

	"roshambo/internal/text/lookalike"
	"roshambo/internal/text/printable"
	"roshambo/roster"
)

// figures are a player's line of the roster, less the name.
type figures struct {
	Played int64 `json:"played"`
	Won    int64 `json:"won"`
	Lost   int64 `json:"lost"`
	Tied   int64 `json:"tied"`
	Points int64 `json:"points"`
}

func figuresOf(p roster.Player) figures { return figures{p.Played, p.Won, p.Lost, p.Tied, p.Points} }

func (f figures) of(name string) roster.Player {
	return roster.Player{Name: name, Played: f.Played, Won: f.Won, Lost: f.Lost, Tied: f.Tied, Points: f.Points}
}

// rosterEvent is a line of the history that the store writes itself.
type rosterEvent struct {
	kind Kind
	Was  *figures `json:"was,omitempty"`
}

func (e rosterEvent) Kind() Kind { return e.kind }

func (c *Change) logOwn(id roster.ID, e Event) { _ = c.Log(id, e) } // JSON can hold any of these

// takeEdit makes an edited roster file the Roster. It matches lines to players by their exact
// name first, then by a name that looks the same, and then by a name from before a rename.
// A player who is left without a line is set aside. A line that is left over is a new player.
func (c *Change) takeEdit(edited *roster.Roster) {
	before, missing := c.Roster.Players(), map[roster.ID]roster.Player{}
	for _, player := range before {
		missing[c.ID(player.Name)] = player
	}
	for _, id := range c.SetAside() {
		missing[id], _ = c.Player(id)
	}
	c.Roster = edited
	lines := slices.DeleteFunc(edited.Players(), func(line roster.Player) bool {
		id := c.ID(line.Name)
		return missing[id].Name == line.Name && c.takeLine(id, line, missing)
	})
	current, former := knownAs{}, knownAs{}
	for id := range missing {
		e := c.entry(id)
		current.add(id, e.name)
		if e.status != setAside { // the former name of one who is set aside more likely belongs to a new player
			former.add(id, e.formerNames)
		}
	}
	for id, e := range c.entries {
		if e.status == removed { // in an old copy the name may mean the removed player, so it is ambiguous
			former.add(id, e.name)
		}
	}
	for _, names := range []knownAs{current, former} {
		lines = slices.DeleteFunc(lines, func(line roster.Player) bool {
			ids := names[lookalike.Key(line.Name)]
			return len(ids) == 1 && c.takeLine(ids[0], line, missing)
		})
	}
	var gone []string
	for _, player := range before {
		if id := c.ID(player.Name); missing[id] == player {
			c.setStatus(id, setAside, player)
			gone = append(gone, player.Name)
		}
	}
	c.Notices = append(c.Notices, setAsideNotices(gone)...)
	for _, line := range lines {
		c.assignID(line.Name)
	}
}

// setAsideNotices names the first few players, so that an emptied file does not flood the screen.
func setAsideNotices(names []string) (notices []string) {
	const most = 5
	for _, name := range names[:min(len(names), most)] {
		notices = append(notices, fmt.Sprintf("%s is not in %s, and so is set aside; 'roshambo restore' returns them", printable.Name(name), rosterFile))
	}
	if len(names) > most {
		notices = append(notices, fmt.Sprintf("%d players are set aside in all; putting their lines back returns them", len(names)))
	}
	return notices
}

// knownAs holds the players who go by each name, under its lookalike.Key.
type knownAs map[string][]roster.ID

func (k knownAs) add(id roster.ID, names string) {
	for name := range strings.Lines(names) {
		if key := lookalike.Key(name); !slices.Contains(k[key], id) {
			k[key] = append(k[key], id)
		}
	}
}

// takeLine reports false if the player has a line already.
func (c *Change) takeLine(id roster.ID, line roster.Player, missing map[roster.ID]roster.Player) bool {
	was, isMissing := missing[id]
	if !isMissing {
		return false
	}
	delete(missing, id)
	if c.entry(id).status == setAside {
		c.setStatus(id, playing, was)
	}
	if line.Name != was.Name {
		c.rename(id, line.Name)
	}
	if figuresOf(line) != figuresOf(was) {
		c.logOwn(id, rosterEvent{kind: "edit", Was: new(figuresOf(was))})
	}
	return true
}

func (c *Change) setStatus(id roster.ID, to status, player roster.Player) {
	e, event := c.entry(id), rosterEvent{kind: "restore"}
	e.status, e.figures = to, figures{}
	if to == setAside {
		e.figures = figuresOf(player)
		event = rosterEvent{kind: "set_aside", Was: &e.figures}
	}
	c.logOwn(id, event)
	c.put(id, e)
}

// withFormerName keeps only the latest names, since a player may rename themselves without end.
func withFormerName(names, name string) string {
	const kept = 20
	all := slices.Collect(strings.Lines(name + "\n" + names))
	return strings.Join(all[:min(len(all), kept)], "")
}
