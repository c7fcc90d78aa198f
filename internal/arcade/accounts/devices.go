package accounts

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"roshambo/internal/arcade"
	"roshambo/roster"
)

const maxDevices = 10

var errManyDevices = fmt.Errorf("a player can have at most %d devices; remove one first", maxDevices)

// makeRoom returns the devices that stay when one more is added. At the limit, the
// browser that has been unused longest goes. A key never does: its owner would not know why.
func makeRoom(devices []arcade.Device) ([]arcade.Device, error) {
	if len(devices) < maxDevices {
		return devices, nil
	}
	browsers := slices.DeleteFunc(slices.Clone(devices), func(d arcade.Device) bool { return !d.ID.IsBrowser() })
	if len(browsers) == 0 {
		return nil, errManyDevices
	}
	unused := slices.MinFunc(browsers, func(a, b arcade.Device) int { return a.LastUse().Compare(b.LastUse()) })
	return slices.DeleteFunc(slices.Clone(devices), func(d arcade.Device) bool { return d.ID == unused.ID }), nil
}

func addDevice(tx *arcade.Tx, id roster.ID, device arcade.Device) error {
	_, err := arcade.AccountRecord.Edit(tx, id, func(a *arcade.Account) error {
		var err error
		a.Devices, err = makeRoom(a.Devices)
		a.Devices = append(a.Devices, device)
		return err
	})
	return err
}

// DropDevice removes one of a player's devices. It also cancels their link code, which whoever had
// that device may have made. Their last device goes only if it is a browser, which may be a borrowed one.
func DropDevice(s *arcade.Session, id roster.ID, device arcade.DeviceID) (*arcade.Account, error) {
	return editAccount(s, id, func(a *arcade.Account) error {
		switch at := a.DeviceIndex(device); {
		case at < 0:
			return errors.New("that device has been removed already")
		case len(a.Devices) == 1 && !device.IsBrowser():
			return errors.New("the last key stays, or there would be no way back in")
		default:
			a.Devices, a.Link.Expires = slices.Delete(a.Devices, at, at+1), time.Time{}
			return nil
		}
	})
}

// NoteUse records that a device has connected. It saves once an hour at most.
func NoteUse(s *arcade.Session, id roster.ID, device arcade.DeviceID) error {
	account, err := Read(s, id)
	if err != nil {
		return err
	}
	now := s.Now().UTC().Truncate(time.Second)
	if at := account.DeviceIndex(device); at < 0 || now.Sub(account.Devices[at].LastUse()).Abs() < time.Hour {
		return nil
	}
	_, err = editAccount(s, id, func(a *arcade.Account) error {
		if at := a.DeviceIndex(device); at >= 0 {
			a.Devices[at].Used = now
		}
		return nil
	})
	return err
}
