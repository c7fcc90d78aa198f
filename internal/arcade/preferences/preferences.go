// Package preferences remembers who last played at a keyboard, and each player's tab and opponent.
// They are saved in the transaction of the player's next action, so browsing writes nothing.
package preferences

import (
	"cmp"
	"os"
	"slices"
	"strconv"
	"sync"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/accounts"
	"roshambo/roster"
	"roshambo/rps/opponent"
)

// Preferences is how a player's game opens. An empty field is the default.
type Preferences struct {
	Tab      string        `json:"tab,omitempty"` // a game's name
	Opponent opponent.Name `json:"opponent,omitempty"`
}

// keyboards holds, for each system user who shares the folder, who last played and whether the
// mouse is off.
type keyboards struct {
	Last     map[string]roster.ID `json:"last"`
	MouseOff map[string]bool      `json:"mouse_off,omitempty"`
}

var (
	playerRecord   = arcade.Record[Preferences]{Name: "preferences", Version: 1}
	keyboardRecord = arcade.Record[keyboards]{Name: "keyboards", Version: 1}
)

// Memory is one window's preferences: the saved ones, overlaid with unsaved choices. It treats a
// damaged record as empty, and never fails.
type Memory struct {
	session *arcade.Session
	user    string
	saving  sync.Mutex

	mu        sync.Mutex
	tab       string
	opponents map[roster.ID]opponent.Name
	unsaved   []roster.ID
}

// New returns a session's memory, and hooks it into each of the session's later transactions.
func New(s *arcade.Session) *Memory {
	m := &Memory{session: s, user: systemUser(), opponents: map[roster.ID]opponent.Name{}}
	s.OnWrite(m.saveIn)
	return m
}

func systemUser() string {
	if id := os.Getuid(); id >= 0 {
		return strconv.Itoa(id)
	}
	return os.Getenv("USERNAME") // Windows has no number
}

// Player returns whom to select at the start: the session's own player on a server, and otherwise
// whoever last played at this keyboard. It is empty if they have left the roster.
func (m *Memory) Player(state arcade.State) roster.ID {
	if !m.session.IsHost() {
		self, _ := m.session.Self()
		return self
	}
	saved, _ := keyboardRecord.OfLeague(state)
	if _, err := state.Player(saved.Last[m.user]); err != nil {
		return ""
	}
	return saved.Last[m.user]
}

// Of returns a player's preferences.
func (m *Memory) Of(state arcade.State, id roster.ID) Preferences {
	saved, _ := playerRecord.Get(state, id)
	preferences := *saved
	if !slices.Contains(opponent.Names(), preferences.Opponent) {
		preferences.Opponent = ""
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	preferences.Opponent = cmp.Or(m.opponents[id], preferences.Opponent)
	return preferences
}

// SetTab notes the visible tab, by its game's name. The local game saves it for whoever plays next.
func (m *Memory) SetTab(name string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.tab = name
}

// Tab returns the name of the visible tab's game.
func (m *Memory) Tab() string {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.tab
}

// SetOpponent notes a player's choice.
func (m *Memory) SetOpponent(id roster.ID, name opponent.Name) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.opponents[id] = name
}

// Keep has the next Save write a player's preferences, without waiting for their next action.
func (m *Memory) Keep(id roster.ID) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.unsaved = append(m.unsaved, id)
}

// Save writes what Keep has asked for. It returns only once any earlier Save has ended too.
func (m *Memory) Save() {
	m.saving.Lock()
	defer m.saving.Unlock()
	m.mu.Lock()
	ids := m.unsaved
	m.unsaved = nil
	m.mu.Unlock()
	for _, id := range ids {
		m.save(id)
	}
}

// save skips somebody at the local keyboard who has never played, so that exploring a new folder writes nothing.
func (m *Memory) save(id roster.ID) {
	state := m.session.LastRead()
	saved, _ := playerRecord.Get(state, id)
	if *saved != m.current(state, id) && (saved.Tab != "" || !m.session.IsHost()) {
		_ = m.session.Write(arcade.AsPlayer(id), func(*arcade.Tx) error { return nil }) // the next action reports a folder that cannot be saved
	}
}

func (m *Memory) current(state arcade.State, id roster.ID) Preferences {
	preferences := m.Of(state, id)
	if m.session.IsHost() { // a server always opens on its first tab
		preferences.Tab = cmp.Or(m.Tab(), preferences.Tab)
	}
	return preferences
}

// saveIn saves any changed preferences in a player's transaction.
func (m *Memory) saveIn(tx *arcade.Tx, id roster.ID) {
	wanted := m.current(tx.State, id)
	if saved, _ := playerRecord.Get(tx.State, id); *saved != wanted {
		_, _ = playerRecord.Edit(tx, id, func(p *Preferences) error {
			*p = wanted
			return nil
		})
	}
	if m.session.IsHost() && m.Player(tx.State) != id {
		_, _ = keyboardRecord.EditLeague(tx, func(k *keyboards) error {
			if k.Last == nil {
				k.Last = map[string]roster.ID{}
			}
			k.Last[m.user] = id
			return nil
		})
	}
}

// MouseOff reports whether the mouse is turned off: by the player on a server, and otherwise by the
// system user. It is false if the setting cannot be read.
func MouseOff(s *arcade.Session) bool {
	if self, isPlayer := s.Self(); isPlayer {
		account, err := accounts.Read(s, self)
		return err == nil && account.MouseOff
	}
	if !s.IsHost() {
		return false
	}
	state, err := s.Read()
	if err != nil {
		return false
	}
	saved, _ := keyboardRecord.OfLeague(state)
	return saved.MouseOff[systemUser()]
}

// RememberMouse saves the setting that MouseOff reads. A visitor's is not saved.
func RememberMouse(s *arcade.Session, on bool) error {
	if self, isPlayer := s.Self(); isPlayer {
		return accounts.RememberMouse(s, self, on)
	}
	if !s.IsHost() {
		return nil
	}
	return s.Write(arcade.AsHost(), func(tx *arcade.Tx) error {
		_, err := keyboardRecord.EditLeague(tx, func(k *keyboards) error {
			if k.MouseOff == nil {
				k.MouseOff = map[string]bool{}
			}
			k.MouseOff[systemUser()] = !on
			return nil
		})
		return err
	})
}
