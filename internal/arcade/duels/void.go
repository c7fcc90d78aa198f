package duels

import (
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
		if !maps.Equal(recordIn(before, id).Against, recordIn(tx.State, id).Against) {
			return errNewDuel
		}
		voided := Voided{len(played), map[roster.ID]float64{}}
		for _, d := range played {
			side := duel.Side(slices.Index(d.Players[:], id)).Other()
			if err := undo(tx, d, side); err != nil {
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
func undo(tx *arcade.Tx, d Saved, side duel.Side) error {
	id, result := d.Players[side], d.Result
	if side == duel.Challenged {
		result = result.Swap()
	}
	if earnedNothing := d.Ref != "" && d.LoserNeverThrew && result.Outcome == rps.Win; earnedNothing || tx.Removed(id) {
		return nil
	}
	_, err := duelRecord.Edit(tx, id, func(r *duelsRecord) error {
		// Release 2 counted no duel as unrated.
		r.Record = r.Undo(duel.Effect{Other: d.Players[side.Other()], Outcome: result.Outcome, Rated: d.Rated || d.Ref == "", Gain: d.Moved[side]})
		return nil
	})
	return err
}

// playedBy returns a player's duels, with their rating changes.
func playedBy(ctx context.Context, s *arcade.Session, id roster.ID) (played []Saved, _ error) {
	var ofRelease2 bool
	for d, err := range readDuels(ctx, s, arcade.Query{Player: id}) {
		switch {
		case err != nil:
			return nil, err
		case d.Ref == "":
			ofRelease2 = true
		default:
			played = append(played, d)
		}
	}
	if !ofRelease2 {
		return played, nil
	}
	// Lines from release 2 lack the rating change, so replay all of that release's duels to find
	// it.
	records, state := map[roster.ID]duel.Record{}, s.LastRead()
	for d, err := range readDuels(ctx, s, arcade.Query{}) {
		if err != nil || d.Ref != "" {
			return played, err
		}
		from, to := d.Players[0], d.Players[1]
		before := records[from].Gain
		records[from], records[to] = challengeOf(from, to).Settle(records[from], records[to], d.Result, dayOf(state.InZone(d.Time)))
		if gain := records[from].Gain - before; from == id || to == id {
			d.Moved = [2]float64{gain, -gain}
			played = append(played, d)
		}
	}
	return played, nil
}
