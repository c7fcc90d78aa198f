package accounts

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/text/linkcode"
)

const maxTVs = 20

var (
	errManyTVs = fmt.Errorf("a league can have at most %d TVs and open links for them; replace them to start again", maxTVs)
	errTVCode  = errors.New("that code is for a TV, so open its link in a browser")
)

// tvEvent records that the host has made a link for a TV.
type tvEvent struct {
	Replace bool `json:"replace,omitempty"`
}

func (tvEvent) Kind() arcade.Kind { return "invite_tv" }

// InviteTV returns a code that makes one browser a TV, for the host. With replace, the earlier TVs
// and their codes end at once.
func InviteTV(s *arcade.Session, replace bool) (code string, _ error) {
	code, link, err := newCode(s, InvitationLifetime)
	if err != nil {
		return "", err
	}
	return code, s.Write(arcade.AsHost(), func(tx *arcade.Tx) error {
		_, err := arcade.TVRecord.EditLeague(tx, func(all *arcade.TVs) error {
			all.List = slices.DeleteFunc(all.List, func(tv arcade.TV) bool {
				return replace || tv.Device == "" && tx.Settled().After(tv.Link.Expires)
			})
			if len(all.List) >= maxTVs {
				return errManyTVs
			}
			all.List = append(all.List, arcade.TV{Link: link})
			return nil
		})
		return cmp.Or(err, tx.LogLeague(tvEvent{replace}))
	})
}

// IsTV reports whether a device is one of the league's TVs.
func IsTV(state arcade.State, device arcade.DeviceID) bool {
	return device != "" && slices.ContainsFunc(state.TVs(), func(tv arcade.TV) bool { return tv.Device == device })
}

// findTV returns the index of the TV whose open code a text holds, or -1.
func findTV(state arcade.State, text string, now time.Time) int {
	_, open := state.Codes(now)
	hash, _ := linkcode.Find(text, open)
	return slices.IndexFunc(state.TVs(), func(tv arcade.TV) bool { return tv.Link.Hash == hash })
}

// enterAsTV spends a TV's code on the applicant's device.
func (a Applicant) enterAsTV(s *arcade.Session, text string, now time.Time) error {
	switch {
	case !a.Device.IsBrowser():
		return errTVCode
	case a.AskFirst:
		return &CodeFor{TV: true}
	}
	return s.Write(arcade.AsNewcomer(), func(tx *arcade.Tx) error {
		at := findTV(tx.State, text, now)
		if at < 0 { // another browser was quicker
			return errWrongCode
		}
		_, err := arcade.TVRecord.EditLeague(tx, func(all *arcade.TVs) error {
			all.List[at].Device, all.List[at].Link.Expires = a.Device, time.Time{}
			return nil
		})
		return err
	})
}
