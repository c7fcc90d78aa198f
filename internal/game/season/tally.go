// Package season is the rules of a season: a month's four contests, the points
// for their places, and what can still change its table.
package season

import (
	"slices"

	"roshambo/internal/game/daily"
	"roshambo/roster"
)

// BestDays is how many of a player's dailies count.
const BestDays = 15

// Tally gathers what happens in one month. The zero value is empty. Its fields are exported for
// gob, and name players by their index, which keeps a large league's checkpoint small.
type Tally struct {
	Players []player
	Duels   []duel
	Matches []match

	indexes map[roster.ID]int32
	sorted  int // how many of Duels are in their winners' beaten or newcomers
}

type player struct {
	ID     roster.ID
	Name   string
	Days   [31][daily.Maze + 1]uint8 // each part's score
	Floors int
	Rating float64 // after their latest duel; 0 if that is not known

	// These are caches, since a server makes a table after each result.
	best      int         // of bestDays; 0 if it is not known
	beaten    []roster.ID // the regulars; tables share it, so it is only appended to
	newcomers []int32     // whom they have beaten
}

// opponent is a player as the other side of a duel or a match met them.
type opponent struct {
	Player   int32
	Newcomer bool
}

// duel is flat, since gob decodes that twice as fast.
type duel struct {
	First, Second           int32
	Won, Newcomer           bool // the first side beat the second, who was not a regular
	FirstMoved, SecondMoved float32
}

type match struct {
	Cup, Round  int
	Sides       [2]opponent // the winner first
	Bye, Played bool
	Threw       [2]bool
}

func (t *Tally) find(id roster.ID) (index int32, found bool) {
	if t.indexes == nil {
		t.indexes = make(map[roster.ID]int32, len(t.Players))
		for i, p := range t.Players {
			t.indexes[p.ID] = int32(i)
		}
	}
	index, found = t.indexes[id]
	return index, found
}

func (t *Tally) index(id roster.ID) int32 {
	index, found := t.find(id)
	if !found {
		index = int32(len(t.Players))
		t.Players, t.indexes[id] = append(t.Players, player{ID: id}), index
	}
	return index
}

func (t *Tally) player(id roster.ID) *player {
	index := t.index(id)
	return &t.Players[index]
}

// Name returns what a player is called, which is empty before SetName.
func (t *Tally) Name(id roster.ID) string {
	if index, found := t.find(id); found {
		return t.Players[index].Name
	}
	return ""
}

// SetName notes what a player is called. A table has the latest name.
func (t *Tally) SetName(id roster.ID, name string) { t.player(id).Name = name }

// AddDaily notes the score of a part on a day of the month, from 1. It replaces an earlier one.
func (t *Tally) AddDaily(id roster.ID, day int, part daily.Part, score int) {
	p := t.player(id)
	p.Days[day-1][part], p.best = uint8(score), 0
}

func (p *player) dayTotals() (totals [31]int) {
	for day, parts := range &p.Days {
		totals[day] = int(parts[daily.Bout]) + int(parts[daily.Board]) + int(parts[daily.Maze])
	}
	return totals
}

func (p *player) bestDays() int {
	if p.best == 0 {
		totals := p.dayTotals()
		slices.Sort(totals[:])
		for _, total := range totals[len(totals)-BestDays:] {
			p.best += total
		}
	}
	return p.best
}

// AddRun notes the floors that a run of the tower, begun in the month, has cleared so far.
func (t *Tally) AddRun(id roster.ID, floors int) {
	p := t.player(id)
	p.Floors = max(p.Floors, floors)
}

// Side is one player's part in a duel or a cup's match.
type Side struct {
	ID       roster.ID
	Newcomer bool // they were not a regular then

	Rating, Moved float64 // of a duel: afterwards, and by how much; 0 if not known
	Threw         bool    // in a match
}

func (t *Tally) opponent(s Side) opponent { return opponent{t.index(s.ID), s.Newcomer} }

// AddDuel notes a duel. Won says that the first side beat the second, who threw.
func (t *Tally) AddDuel(first, second Side, won bool) {
	t.Duels = append(t.Duels, duel{
		t.index(first.ID), t.index(second.ID), won, second.Newcomer, float32(first.Moved), float32(second.Moved),
	})
	t.player(first.ID).Rating = first.Rating
	t.player(second.ID).Rating = second.Rating
}

// AddMatch notes a match of the cup with a number, in a round from 1. A bye has no loser, and a
// walkover was not played.
func (t *Tally) AddMatch(cup, round int, winner, loser Side, played bool) {
	m := match{Cup: cup, Round: round, Bye: loser.ID == "", Played: played, Threw: [2]bool{winner.Threw, loser.Threw}}
	m.Sides[0] = t.opponent(winner)
	if !m.Bye {
		m.Sides[1] = t.opponent(loser)
	}
	t.Matches = append(t.Matches, m)
}

// SetRating corrects the rating of a player who has duelled in the month.
func (t *Tally) SetRating(id roster.ID, rating float64) {
	if index, found := t.find(id); found && t.Players[index].Rating != 0 {
		t.Players[index].Rating = rating
	}
}

// undoRatings reverses what a player's duels did to their opponents' ratings.
func (t *Tally) undoRatings(index int32) {
	undo := func(opponent int32, moved float32) {
		if p := &t.Players[opponent]; p.Rating != 0 {
			p.Rating -= float64(moved)
		}
	}
	for _, d := range t.Duels {
		switch index {
		case d.First:
			undo(d.Second, d.SecondMoved)
		case d.Second:
			undo(d.First, d.FirstMoved)
		}
	}
}
