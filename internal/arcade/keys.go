package arcade

import (
	"errors"
	"slices"
	"time"

	"roshambo/internal/store"
	"roshambo/roster"
)

const mostKeys = 10

// Fingerprint names an SSH key, as ssh-keygen -l prints it.
type Fingerprint string

// Key is one of the keys that a player is known by on a server.
type Key struct {
	Fingerprint Fingerprint `json:"fingerprint"`
	Added       time.Time   `json:"added"`
}

// Account is what a server keeps of a player beside their games.
type Account struct {
	Keys       []Key    `json:"keys,omitempty"`
	Theme      string   `json:"theme,omitempty"`
	Link       linkCode `json:"link,omitzero"`       // that they made
	Invitation linkCode `json:"invitation,omitzero"` // that the host made
}

var accountRecord = store.Record[Account]{Name: "account", Version: 1}

func (a *Account) keyIndex(key Fingerprint) int {
	return slices.IndexFunc(a.Keys, func(k Key) bool { return k.Fingerprint == key })
}

// findAccount returns the player whose account matches, if there is one.
func findAccount(state *store.State, matches func(*Account) bool) (ID, bool) {
	for _, player := range state.Roster.Players() {
		id := state.ID(player.Name)
		if account, _ := accountRecord.Get(state, id); matches(account) { // a damaged one is empty
			return id, true
		}
	}
	return "", false
}

// Holder returns the player whose key this is, if there is one.
func (s *Session) Holder(key Fingerprint) (_ ID, known bool, err error) {
	state, err := s.load()
	if err != nil {
		return "", false, err
	}
	id, known := findAccount(state, func(a *Account) bool { return a.keyIndex(key) >= 0 })
	return id, known, s.screen(state.ProgressErr())
}

// Holds reports whether a player is still there and has a key. While the
// progress file cannot be read, nobody is taken to have lost one.
func (s *Standings) Holds(id ID, key Fingerprint) bool {
	account, unreadable := accountRecord.Get(s.state, id)
	_, gone := s.state.Player(id)
	return unreadable != nil || gone == nil && account.keyIndex(key) >= 0
}

// Account reads a player's keys and theme.
func (s *Session) Account(id ID) (*Account, error) {
	_, account, err := loadRecord(s, accountRecord, id)
	return account, err
}

func (s *Session) editAccount(id ID, edit func(*Account) error) (account *Account, err error) {
	if err := s.allow(id); err != nil {
		return nil, err
	}
	err = s.update(func(c *store.Change) (err error) {
		account, err = accountRecord.Edit(c, id, edit)
		return err
	})
	return account, err
}

// DropKey takes any key but the last from a player. Their link code goes too,
// since whoever had the key may have made it.
func (s *Session) DropKey(id ID, key Fingerprint) (*Account, error) {
	return s.editAccount(id, func(a *Account) error {
		switch at := a.keyIndex(key); {
		case at < 0:
			return errors.New("that key has been dropped already")
		case len(a.Keys) == 1:
			return errors.New("the last key stays, or there would be no way back in")
		default:
			a.Keys, a.Link = slices.Delete(a.Keys, at, at+1), linkCode{}
			return nil
		}
	})
}

// RememberTheme keeps a player's choice of colours for their next connection.
func (s *Session) RememberTheme(id ID, theme string) (*Account, error) {
	return s.editAccount(id, func(a *Account) error {
		a.Theme = theme
		return nil
	})
}

// HostKey reads the server's private key, which it first makes if there is none.
func (s *Session) HostKey(generate func() ([]byte, error)) (pem []byte, path string, err error) {
	const file store.Extra = "ssh_host_ed25519_key"
	if !s.host {
		return nil, "", errHostOnly
	}
	path, _ = s.arcade.folder.Locate(file)
	pem, err = s.arcade.folder.Secret(file, generate)
	return pem, path, err
}

// FoundLeague saves an empty roster in a folder that has none, so that the
// built-in starter players never join a league.
func (s *Session) FoundLeague() error {
	if !s.host {
		return errHostOnly
	}
	return s.update(func(c *store.Change) error {
		if c.IsStarter() {
			c.Roster = new(roster.Roster)
		}
		return c.ProgressErr() // which holds the keys
	})
}
