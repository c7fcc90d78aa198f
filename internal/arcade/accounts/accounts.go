// Package accounts holds the actions on a player's account on a server: joining, devices, link codes,
// settings and bans.
package accounts

import (
	"errors"
	"sync"

	"roshambo/internal/arcade"
	"roshambo/roster"
)

// findAccount returns the first player whose account matches.
func findAccount(state arcade.State, matches func(*arcade.Account) bool) (roster.ID, bool) {
	for id, account := range state.Accounts() {
		if matches(account) {
			return id, true
		}
	}
	return "", false
}

// ErrRemoved is why a device that was a player's no longer logs in.
var ErrRemoved = errors.New("your player, or this device of theirs, has been removed")

// deviceCache maps each device to the player who last had it, so that a login need not search
// every account.
var deviceCache = &arcade.PerArcade[*sync.Map]{New: func() *sync.Map { return new(sync.Map) }}

// FindByDevice returns the player who has a device, if any. Its error may be ErrBanned.
func FindByDevice(s *arcade.Session, device arcade.DeviceID) (id roster.ID, known bool, err error) {
	state, err := s.Read()
	if err != nil {
		return "", false, err
	}
	if isBanned(state, device) {
		return "", false, ErrBanned
	}
	id, known = ownerOf(s, state, device)
	if !known {
		return "", false, nil
	}
	err = CheckDevice(state, id, device)
	return id, err == nil, err
}

func ownerOf(s *arcade.Session, state arcade.State, device arcade.DeviceID) (id roster.ID, known bool) {
	hasDevice := func(a *arcade.Account) bool { return a.DeviceIndex(device) >= 0 }
	last, _ := deviceCache.Of(s).Load(device)
	id, _ = last.(roster.ID)
	if account, _ := arcade.AccountRecord.Get(state, id); hasDevice(account) {
		return id, true
	}
	id, known = findAccount(state, hasDevice)
	if known {
		deviceCache.Of(s).Store(device, id)
	}
	return id, known
}

// MayLook reports whether a device is a player's or a TV, in the state that was last read. It does no I/O.
func MayLook(s *arcade.Session, device arcade.DeviceID) bool {
	state := s.LastRead()
	if IsTV(state, device) {
		return true
	}
	id, known := ownerOf(s, state, device)
	return known && CheckDevice(state, id, device) == nil
}

// CheckDevice returns an error if a device no longer logs in as the player. A damaged account does not
// count as having lost the device.
func CheckDevice(state arcade.State, id roster.ID, device arcade.DeviceID) error {
	account, unreadable := arcade.AccountRecord.Get(state, id)
	switch {
	case state.Removed(id) && isBanned(state, device):
		return ErrBanned
	case state.Removed(id) || unreadable == nil && account.DeviceIndex(device) < 0:
		return ErrRemoved
	}
	return nil
}

// Read reads a player's account.
func Read(s *arcade.Session, id roster.ID) (*arcade.Account, error) {
	_, account, err := arcade.AccountRecord.Load(s, id)
	return account, err
}

func editAccount(s *arcade.Session, id roster.ID, edit func(*arcade.Account) error) (account *arcade.Account, err error) {
	err = s.Write(arcade.AsPlayer(id), func(tx *arcade.Tx) (err error) {
		account, err = arcade.AccountRecord.Edit(tx, id, edit)
		return err
	})
	return account, err
}

// RememberTheme saves a player's choice of colours.
func RememberTheme(s *arcade.Session, id roster.ID, theme string) (*arcade.Account, error) {
	return editAccount(s, id, func(a *arcade.Account) error {
		a.Theme = theme
		return nil
	})
}

// RememberBell saves whether news rings the player's bell and sets their window's title.
func RememberBell(s *arcade.Session, id roster.ID, on bool) (*arcade.Account, error) {
	return editAccount(s, id, func(a *arcade.Account) error {
		a.BellOff = !on
		return nil
	})
}

// HostKey reads the server's private key. If there is none, it creates one with generate.
func HostKey(s *arcade.Session, generate func() ([]byte, error)) (pem []byte, path string, err error) {
	err = s.Write(arcade.AsHostOfFiles(), func(tx *arcade.Tx) (err error) {
		path, _ = s.Locate(arcade.HostKey)
		pem, err = tx.Secret(arcade.HostKey, generate)
		return err
	})
	return pem, path, err
}

// RememberMouse saves whether a player wants the mouse.
func RememberMouse(s *arcade.Session, id roster.ID, on bool) error {
	_, err := editAccount(s, id, func(a *arcade.Account) error {
		a.MouseOff = !on
		return nil
	})
	return err
}
