// Package duels holds what is saved of duels between players: ratings, results and sealed hands.
// Package lobby runs live duels.
package duels

import (
	"fmt"
	"math"
	"slices"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/game/duel"
	"roshambo/internal/text/wording"
	"roshambo/roster"
)

// duelsRecord is a player's rating and sealed hands. It is unexported because the hands are secret.
type duelsRecord struct {
	duel.Record                   // without Against, which meetings holds
	Sealed      []duel.SealedHand `json:"sealed,omitempty"` // by this player, and still open
	Ended       []endedHand       `json:"ended,omitempty"`  // with this player on either side, newest first
	Kept        bool              `json:"kept,omitempty"`   // the history has the throws of at least one of their duels
}

var duelRecord = arcade.Record[duelsRecord]{Name: "duels", Version: 1, Valid: func(r *duelsRecord) bool {
	return arcade.Plausible(int64(r.Wins), int64(r.Losses), int64(r.Draws), int64(min(math.Abs(r.Gain), math.MaxInt32))) &&
		!slices.ContainsFunc(r.Sealed, func(h duel.SealedHand) bool { return len(h.Answers) >= duel.HandSize || h.From == h.To })
}}

func duelFigure(figure func(duel.Record) int) func(arcade.Standing) int64 {
	return func(s arcade.Standing) int64 { return int64(figure(duelRecord.Of(s).Record)) }
}

var duelWins = duelFigure(func(r duel.Record) int { return r.Wins })

// Game is the players against each other.
var Game = &arcade.Game{
	Name: "duels", Title: "Duels", Check: duelRecord.Check, Facts: duelFacts, Kinds: []arcade.Kind{Kind},
	Played:            func(s arcade.Standing) bool { return duelRecord.Of(s).Duels() > 0 },
	HiddenUntilPlayed: true, // only a server has duels
	Columns: []arcade.Column{
		{Title: "W", Name: "won", Value: duelWins},
		{Title: "L", Name: "lost", Value: duelFigure(func(r duel.Record) int { return r.Losses })},
		{Title: "D", Name: "drawn", Value: duelFigure(func(r duel.Record) int { return r.Draws }), Minor: true},
		{Title: "Rating", Value: duelFigure(duel.Record.Rating), Provisional: func(s arcade.Standing) bool { return duelRecord.Of(s).Provisional() }},
	},
	Ties: []func(arcade.Standing) int64{duelWins, duelFigure(func(r duel.Record) int { return -r.Losses })},
	Leads: func(s arcade.Standing) string {
		r := duelRecord.Of(s)
		if r.Wins == 0 {
			return ""
		}
		rating := "rating of"
		if r.Provisional() {
			rating = "provisional"
		}
		return fmt.Sprintf("leads with a %s %d after %s.", rating, r.Rating(), wording.Count(r.Duels(), "duel"))
	},
}

// AnyPlayed reports whether anybody has played a duel.
func AnyPlayed(s *arcade.Standings) bool {
	for _, record := range duelRecord.All(s.State) {
		if record.Duels() > 0 {
			return true
		}
	}
	return false
}

// RatingOf returns a player's rating.
func RatingOf(state arcade.State, id roster.ID) int { return recordIn(state, id).Rating() }

// recordIn returns a player's record. A damaged one is empty, and Session.Warnings reports it.
func recordIn(state arcade.State, id roster.ID) *duelsRecord {
	record, _ := duelRecord.Get(state, id)
	return record
}

// editDuels changes a record, and drops its hands for removed players.
func editDuels(tx *arcade.Tx, id roster.ID, edit func(*duelsRecord)) error {
	_, err := duelRecord.Edit(tx, id, func(r *duelsRecord) error {
		edit(r)
		r.Sealed = slices.DeleteFunc(r.Sealed, func(h duel.SealedHand) bool { return tx.Removed(h.To) })
		return nil
	})
	return err
}

func challengeOf(from, to roster.ID) duel.Challenge {
	return duel.Challenge{From: from, To: to}
}

func duelTime(t time.Time) duel.Time { return duel.Time(t.UnixMilli()) }

func dayOf(t time.Time) duel.Day { return duel.Day(t.Format(time.DateOnly)) }
