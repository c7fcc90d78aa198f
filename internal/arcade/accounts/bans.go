package accounts

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/duels"
	"roshambo/internal/text/lookalike"
	"roshambo/internal/text/printable"
	"roshambo/roster"
)

// ErrBanned refuses a device of a banned player.
var ErrBanned = errors.New("the host has banned this key from the server")

// Banned is a player who has been removed, and whose devices cannot join.
type Banned struct {
	ID      roster.ID         `json:"id"`
	Name    string            `json:"name"`
	Time    time.Time         `json:"time"`
	Devices []arcade.DeviceID `json:"keys,omitempty"`
}

type banList struct {
	Players []Banned `json:"players,omitempty"` // oldest first
}

var banRecord = arcade.Record[banList]{Name: "bans", Version: 1}

type banEvent struct {
	Devices int `json:"keys"`
	duels.Voided
}

type unbanEvent struct{}

func (banEvent) Kind() arcade.Kind   { return duels.BanKind }
func (unbanEvent) Kind() arcade.Kind { return "unban" }

func isBanned(state arcade.State, device arcade.DeviceID) bool {
	list, _ := banRecord.OfLeague(state) // a damaged one is empty, and Bans reports it
	return slices.ContainsFunc(list.Players, func(b Banned) bool { return slices.Contains(b.Devices, device) })
}

// Ban removes a player, bars their devices, and voids their duels of this season. It returns how many
// duels that was.
func Ban(ctx context.Context, s *arcade.Session, id roster.ID) (banned Banned, voided int, err error) {
	err = duels.Void(ctx, s, id, func(tx *arcade.Tx, void duels.Voided) error {
		account, err := arcade.AccountRecord.Get(tx.State, id)
		if err != nil {
			return err
		}
		player, err := tx.Remove(id)
		if err != nil {
			return err
		}
		banned, voided = Banned{ID: id, Name: player.Name, Time: s.Now().UTC().Truncate(time.Second)}, void.Duels
		for _, device := range account.Devices {
			banned.Devices = append(banned.Devices, device.ID)
		}
		_, err = banRecord.EditLeague(tx, func(list *banList) error {
			list.Players = append(list.Players, banned)
			return nil
		})
		return cmp.Or(err, tx.Log(player, banEvent{len(banned.Devices), void}))
	})
	return banned, voided, err
}

// Bans returns who is banned, oldest first, for the host.
func Bans(s *arcade.Session) ([]Banned, error) {
	if err := s.Check(arcade.AsHost()); err != nil {
		return nil, err
	}
	state, err := s.Read()
	if err != nil {
		return nil, err
	}
	list, err := banRecord.OfLeague(state)
	return list.Players, err
}

// Unban lets the devices of everybody banned under a name join again, as new players.
func Unban(s *arcade.Session, name string) (lifted []Banned, err error) {
	key := lookalike.Key(name)
	err = s.Write(arcade.AsHost(), func(tx *arcade.Tx) error {
		_, err := banRecord.EditLeague(tx, func(list *banList) error {
			var kept []Banned
			for _, b := range list.Players {
				if lookalike.Key(b.Name) != key {
					kept = append(kept, b)
					continue
				}
				lifted = append(lifted, b)
				if err := tx.Log(arcade.Player{ID: b.ID}, unbanEvent{}); err != nil {
					return err
				}
			}
			if len(lifted) == 0 {
				return fmt.Errorf("nobody called %s is banned", printable.Quote(name))
			}
			list.Players = kept
			return nil
		})
		return err
	})
	return lifted, err
}
