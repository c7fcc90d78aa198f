package arcade

import (
	"crypto/sha256"
	"fmt"
	"iter"
	"slices"
	"strings"
	"time"

	"roshambo/internal/text/linkcode"
	"roshambo/roster"
)

// Account is a player's devices and settings on a server. Its actions are in package accounts. It is
// declared here because checking a new name needs the link codes and the name lock.
type Account struct {
	Devices    []Device `json:"keys,omitempty"`
	Theme      string   `json:"theme,omitempty"`
	BellOff    bool     `json:"bell_off,omitempty"`
	MouseOff   bool     `json:"mouse_off,omitempty"`
	Link       Code     `json:"link,omitzero"`       // the code that the player made
	Invitation Code     `json:"invitation,omitzero"` // the code that the host made
	NameLocked bool     `json:"name_locked,omitempty"`
}

// AccountRecord stores each player's Account.
var AccountRecord = Record[Account]{Name: "account", Version: 1}

// DeviceID identifies a device: an SSH key's fingerprint, as ssh-keygen -l prints it, or a BrowserID.
type DeviceID string

const browserPrefix = "browser:"

// BrowserID returns the ID of the browser that holds a secret. It is a hash, and so gives the secret to nobody.
func BrowserID(secret string) DeviceID {
	return DeviceID(fmt.Sprintf("%s%x", browserPrefix, sha256.Sum256([]byte(secret))))
}

// IsBrowser reports whether the device is a browser, and not an SSH key.
func (id DeviceID) IsBrowser() bool { return strings.HasPrefix(string(id), browserPrefix) }

// Device is something that logs a player in.
type Device struct {
	ID    DeviceID  `json:"fingerprint"`
	Label string    `json:"label,omitempty"` // of a browser, such as "Safari on iPhone"
	Added time.Time `json:"added"`
	Used  time.Time `json:"used,omitzero"`
}

// LastUse returns when the device last connected, to within an hour.
func (d Device) LastUse() time.Time {
	if d.Used.IsZero() {
		return d.Added
	}
	return d.Used
}

// DeviceIndex returns the index of a device in Devices, or -1.
func (a *Account) DeviceIndex(id DeviceID) int {
	return slices.IndexFunc(a.Devices, func(d Device) bool { return d.ID == id })
}

// Code is a link code, which adds one device to a player. Its hash is kept after use, so that an old
// code typed at the name prompt is still recognised, and not made a public name.
type Code struct {
	Hash     linkcode.Hash `json:"hash"`
	Made     time.Time     `json:"made,omitzero"`
	Expires  time.Time     `json:"expires,omitzero"`   // zero once it is used
	Replaces bool          `json:"replaces,omitempty"` // using it drops the player's other devices
}

// worksAt is false well before the code was made, or one from a clock that was a year ahead would
// work for a year.
func (c Code) worksAt(now time.Time) bool {
	const slack = 10 * time.Minute // between the clocks of two machines
	return now.Before(c.Expires) && now.After(c.Made.Add(-slack))
}

// TV is a browser that may see the league's pages, and is no player's.
type TV struct {
	Link   Code     `json:"link"`
	Device DeviceID `json:"device,omitempty"` // once the link is used
}

// TVs is the league's record of them.
type TVs struct {
	List []TV `json:"list"`
}

// TVRecord stores the league's TVs.
var TVRecord = Record[TVs]{Name: "tvs", Version: 1}

// TVs returns the league's TVs, which must not be modified. A damaged record has none.
func (s State) TVs() []TV {
	all, _ := TVRecord.OfLeague(s)
	return all.List
}

// Accounts yields the accounts of the players. A damaged account is empty.
func (s State) Accounts() iter.Seq2[roster.ID, *Account] { return AccountRecord.All(s) }

// Codes returns the hashes of all stored codes, and of those that are neither used nor expired.
func (s State) Codes(now time.Time) (all, open map[linkcode.Hash]bool) {
	all, open = map[linkcode.Hash]bool{}, map[linkcode.Hash]bool{}
	add := func(code Code) {
		if code.Hash != "" {
			all[code.Hash] = true
		}
		if code.worksAt(now) && s.Settled().Before(code.Expires) {
			open[code.Hash] = true
		}
	}
	for _, account := range s.Accounts() {
		add(account.Link)
		add(account.Invitation)
	}
	for _, tv := range s.TVs() {
		add(tv.Link)
	}
	return all, open
}
