// Package arcade holds sessions and their rights, players, and standings. It names no game: each
// game's actions are in a package below this one, shared by all front ends. A process has one
// Arcade, and each person has a Session. When an action returns no error, its changes are on disk.
package arcade

import (
	"cmp"
	"context"
	cryptorand "crypto/rand"
	"encoding/binary"
	"io"
	"log/slog"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"roshambo/internal/files"
	"roshambo/internal/store"
	"roshambo/roster"
)

// Config says where and how to play. Only Games and Starter are required.
type Config struct {
	Games      []*Game // in the order in which they are shown
	Dir        string  // the game folder; empty for the usual one
	Starter    []byte  // the roster of a folder with no players.txt
	MaxPlayers int     // the number of players at which Add refuses
	Seed       *uint64 // makes the game repeatable
	OneLook    bool    // see store.Config

	Migrating func(percent int) // reports progress while an older folder is migrated
	Log       *slog.Logger      // gets the folder's notices, and the file errors that remote players are not shown

	// Tests replace the clock and the source of nonces and of unseeded dice.
	Now     func() time.Time
	Entropy io.Reader
	Disk    files.Disk // tests make the steps of a save fail, such as "commit"
}

// Arcade is an open game folder and a source of random seeds. It is safe for concurrent use.
type Arcade struct {
	config    Config
	folder    *store.Folder
	perArcade *cache

	followersLock chan struct{} // guards the state of every Follower; a channel, so that waiting can be cancelled

	shuttingDown atomic.Bool
	outage       *outage

	mu        sync.Mutex
	seeds     *rand.ChaCha8
	standings *Standings // cached by Latest
}

// Open finds the game folder. It reads and writes nothing in it.
func Open(config Config) (*Arcade, error) {
	config.MaxPlayers = cmp.Or(config.MaxPlayers, roster.MaxPlayers)
	if config.Now == nil {
		config.Now = time.Now
	}
	if config.Entropy == nil {
		config.Entropy = cryptorand.Reader
	}
	folder, err := store.Open(store.Config{
		Dir: config.Dir, Starter: config.Starter, Now: config.Now, Log: config.Log, Progress: config.Migrating, Disk: config.Disk, OneLook: config.OneLook,
		Check: func(state *store.State) error {
			return newStandings(config.Games, state, config.Now()).checkRecords(config.Games)
		},
	})
	if err != nil {
		return nil, err
	}
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler)) // without a log, the folder keeps its notices for the host
	var seed [32]byte
	if config.Seed != nil {
		binary.LittleEndian.PutUint64(seed[:], *config.Seed)
	} else if _, err := io.ReadFull(config.Entropy, seed[:]); err != nil {
		return nil, err
	}
	return &Arcade{config: config, folder: folder, perArcade: new(cache), outage: &outage{begun: make(chan struct{}, 1)}, followersLock: make(chan struct{}, 1), seeds: rand.NewChaCha8(seed)}, nil
}

// Close closes the database.
func (a *Arcade) Close() { a.folder.Close() }

// BeginShutdown marks the server as stopping. See Session.ShuttingDown.
func (a *Arcade) BeginShutdown() { a.shuttingDown.Store(true) }

// ShuttingDown reports whether the server is stopping. A game that charges for an attempt when it
// starts must then refund an unfinished one, since the player did not give up.
func (s *Session) ShuttingDown() bool { return s.arcade.shuttingDown.Load() }

// NeedsUpgrade reports whether an earlier release saved the folder, as it was last read. The first write upgrades it.
func (s *Session) NeedsUpgrade() bool { return s.arcade.folder.NeedsUpgrade() }

// Watch reloads the standings whenever another process changes the folder, until ctx ends. One call
// serves every session. After LockServer it may end with ErrReplaced, and the server must then stop.
func (s *Session) Watch(ctx context.Context) error { return s.Redact(s.arcade.folder.Watch(ctx)) }

// Dice returns a new random generator. Each game takes its own, and so needs no lock.
func (s *Session) Dice() *rand.Rand { return rand.New(s.arcade.newSeeds()) }

func (a *Arcade) newSeeds() *rand.ChaCha8 {
	a.mu.Lock()
	defer a.mu.Unlock()
	var seed [32]byte
	_, _ = a.seeds.Read(seed[:]) // documented never to fail
	return rand.NewChaCha8(seed)
}

// Games returns every game. Callers must not modify the slice.
func (s *Session) Games() []*Game { return s.arcade.config.Games }

// Entropy returns the source of nonces and link codes. It ignores Config.Seed.
func (s *Session) Entropy() io.Reader { return s.arcade.config.Entropy }

// Logger returns the host's log.
func (s *Session) Logger() *slog.Logger { return s.arcade.config.Log }
