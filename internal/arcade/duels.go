package arcade

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"time"

	"roshambo/internal/game/duel"
	"roshambo/internal/store"
	"roshambo/internal/text/printable"
	"roshambo/internal/text/wording"
)

// duelsRecord is a player's rating and sealed hands. The hands hold secrets, so
// it never leaves this package.
type duelsRecord struct {
	duel.Record
	Sealed []duel.SealedHand `json:"sealed,omitempty"` // by this player, and still open
	Ended  []endedHand       `json:"ended,omitempty"`  // with this player on either side, newest first
}

var duelRecord = store.Record[duelsRecord]{Name: "duels", Version: 1, Valid: func(r *duelsRecord) bool {
	return plausible(int64(r.Wins), int64(r.Losses), int64(r.Draws), int64(min(math.Abs(r.Gain), math.MaxInt32))) &&
		!slices.ContainsFunc(r.Sealed, func(h duel.SealedHand) bool { return len(h.Answers) >= duel.HandSize || h.From == h.To })
}}

func duelFigure(figure func(duel.Record) int) func(Standing) int64 {
	return func(s Standing) int64 { return int64(figure(recordOf(duelRecord, s).Record)) }
}

var duelWins = duelFigure(func(r duel.Record) int { return r.Wins })

// Duels is the players against each other.
var Duels = addGame(Game{
	Name: "duels", Title: "Duels", place: 5, check: checkOf(duelRecord), facts: duelFacts,
	Columns: []Column{
		{Title: "W", key: "won", value: duelWins},
		{Title: "L", key: "lost", value: duelFigure(func(r duel.Record) int { return r.Losses })},
		{Title: "D", key: "drawn", value: duelFigure(func(r duel.Record) int { return r.Draws }), Minor: true},
		{Title: "Rating", value: duelFigure(duel.Record.Rating)},
	},
	ties: []func(Standing) int64{duelWins, duelFigure(func(r duel.Record) int { return -r.Losses })},
	leads: func(s Standing) string {
		r := recordOf(duelRecord, s)
		if r.Duels() == 0 {
			return ""
		}
		return fmt.Sprintf("leads with a rating of %d after %s.", r.Rating(), wording.Count(r.Duels(), "duel"))
	},
})

// duelFacts returns the record against each other player, the most met first.
func duelFacts(s Standing) (facts []Fact) {
	against := recordOf(duelRecord, s).Against
	for _, id := range slices.SortedFunc(maps.Keys(against), func(a, b duel.ID) int {
		return cmp.Or(against[b].Duels()-against[a].Duels(), cmp.Compare(a, b))
	}) {
		if other, err := s.state.Player(ID(id)); err == nil {
			met := against[id]
			facts = append(facts, Fact{"vs " + printable.Name(other.Name), fmt.Sprintf("%d won, %d lost, %d drawn", met.Wins, met.Losses, met.Draws)})
		}
	}
	return facts
}

// HasDuels reports whether anybody has played one.
func (s *Standings) HasDuels() bool {
	return slices.ContainsFunc(s.Players, func(p Player) bool { return s.state.Knows(p.ID) && s.duels(p.ID).Duels() > 0 })
}

func (s *Standings) duels(id ID) *duelsRecord {
	r, _ := duelRecord.Get(s.state, id) // the standings' notices tell of it
	return r
}

// Player returns a player as they stand, or roster.ErrNotFound.
func (s *Standings) Player(id ID) (Player, error) { return find(s.state, id) }

// editDuels changes a record, and drops from it whoever has been removed.
func editDuels(c *store.Change, id ID, edit func(*duelsRecord)) error {
	gone := func(other duel.ID) bool {
		_, err := c.Player(ID(other))
		return err != nil
	}
	_, err := duelRecord.Edit(c, id, func(r *duelsRecord) error {
		edit(r)
		for other := range r.Against {
			if gone(other) {
				r.Record = r.Without(other)
			}
		}
		r.Sealed = slices.DeleteFunc(r.Sealed, func(h duel.SealedHand) bool { return gone(h.To) })
		return nil
	})
	return err
}

func challengeOf(from, to ID) duel.Challenge {
	return duel.Challenge{From: duel.ID(from), To: duel.ID(to)}
}

func duelTime(t time.Time) duel.Time { return duel.Time(t.UnixMilli()) }
