// Package cups holds the actions on cups: adding, joining, cancelling, the draw and results.
// Package lobby runs the matches.
package cups

import (
	"cmp"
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
	// Entrants are in the order of joining. The draw drops those who are absent, and sorts the rest
	// by seed.
	Entrants []Entrant   `json:"entrants,omitempty"`
	Bracket  cup.Bracket `json:"rounds,omitempty"`
	// Void says that a ban has taken the winner's trophy away.
	Void bool `json:"-"`
}

// Entrant is a player in a cup.
type Entrant struct {
	ID   roster.ID `json:"id"`
	Name string    `json:"name"`
}

// Weekly reports whether the cup repeats.
func (c Cup) Weekly() bool { return c.FirstWeek != "" }

// Over reports whether the cup is finished or called off.
func (c Cup) Over() bool { return c.State == Finished || c.State == CalledOff }

// Seed returns a player's seed or, before the draw, their place among those who have joined.
func (c Cup) Seed(id roster.ID) cup.Seed {
	return cup.Seed(slices.IndexFunc(c.Entrants, func(e Entrant) bool { return e.ID == id }) + 1)
}

// Has reports whether a player is among the Entrants.
func (c Cup) Has(id roster.ID) bool { return c.Seed(id) != cup.Nobody }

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

func (c Cup) isNamed(name string) bool { return lookalike.Key(c.Name) == lookalike.Key(name) }

func (c Cup) valid() bool {
	switch {
	case len(c.Entrants) > cup.MaxPlayers || c.Weekly() && !c.FirstWeek.valid():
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
	return c
}

// Limits on the cups in the record. Older ones are only in the history.
const maxComing, maxEnded = 20, 5

// schedule is the league's record of its cups.
type schedule struct {
	Last   Number            `json:"last"`
	Coming []Cup             `json:"coming,omitempty"` // open or running, the earliest first
	Ended  []Cup             `json:"ended,omitempty"`  // the newest first
	Won    map[roster.ID]int `json:"won,omitempty"`
}

var scheduleRecord = arcade.Record[schedule]{Name: "cups", Version: 1, Valid: func(s *schedule) bool {
	return !slices.ContainsFunc(slices.Concat(s.Coming, s.Ended), func(c Cup) bool { return !c.valid() })
}}

// open adds a cup to Coming.
func (s *schedule) open(name string, start time.Time, firstWeek wallTime) Cup {
	s.Last++
	c := Cup{Number: s.Last, Name: name, Start: start, FirstWeek: firstWeek, State: Open}
	s.Coming = append(slices.Clone(s.Coming), c)
	slices.SortStableFunc(s.Coming, func(a, b Cup) int { return a.Start.Compare(b.Start) })
	return c
}

// end moves a cup to Ended: finished if reason is empty, and otherwise called off. It opens a
// weekly cup's next week. Like open it copies the slices that it changes, so it is safe on a
// shallow copy of the record.
func (s *schedule) end(c Cup, reason Reason, now time.Time) Cup {
	c.State, c.Reason, c.Ended = Finished, reason, now.Truncate(time.Second)
	if reason != "" {
		c.State = CalledOff
	}
	if reason == NoServer {
		c.Ended = c.Start
	}
	s.Coming = slices.DeleteFunc(slices.Clone(s.Coming), func(other Cup) bool { return other.Number == c.Number })
	s.Ended = append([]Cup{c}, s.Ended[:min(len(s.Ended), maxEnded-1)]...)
	if c.Weekly() && reason != Cancelled {
		s.open(c.Name, c.FirstWeek.nextWeek(later(now, c.Start).In(now.Location())), c.FirstWeek)
	}
	return c
}

// drawGrace is how long a running server may take to draw a cup. A cup still open after that had no
// server.
const drawGrace = 2 * time.Second

// endMissed calls off the cups that started with no server running, and returns them.
func (s *schedule) endMissed(now time.Time) (missed []Cup) {
	for _, c := range s.Coming {
		if c.State == Open && now.Sub(c.Start) >= drawGrace {
			missed = append(missed, s.end(c, NoServer, now))
		}
	}
	return missed
}

// list returns the running cups, then the open ones, and then those that ended last.
func (s *schedule) list(state arcade.State, zone *time.Location) []Cup {
	list := slices.Concat(s.Coming, s.Ended)
	for i, c := range list {
		list[i] = c.refreshed(state, zone)
	}
	place := map[State]int{Running: -2, Open: -1}
	slices.SortStableFunc(list, func(a, b Cup) int { return cmp.Compare(place[a.State], place[b.State]) })
	return list
}

// edit changes the schedule in a transaction, after refreshing its players' names.
func edit(tx *arcade.Tx, now time.Time, change func(*schedule) error) error {
	_, err := scheduleRecord.EditLeague(tx, func(s *schedule) error {
		for i, c := range s.Coming {
			s.Coming[i] = c.refreshed(tx.State, now.Location())
		}
		return change(s)
	})
	return err
}
