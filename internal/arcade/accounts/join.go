package accounts

import (
	"errors"
	"fmt"
	"net/netip"
	"time"

	"golang.org/x/time/rate"

	"roshambo/internal/arcade"
	"roshambo/internal/text/linkcode"
	"roshambo/roster"
)

// Applicant is somebody who has authenticated with a device that belongs to no player.
type Applicant struct {
	Device        arcade.DeviceID
	Label         string // of the device
	SuggestedName string
	InviteOnly    bool // only a link code lets them in
	AskFirst      bool // Join spends no code, and returns a *CodeFor instead

	// Their network address, of which only a short hash is saved, and its rate limits.
	Network           netip.Prefix
	Joins, WrongCodes *rate.Limiter
}

var (
	errWrongCode = errors.New("that code is wrong, used or too old")
	errManyCodes = errors.New("too many wrong codes or names; wait a minute")
	errManyJoins = errors.New("too many players have joined from your address; try again later")
	errNeedsCode = fmt.Errorf("%w: this server is by invitation, so ask its host for a code", arcade.ErrForbidden)
)

// CodeFor is Join's answer to a good code, if the applicant is to be asked first.
type CodeFor struct {
	Player arcade.Player
	TV     bool // and no player
}

func (*CodeFor) Error() string { return "that code has not been used yet" }

func (a Applicant) newDevice(now time.Time) arcade.Device {
	return arcade.Device{ID: a.Device, Label: a.Label, Added: now.UTC().Truncate(time.Second)}
}

// SuggestName turns an SSH user name into a player's name. It is empty if that would not be valid.
func SuggestName(user string) string {
	if linkcode.LooksLike(user) {
		return ""
	}
	name, _ := roster.CleanName(user)
	return name
}

// Join takes an applicant's answer: a name to join under, or a link code. For a TV's code it returns no player.
func Join(s *arcade.Session, a Applicant, answer string) (player arcade.Player, err error) {
	if err := s.Check(arcade.AsNewcomer()); err != nil {
		return arcade.Player{}, err
	}
	state, err := s.Read()
	if err != nil {
		return arcade.Player{}, err
	}
	now := s.Now()
	all, open := state.Codes(now)
	isCode := linkcode.LooksLike(answer) || a.InviteOnly && linkcode.CouldHold(answer)

	// A long name is compared with the open codes, so it counts as a guess too. The token is taken
	// before the comparison, or many connections could guess at once.
	giveBack := func() {}
	if isCode || len(open) > 0 && linkcode.CouldHold(answer) {
		if giveBack, err = takeToken(a.WrongCodes, now, errManyCodes); err != nil {
			return arcade.Player{}, a.logRefusal(s, err)
		}
	}
	switch _, pasted := linkcode.Find(answer, all); {
	case pasted && findTV(state, answer, now) >= 0:
		giveBack()
		err = a.enterAsTV(s, answer, now)
	case isCode || pasted || linkcode.Near(answer, all):
		player, err = a.enter(s, now, func(tx *arcade.Tx) (arcade.Player, error) {
			owner, err := redeem(tx, answer, now)
			if err == nil && a.AskFirst {
				err = &CodeFor{Player: owner} // which takes the redeeming back
			}
			return owner, err
		})
		if !errors.Is(err, errWrongCode) {
			giveBack()
		}
	case a.InviteOnly:
		err = errNeedsCode
	default:
		player, err = a.joinAs(s, now, answer)
		if err == nil { // it was a name, and the limit on joins has counted it
			giveBack()
		}
	}
	return player, a.logRefusal(s, err)
}

func (a Applicant) joinAs(s *arcade.Session, now time.Time, name string) (arcade.Player, error) {
	giveBack, err := takeToken(a.Joins, now, errManyJoins)
	if err != nil {
		return arcade.Player{}, err
	}
	player, err := a.enter(s, now, func(tx *arcade.Tx) (arcade.Player, error) {
		added, err := tx.Add(name)
		if err != nil {
			return added, err
		}
		return added, errors.Join(tx.MarkNewcomer(added.ID), tx.OfferTeam(added.ID))
	})
	if err != nil {
		giveBack()
	}
	return player, err
}

// enter adds the applicant's device to the player that become returns, in one transaction.
func (a Applicant) enter(s *arcade.Session, now time.Time, become func(*arcade.Tx) (arcade.Player, error)) (player arcade.Player, err error) {
	err = s.Write(arcade.AsNewcomer(), func(tx *arcade.Tx) (err error) {
		if isBanned(tx.State, a.Device) {
			return ErrBanned
		}
		if _, taken := findAccount(tx.State, func(other *arcade.Account) bool { return other.DeviceIndex(a.Device) >= 0 }); taken {
			return errors.New("this device has just joined in another window; connect again")
		}
		if player, err = become(tx); err != nil {
			return err
		}
		if err := a.noteArrival(tx, player.ID, now); err != nil {
			return err
		}
		return addDevice(tx, player.ID, a.newDevice(now))
	})
	return player, err
}

// logRefusal logs err and returns it. It skips errors that may quote the answer, which could be a
// link code.
func (a Applicant) logRefusal(s *arcade.Session, err error) error {
	for _, refusal := range [...]error{errWrongCode, errManyCodes, errManyJoins, roster.ErrFull} {
		if errors.Is(err, refusal) {
			s.Logger().Warn("refused", "device", a.Device, "why", err)
		}
	}
	return err
}

func takeToken(limit *rate.Limiter, now time.Time, tooMany error) (giveBack func(), _ error) {
	token := limit.ReserveN(now, 1)
	if token.DelayFrom(now) > 0 {
		token.CancelAt(now)
		return nil, tooMany
	}
	return func() { token.CancelAt(now) }, nil
}
