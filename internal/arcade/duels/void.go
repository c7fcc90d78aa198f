package duels

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	"roshambo/internal/arcade"
	"roshambo/internal/game/duel"
	"roshambo/roster"
	"roshambo/rps"
)

// Voided is the part of a ban's history line that says what became of the player's duels.
type Voided struct {
	Duels   int                   `json:"voided"`
	Ratings map[roster.ID]float64 `json:"ratings,omitempty"` // of the opponents, afterwards
}

var errNewDuel = errors.New("they keep finishing duels; try again")

// Void removes a player's duels from their opponents' records, and reverses the
// rating changes. It calls ban in the same transaction, which must remove the player and log the
// Voided.
func Void(ctx context.Context, s *arcade.Session, id roster.ID, ban func(*arcade.Tx, Voided) error) error {
	if err := s.Check(arcade.AsHost()); err != nil {
		return err
	}
	// A transaction cannot read the history, so read it first, and retry if the player finishes
	// another duel in between.
	const tries = 5
	err := errNewDuel
	for try := 0; try < tries && errors.Is(err, errNewDuel); try++ {
		err = tryVoid(ctx, s, id, ban)
	}
	return err
}

func tryVoid(ctx context.Context, s *arcade.Session, id roster.ID, ban func(*arcade.Tx, Voided) error) error {
	before, err := s.Read()
	if err != nil {
		return err
	}
	played, err := playedBy(ctx, s, id)
	if err != nil {
		return err
	}
	return s.Write(arcade.AsHost(), func(tx *arcade.Tx) error {
		if !maps.Equal(meetingsOf(before, id), meetingsOf(tx.State, id)) {
			return errNewDuel
		}
		voided := Voided{len(played), map[roster.ID]float64{}}
		for _, d := range played {
			side := duel.Side(slices.Index(d.Players[:], id)).Other()
			if err := undo(tx, d, side, dayOf(s.Now())); err != nil {
				return err
			}
			if other := d.Players[side]; !tx.Removed(other) {
				voided.Ratings[other] = recordIn(tx.State, other).ExactRating()
			}
		}
		return ban(tx, voided)
	})
}

// undo removes a duel from one side's record, unless it was never counted there.
func undo(tx *arcade.Tx, d Saved, side duel.Side, today duel.Day) error {
	id, result := d.Players[side], d.Result
	if side == duel.Challenged {
		result = result.Swap()
	}
	if earnedNothing := d.LoserNeverThrew && result.Outcome == rps.Win; earnedNothing || tx.Removed(id) {
		return nil
	}
	record, err := wholeRecord(tx.State, id)
	if err != nil {
		return err
	}
	record = record.Undo(duel.Effect{Other: d.Players[side.Other()], Outcome: result.Outcome, Rated: d.Rated, Gain: d.Moved[side]})
	return cmp.Or(editDuels(tx, id, func(r *duelsRecord) { r.Record = record }), putMeetings(tx, id, record.Against, today))
}

// playedBy returns a player's duels, with their rating changes.
func playedBy(ctx context.Context, s *arcade.Session, id roster.ID) (played []Saved, _ error) {
	for d, err := range readDuels(ctx, s, arcade.Query{Player: id, CompleteIn: s.Now().Location()}) {
		if err != nil {
			return nil, err
		}
		played = append(played, d)
	}
	return played, nil
}
