package accounts

import (
	"cmp"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/text/linkcode"
	"roshambo/roster"
)

// How long a player's own link code works, and how long the host's invitation does.
const (
	LinkLifetime       = 10 * time.Minute
	InvitationLifetime = 7 * 24 * time.Hour
)

type inviteEvent struct {
	Replace bool `json:"replace,omitempty"`
}

// replaceEvent records that using an invitation dropped a player's other devices.
type replaceEvent struct {
	Dropped int `json:"dropped"`
}

func (inviteEvent) Kind() arcade.Kind  { return "invite" }
func (replaceEvent) Kind() arcade.Kind { return "replace_keys" }

func newCode(s *arcade.Session, life time.Duration) (text string, _ arcade.Code, _ error) {
	text, hash, err := linkcode.New(s.Entropy())
	now := s.Now().UTC().Truncate(time.Second)
	return text, arcade.Code{Hash: hash, Made: now, Expires: now.Add(life)}, err
}

// Link returns a new code that adds a device to a player. It cancels their previous code.
func Link(s *arcade.Session, id roster.ID) (code string, err error) {
	_, err = editAccount(s, id, func(a *arcade.Account) (err error) {
		if _, err := makeRoom(a.Devices); err != nil {
			return err
		}
		code, a.Link, err = newCode(s, LinkLifetime)
		return err
	})
	return code, err
}

// Invite is Link for the host, with a code that lasts longer. It makes a newcomer a regular.
func Invite(s *arcade.Session, id roster.ID) (code string, err error) { return inviteOne(s, id, false) }

// InviteToReplace is Invite for a device that is lost or stolen: using the code drops the player's other devices.
func InviteToReplace(s *arcade.Session, id roster.ID) (code string, err error) {
	return inviteOne(s, id, true)
}

func inviteOne(s *arcade.Session, id roster.ID, replace bool) (code string, err error) {
	err = s.Write(arcade.AsHost(), func(tx *arcade.Tx) (err error) {
		code, err = invite(s, tx, id, replace)
		return err
	})
	return code, err
}

// Invitation is a code, and the player whom it is for.
type Invitation struct {
	Player arcade.Player
	Code   string
}

// InviteAll invites every player who has no device, in the order of the roster.
func InviteAll(s *arcade.Session) (invitations []Invitation, _ error) {
	standings, err := s.Standings()
	if err != nil {
		return nil, err
	}
	err = s.Write(arcade.AsHost(), func(tx *arcade.Tx) error {
		for _, player := range standings.Players {
			account, err := arcade.AccountRecord.Get(tx.State, player.ID)
			if err == nil && len(account.Devices) == 0 {
				var code string
				code, err = invite(s, tx, player.ID, false)
				invitations = append(invitations, Invitation{player, code})
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
	return invitations, err
}

func invite(s *arcade.Session, tx *arcade.Tx, id roster.ID, replace bool) (code string, _ error) {
	_, err := arcade.AccountRecord.Edit(tx, id, func(a *arcade.Account) (err error) {
		if _, err := makeRoom(a.Devices); err != nil && !replace {
			return err
		}
		code, a.Invitation, err = newCode(s, InvitationLifetime)
		a.Invitation.Replaces = replace
		return err
	})
	if err != nil {
		return "", err
	}
	return code, cmp.Or(tx.Log(arcade.Player{ID: id}, inviteEvent{replace}), tx.MakeRegular(id))
}

// redeem finds the open code in a text, marks it used, and returns its player.
func redeem(tx *arcade.Tx, text string, now time.Time) (arcade.Player, error) {
	_, open := tx.Codes(now)
	hash, found := linkcode.Find(text, open)
	if !found {
		return arcade.Player{}, errWrongCode
	}
	id, _ := findAccount(tx.State, func(a *arcade.Account) bool { return a.Link.Hash == hash || a.Invitation.Hash == hash })
	player, err := tx.Claim(id)
	if err != nil {
		return arcade.Player{}, err
	}
	_, err = arcade.AccountRecord.Edit(tx, id, func(a *arcade.Account) error {
		if a.Link.Hash == hash {
			a.Link.Expires = time.Time{}
			return nil
		}
		a.Invitation.Expires = time.Time{}
		if !a.Invitation.Replaces {
			return nil
		}
		dropped := len(a.Devices)
		a.Devices, a.Link.Expires = nil, time.Time{} // whoever had a device may have made a link code
		return tx.Log(player, replaceEvent{dropped})
	})
	return player, err
}
