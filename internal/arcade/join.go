package arcade

import (
	"errors"
	"fmt"
	"time"

	"golang.org/x/time/rate"

	"roshambo/internal/store"
	"roshambo/internal/text/lookalike"
	"roshambo/roster"
)

// Applicant is somebody who has proved a key that is no player's.
type Applicant struct {
	Key        Fingerprint
	Offer      string // a name to suggest
	InviteOnly bool   // only a link code lets them in

	// What is left to their address of new players, and of wrong codes.
	Joins, WrongCodes *rate.Limiter
}

var (
	errWrongCode = errors.New("that code is wrong, used or too old")
	errNeedsCode = fmt.Errorf("%w: this server is by invitation, so ask its host for a code", ErrForbidden)
)

// Join takes an applicant's answer: a name to join under, or a link code.
func (s *Session) Join(a Applicant, answer string) (player Player, err error) {
	now := s.arcade.config.Now()
	limit, tooMany := a.Joins, "too many players have joined from your address; try again later"
	enter := func(c *store.Change) (Player, error) { return s.add(c, answer) }
	switch {
	case isCode(answer):
		limit, tooMany = a.WrongCodes, "too many wrong codes; wait a minute"
		enter = func(c *store.Change) (Player, error) { return redeem(c, answer, now) }
	case a.InviteOnly:
		return Player{}, errNeedsCode
	}
	// The token is taken first, or many connections could all try at once.
	token := limit.ReserveN(now, 1)
	if token.DelayFrom(now) > 0 {
		token.CancelAt(now)
		s.arcade.config.Log.Warn("refused", "key", a.Key, "why", tooMany)
		return Player{}, errors.New(tooMany)
	}
	err = s.update(func(c *store.Change) (err error) {
		if player, err = enter(c); err != nil {
			return err
		}
		return addKey(c, player.ID, Key{a.Key, now.UTC().Truncate(time.Second)})
	})
	if counts := errors.Is(err, errWrongCode) || err == nil && !isCode(answer); !counts {
		token.CancelAt(now)
	}
	if errors.Is(err, errWrongCode) || errors.Is(err, roster.ErrFull) {
		s.arcade.config.Log.Warn("refused", "key", a.Key, "why", err)
	}
	return player, err
}

func redeem(c *store.Change, code string, now time.Time) (Player, error) {
	id, found := findAccount(c.State, func(a *Account) bool { return a.Link.opens(code, now) || a.Invitation.opens(code, now) })
	if !found {
		return Player{}, errWrongCode
	}
	_, err := accountRecord.Edit(c, id, func(a *Account) error {
		if a.Link.opens(code, now) {
			a.Link = linkCode{}
		} else {
			a.Invitation = linkCode{}
		}
		return nil
	})
	if err != nil {
		return Player{}, err
	}
	return find(c.State, id)
}

func addKey(c *store.Change, id ID, key Key) error {
	if _, taken := findAccount(c.State, func(a *Account) bool { return a.keyIndex(key.Fingerprint) >= 0 }); taken {
		return errors.New("this key has just joined in another window; connect again")
	}
	_, err := accountRecord.Edit(c, id, func(a *Account) error {
		if len(a.Keys) >= mostKeys {
			return fmt.Errorf("a player can have at most %d keys", mostKeys)
		}
		a.Keys = append(a.Keys, key)
		return nil
	})
	return err
}

// checkName holds a new name to what the roster's own rules do not know of.
func (s *Session) checkName(name string) error {
	switch {
	case hasCodePrefix(name):
		return fmt.Errorf("a name cannot start with %s, as link codes do", codePrefix)
	case !s.host && lookalike.MixesScripts(name):
		return errors.New("a word cannot mix Latin with Cyrillic or Greek letters, or it could pass for another name")
	}
	return nil
}
