// Package season is the rules of a season: a month's four contests, the points
// for their places, and when its table is final.
package season

import (
	"bytes"
	"encoding/gob"
	"maps"
	"slices"

	"roshambo/internal/game/daily"
	"roshambo/roster"
)

// BestDays is how many of a player's dailies count.
const BestDays = 15

// Tally gathers what happens in one month. The zero value is empty.
type Tally struct{ players map[roster.ID]*player }

// player has exported fields for gob.
type player struct {
	Name    string
	Away    bool
	Figures [len(contestNames)]int

	Days   [31][daily.Maze + 1]int // each part's score
	Floors int                     // of the best run that has ended for certain
	Beaten []roster.ID             // shared with tables, so it is only appended to or replaced
	Rating float64                 // after their latest duel; 0 if that is not known
	Moved  map[roster.ID]float64   // the change in rating from each opponent
}

func (t *Tally) player(id roster.ID) *player {
	if t.players == nil {
		t.players = map[roster.ID]*player{}
	}
	if t.players[id] == nil {
		t.players[id] = new(player)
	}
	return t.players[id]
}

// SetName notes what a player is called. A table has the latest name.
func (t *Tally) SetName(id roster.ID, name string) { t.player(id).Name = name }

// Remove hides a player from the table. Wins over them still count.
func (t *Tally) Remove(id roster.ID) { t.player(id).Away = true }

// AddDaily notes the score of a part on a day of the month, from 1. It replaces an earlier one.
func (t *Tally) AddDaily(id roster.ID, day int, part daily.Part, score int) {
	p := t.player(id)
	p.Days[day-1][part] = score
	var totals [len(p.Days)]int
	for i, parts := range p.Days {
		for _, score := range parts {
			totals[i] += score
		}
	}
	slices.Sort(totals[:])
	p.Figures[Daily] = 0
	for _, total := range totals[len(totals)-BestDays:] {
		p.Figures[Daily] += total
	}
}

// AddRun notes a run of the tower that began and ended in the month.
func (t *Tally) AddRun(id roster.ID, floors int) {
	p := t.player(id)
	p.Floors = max(p.Floors, floors)
	p.Figures[Tower] = max(p.Figures[Tower], floors)
}

// SetOpenRun notes a run that has ended unless its open floor is won. It replaces the last such run, and 0 floors takes that back.
func (t *Tally) SetOpenRun(id roster.ID, floors int) {
	p := t.player(id)
	p.Figures[Tower] = max(p.Floors, floors)
}

// AddCupWins notes matches won.
func (t *Tally) AddCupWins(id roster.ID, matches int) { t.player(id).Figures[Cups] += matches }

// Duel is one player's side of a duel.
type Duel struct {
	Against       roster.ID
	Beat          bool    // they won, and the loser threw
	Rating, Moved float64 // afterwards, and by how much; 0 if not known
}

// AddDuel notes one side of a duel.
func (t *Tally) AddDuel(id roster.ID, d Duel) {
	p := t.player(id)
	if d.Beat && !slices.Contains(p.Beaten, d.Against) {
		p.Beaten = append(p.Beaten, d.Against)
	}
	if p.Moved == nil {
		p.Moved = map[roster.ID]float64{}
	}
	p.Moved[d.Against] += d.Moved
	p.Rating, p.Figures[Duels] = d.Rating, len(p.Beaten)
}

// Ban hides a player and voids their duels, reversing the opponents' rating changes.
func (t *Tally) Ban(id roster.ID) {
	t.Remove(id)
	for _, p := range t.players {
		if p.Rating != 0 {
			p.Rating -= p.Moved[id]
		}
		delete(p.Moved, id)
		p.Beaten = slices.DeleteFunc(slices.Clone(p.Beaten), func(other roster.ID) bool { return other == id })
		p.Figures[Duels] = len(p.Beaten)
	}
}

// Calendar holds each month's tally. It must be given events in the order in which they were saved.
// The first event of a later month closes a month for good, so setting the clock back changes no
// final table. Only months that have had an event are closed, so setting it ahead does not close
// those in between.
type Calendar struct {
	tallies map[Month]*Tally
	closed  map[Month]bool
	before  Month
}

// NewCalendar returns one in which all months up to last are closed.
func NewCalendar(last Month) *Calendar {
	return &Calendar{tallies: map[Month]*Tally{}, closed: map[Month]bool{}, before: last + 1}
}

// Enter returns the tally for an event of a month, unless that is closed.
func (c *Calendar) Enter(month Month) (_ *Tally, open bool) {
	if c.Closed(month) {
		return nil, false
	}
	for earlier := range c.tallies {
		if earlier < month {
			c.closed[earlier] = true
		}
	}
	if c.tallies[month] == nil {
		c.tallies[month] = new(Tally)
	}
	return c.tallies[month], true
}

// Closed reports whether a month takes no more events.
func (c *Calendar) Closed(month Month) bool { return month < c.before || c.closed[month] }

// Months returns those that have had an event, the earliest first.
func (c *Calendar) Months() []Month { return slices.Sorted(maps.Keys(c.tallies)) }

// Table returns a month's table. It calls ratingOf only for players whose duels recorded no rating.
func (c *Calendar) Table(month Month, ratingOf func(roster.ID) int) Table {
	if tally := c.tallies[month]; tally != nil {
		return tally.table(ratingOf)
	}
	return nil
}

// calendarData is a Calendar in a form that gob can encode.
type calendarData struct {
	Players map[Month]map[roster.ID]*player
	Closed  map[Month]bool
	Before  Month
}

// GobEncode lets a calendar be cached.
func (c *Calendar) GobEncode() ([]byte, error) {
	data := calendarData{map[Month]map[roster.ID]*player{}, c.closed, c.before}
	for month, tally := range c.tallies {
		data.Players[month] = tally.players
	}
	var out bytes.Buffer
	err := gob.NewEncoder(&out).Encode(data)
	return out.Bytes(), err
}

// GobDecode reads what GobEncode wrote.
func (c *Calendar) GobDecode(encoded []byte) error {
	data := calendarData{Closed: map[Month]bool{}}
	err := gob.NewDecoder(bytes.NewReader(encoded)).Decode(&data)
	*c = Calendar{map[Month]*Tally{}, data.Closed, data.Before}
	for month, players := range data.Players {
		c.tallies[month] = &Tally{players}
	}
	return err
}
