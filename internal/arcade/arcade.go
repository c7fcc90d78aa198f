// Package arcade is what a player can do, each action written once for every
// front end. An action that returns without an error is on disk.
package arcade

import (
	"cmp"
	cryptorand "crypto/rand"
	"encoding/binary"
	"errors"
	"io"
	"math/rand/v2"
	"sync"
	"time"

	"roshambo/internal/store"
	"roshambo/roster"
)

// Config says where and how to play. Only Starter is needed.
type Config struct {
	Dir        string  // the game folder; empty for the usual one
	Starter    []byte  // the roster of a folder with no players.txt
	MaxPlayers int     // the number of players at which Add refuses
	Seed       *uint64 // makes the game repeatable

	QuabbleConfig string // a file, in place of the folder's or the built-in one
	Dictionary    string // a file, in place of the one that the configuration names

	// Tests replace the clock and the source of nonces.
	Now     func() time.Time
	Entropy io.Reader
}

// Arcade is an open game folder with its dice. It is safe for concurrent use.
type Arcade struct {
	config Config
	folder *store.Folder
	store  store.Store // the folder, unless the arcade is Unsaved

	mu       sync.Mutex
	seeds    *rand.ChaCha8
	warnings []string
}

// Open finds the game folder. It reads and writes nothing in it.
func Open(config Config) (*Arcade, error) {
	folder, err := store.Open(config.Dir, config.Starter)
	if err != nil {
		return nil, err
	}
	config.MaxPlayers = cmp.Or(config.MaxPlayers, roster.MaxPlayers)
	if config.Now == nil {
		config.Now = time.Now
	}
	if config.Entropy == nil {
		config.Entropy = cryptorand.Reader
	}
	var seed [32]byte
	if config.Seed != nil {
		binary.LittleEndian.PutUint64(seed[:], *config.Seed)
	} else {
		_, _ = cryptorand.Read(seed[:]) // documented never to fail
	}
	return &Arcade{config: config, folder: folder, store: folder, seeds: rand.NewChaCha8(seed)}, nil
}

// Unsaved returns an arcade with an empty roster that lives in memory, for
// playing on beside files that cannot be read.
func (a *Arcade) Unsaved() *Arcade {
	return &Arcade{config: a.config, folder: a.folder, store: new(store.Scratch), seeds: a.newSeeds()}
}

// Save writes the roster as it is. Every action has done so already.
func (a *Arcade) Save() error {
	if a.store != store.Store(a.folder) {
		return errors.New("nothing was saved, since the roster could not be read")
	}
	return a.update(func(*store.Change) error { return nil })
}

// Seeded reports whether a seed was given, which gives the moves away.
func (a *Arcade) Seeded() bool { return a.config.Seed != nil }

// Fresh moves the saved files to backups and returns their paths.
func (a *Arcade) Fresh() ([]string, error) { return a.folder.Fresh() }

// Warnings returns what has gone wrong since the last call without stopping
// an action, such as a history line that could not be written.
func (a *Arcade) Warnings() []string {
	a.mu.Lock()
	defer a.mu.Unlock()
	warnings := a.warnings
	a.warnings = nil
	return warnings
}

// dice returns new dice for one sitting or game, which then needs no lock.
func (a *Arcade) dice() *rand.Rand { return rand.New(a.newSeeds()) }

func (a *Arcade) newSeeds() *rand.ChaCha8 {
	a.mu.Lock()
	defer a.mu.Unlock()
	var seed [32]byte
	_, _ = a.seeds.Read(seed[:]) // documented never to fail
	return rand.NewChaCha8(seed)
}

func (a *Arcade) update(apply func(*store.Change) error) error {
	warning, err := a.store.Update(apply)
	a.warn(warning)
	return err
}

func (a *Arcade) warn(warning error) {
	if warning != nil {
		a.mu.Lock()
		defer a.mu.Unlock()
		a.warnings = append(a.warnings, warning.Error())
	}
}
