package accounts

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/cups"
	"roshambo/internal/arcade/duels"
	"roshambo/internal/game/season"
	"roshambo/internal/text/lookalike"
	"roshambo/internal/text/printable"
	"roshambo/roster"
)

// ErrBanned refuses a device of a banned player.
var ErrBanned = errors.New("the host has banned this device from the server")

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

// BanEvent is a ban's line in the history.
type BanEvent struct {
	Devices int       `json:"keys"`
	Since   time.Time `json:"voids_since"` // the start of the first season whose table it changes
	duels.Voided
	Trophies int `json:"trophies,omitempty"` // that were taken away
}

// Kind implements arcade.Event.
func (BanEvent) Kind() arcade.Kind { return "ban" }

type unbanEvent struct{}

func (unbanEvent) Kind() arcade.Kind { return "unban" }

func isBanned(state arcade.State, device arcade.DeviceID) bool {
	list, _ := banRecord.OfLeague(state) // a damaged one is empty, and Bans reports it
	return slices.ContainsFunc(list.Players, func(b Banned) bool { return slices.Contains(b.Devices, device) })
}

// Ban removes a player, bars their devices, and voids their duels, the wins over them in cups, and
// the trophies that rested on those.
func Ban(ctx context.Context, s *arcade.Session, id roster.ID) (banned Banned, event BanEvent, err error) {
	if err := s.Check(arcade.AsHost()); err != nil {
		return banned, event, err
	}
	played, err := cups.PlayedBy(ctx, s, id)
	if err != nil {
		return banned, event, err
	}
	err = duels.Void(ctx, s, id, func(tx *arcade.Tx, voided duels.Voided) error {
		account, err := arcade.AccountRecord.Get(tx.State, id)
		if err != nil {
			return err
		}
		player, err := tx.Ban(id)
		if err != nil {
			return err
		}
		now := s.Now()
		banned = Banned{ID: id, Name: player.Name, Time: now.UTC().Truncate(time.Second)}
		for _, device := range account.Devices {
			banned.Devices = append(banned.Devices, device.ID)
		}
		event = BanEvent{Devices: len(banned.Devices), Since: firstOpenSeason(tx.State, now).UTC(), Voided: voided}
		if event.Trophies, err = cups.VoidTrophies(tx, id, played); err != nil {
			return err
		}
		_, err = banRecord.EditLeague(tx, func(list *banList) error {
			list.Players = append(list.Players, banned)
			return nil
		})
		return cmp.Or(err, tx.Log(player, event))
	})
	return banned, event, err
}

// firstOpenSeason returns the start of the earliest season that a ban can change. Setting the clock
// back opens none again.
func firstOpenSeason(state arcade.State, now time.Time) time.Time {
	if settled := state.Settled(); now.Before(settled) {
		now = settled.In(now.Location())
	}
	month := now.Month()
	if now.Day() <= season.GraceDays {
		month--
	}
	return arcade.StartOfDay(now.Year(), month, 1, now.Location())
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
