package rpsplay

import (
	"errors"
	"fmt"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/game/purse"
	"roshambo/roster"
	"roshambo/rps/opponent"
)

// ErrPurseChanged refuses a round if the opponent's purse has changed since it committed to its
// move. Otherwise several windows could each risk the same points.
var ErrPurseChanged = errors.New("the opponent's purse has changed since its move was sealed; choose again")

// purses is what the opponents can afford to lose to one player.
type purses struct {
	Of map[opponent.Name]purse.Purse `json:"purses,omitempty"`
}

var purseRecord = arcade.Record[purses]{Name: "rps", Version: 1, Valid: (*purses).valid}

func (r *purses) valid() bool {
	for _, p := range r.Of {
		if _, err := time.Parse(time.DateOnly, string(p.Refilled)); err != nil || p != p.Add(0) {
			return false
		}
	}
	return true
}

// HasMet reports whether a player has ever bid against an opponent who keeps a purse.
func HasMet(state arcade.State, id roster.ID, name opponent.Name) bool {
	record, _ := purseRecord.Get(state, id) // a damaged one is empty
	_, met := record.Of[name]
	return met
}

// keepsPurse is false for the random opponent, which cannot be exploited.
func keepsPurse(name opponent.Name) bool { return name != opponent.Random }

// readPurse returns the opponent's purse for the player, as it stands today.
func (s *Sitting) readPurse(state arcade.State) (purse.Purse, error) {
	if !keepsPurse(s.state.Opponent) {
		return purse.Purse{}, nil
	}
	record, err := purseRecord.Get(state, s.state.Player.ID)
	if err != nil {
		return purse.Purse{}, fmt.Errorf("the %s cannot play without its purse: %w", s.state.Opponent, s.session.Redact(err))
	}
	today := purse.Day(s.session.Now().Format(time.DateOnly))
	return record.Of[s.state.Opponent].Refill(today), nil
}

func (s *Sitting) writePurse(tx *arcade.Tx, p purse.Purse) error {
	if !keepsPurse(s.state.Opponent) {
		return nil
	}
	_, err := purseRecord.Edit(tx, s.state.Player.ID, func(r *purses) error {
		if r.Of == nil {
			r.Of = map[opponent.Name]purse.Purse{}
		}
		r.Of[s.state.Opponent] = p
		return nil
	})
	return err
}

// Wariness returns the chance that the opponent throws at random at this bid, to protect its purse.
func (s State) Wariness(bid int64) float64 { return 1 - s.Purse.Chance(s.stake(bid)) }

// stake returns the part of a bid that involves the purse: all of it, or 0 with no purse.
func (s State) stake(bid int64) int64 {
	if !keepsPurse(s.Opponent) {
		return 0
	}
	return bid
}
