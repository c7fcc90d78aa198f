package duels

import (
	"errors"
	"slices"

	"roshambo/internal/arcade"
	"roshambo/internal/game/duel"
	"roshambo/roster"
)

// mutes lists the players whose challenges never reach a player. They are not to learn of it.
type mutes struct {
	Players []roster.ID `json:"players,omitempty"`
}

var muteRecord = arcade.Record[mutes]{Name: "mutes", Version: 1}

var errMuteSelf = errors.New("you cannot mute yourself")

// Mutes returns whom a player has muted. Show that to nobody else, and do not modify it.
func Mutes(state arcade.State, id roster.ID) []roster.ID {
	record, _ := muteRecord.Get(state, id) // a damaged one is empty
	return record.Players
}

// Muted reports whether other is among a player's Mutes.
func Muted(state arcade.State, id, other roster.ID) bool {
	return slices.Contains(Mutes(state, id), other)
}

// SetMuted mutes another player for a player, or undoes that.
func SetMuted(s *arcade.Session, id, other roster.ID, muted bool) error {
	return s.Write(arcade.AsSelf(id), func(tx *arcade.Tx) error {
		if id == other {
			return errMuteSelf
		}
		if _, err := tx.Player(other); err != nil {
			return err
		}
		_, err := muteRecord.Edit(tx, id, func(m *mutes) error {
			m.Players = slices.DeleteFunc(m.Players, func(old roster.ID) bool { return old == other || tx.Removed(old) })
			if muted {
				m.Players = append(m.Players, other)
			}
			return nil
		})
		return err
	})
}

// arrives reports whether a hand is shown to the player whom it is for. One that they have begun
// is, since leaving it would lose it.
func arrives(state arcade.State, hand duel.SealedHand) bool {
	return len(hand.Answers) > 0 || !Muted(state, hand.To, hand.From)
}
