// Package cups holds the actions on cups: adding, moving, cancelling, joining, the draw and results.
// Package lobby runs the matches.
package cups

import (
	"slices"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/game/cup"
	"roshambo/internal/text/lookalike"
	"roshambo/roster"
)

// State is how far a cup has come.
type State string

// The states.
const (
	Open      State = "open"
	Running   State = "running"
	Finished  State = "finished"
	CalledOff State = "called_off"
)

// Reason is why a cup was called off.
type Reason string

// The reasons.
const (
	TooFew    Reason = "too_few"
	NoServer  Reason = "no_server"
	Cancelled Reason = "cancelled"
)

// Number identifies a cup. Each week of a weekly cup has its own.
type Number int

// Cup is one knockout. Cups returned by this package share memory, and must not be modified.
type Cup struct {
	Number Number    `json:"cup"`
	Name   string    `json:"name"`
	Start  time.Time `json:"start"`
	// FirstWeek is the local date and time of a weekly cup's first start. It is empty for other
	// cups.
	FirstWeek wallTime  `json:"weekly_from,omitempty"`
	State     State     `json:"state"`
	Reason    Reason    `json:"reason,omitempty"`
	Ended     time.Time `json:"ended,omitzero"`
	Moved     *Move     `json:"moved,omitempty"` // the latest move
	// Reopened counts the times that its end was taken back, since the clock had been wrong.
	Reopened int `json:"reopened,omitempty"`
	// Entrants are in the order of joining. The draw keeps those who are drawn, sorted by seed.
	Entrants []Entrant   `json:"entrants,omitempty"`
	Bracket  cup.Bracket `json:"rounds,omitempty"`
	// Void says that a ban has taken the winner's trophy away.
	Void bool `json:"-"`
}

// Move is the host's change of a cup's start.
type Move struct {
	At     time.Time `json:"at"`
	From   time.Time `json:"from"`
	Weekly bool      `json:"weekly,omitempty"` // the later weeks have moved too
}

// Entrant is a player in a cup.
type Entrant struct {
	ID        roster.ID `json:"id"`
	Name      string    `json:"name"`
	EveryWeek bool      `json:"every_week,omitempty"`
	Missed    int       `json:"missed,omitempty"` // weeks in a row
}

// Weekly reports whether the cup repeats.
func (c Cup) Weekly() bool { return c.FirstWeek != "" }

// Begun reports whether the start has come, after which the entrants cannot change. The draw may
// come later.
func (c Cup) Begun(now time.Time) bool { return c.State != Open || !now.Before(c.Start) }

// Over reports whether the cup is finished or called off.
func (c Cup) Over() bool { return c.State == Finished || c.State == CalledOff }

// Seed returns a player's seed or, before the draw, their place among those who have joined.
func (c Cup) Seed(id roster.ID) cup.Seed {
	return cup.Seed(slices.IndexFunc(c.Entrants, func(e Entrant) bool { return e.ID == id }) + 1)
}

// Has reports whether a player is among the Entrants.
func (c Cup) Has(id roster.ID) bool { return c.Seed(id) != cup.Nobody }

// StillIn reports whether a player has yet to lose, in a cup that is running.
func (c Cup) StillIn(id roster.ID) bool {
	return c.State == Running && c.Has(id) && !c.Bracket.Out(c.Seed(id))
}

// EveryWeek reports whether a player has joined for every week.
func (c Cup) EveryWeek(id roster.ID) bool { return c.Entrant(c.Seed(id)).EveryWeek }

// Entrant returns who has a seed. For cup.Nobody it is empty.
func (c Cup) Entrant(seed cup.Seed) Entrant {
	if seed == cup.Nobody {
		return Entrant{}
	}
	return c.Entrants[seed-1]
}

// Winner returns the champion, who is empty unless the cup is Finished.
func (c Cup) Winner() Entrant { return c.Entrant(c.Bracket.Champion()) }

// Players returns a match's players, the higher seed first.
func (c Cup) Players(slot cup.Slot) [2]Entrant {
	seeds := c.Bracket.At(slot).BySeed()
	return [2]Entrant{c.Entrant(seeds[0]), c.Entrant(seeds[1])}
}

// Awaits reports whether a slot has a match between two players, in the order of Players, that is yet to be decided.
func (c Cup) Awaits(slot cup.Slot, ids [2]roster.ID) bool {
	for at, match := range c.Bracket.All() {
		if at == slot && c.State == Running && match.Ready() {
			players := c.Players(slot)
			return ids == [2]roster.ID{players[0].ID, players[1].ID}
		}
	}
	return false
}

func (c Cup) isNamed(name string) bool { return lookalike.Key(c.Name) == lookalike.Key(name) }

func (c Cup) valid() bool {
	switch {
	case c.Weekly() && !c.FirstWeek.valid():
		return false
	case len(c.Bracket) == 0:
		return c.State == Open || c.State == CalledOff
	}
	return c.Bracket.Valid(len(c.Entrants)) && (c.State == Finished) == (c.Bracket.Champion() != cup.Nobody) && (c.State == Running || c.Over())
}

// refreshed returns the cup with its players' current names, and its times in the zone. Before the
// draw it also drops removed players, which frees their places.
func (c Cup) refreshed(state arcade.State, zone *time.Location) Cup {
	entrants := make([]Entrant, 0, len(c.Entrants))
	for _, entrant := range c.Entrants {
		if player, err := state.Player(entrant.ID); err == nil {
			entrant.Name = player.Name
		} else if c.State == Open {
			continue
		} else {
			entrant.Name = arcade.FormerPlayer
		}
		entrants = append(entrants, entrant)
	}
	c.Entrants, c.Start, c.Ended = entrants, c.Start.In(zone), c.Ended.In(zone)
	c.Void = c.restsOn(state.Banned)
	if c.Moved != nil {
		c.Moved = &Move{c.Moved.At.In(zone), c.Moved.From.In(zone), c.Moved.Weekly}
	}
	return c
}
