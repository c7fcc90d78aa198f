// Package store keeps the game folder: the database, and the roster file beside
// it. It is the only code that writes them, and it knows no game.
package store

import (
	"cmp"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"github.com/adrg/xdg"

	"roshambo/internal/files"
)

const (
	startFile    = "players.txt"
	rosterFile   = "output.txt"
	databaseFile = "roshambo.db"
	journal      = "-journal" // SQLite's, after the database's name
	nextRoster   = ".output.txt.new"
)

// Config says which folder to open. All of it may be left out.
type Config struct {
	Dir     string // else $ROSHAMBO_HOME, the working directory if it holds players.txt, or the user's data directory
	Starter []byte // stands in for a missing players.txt, but not in a server's folder
	Now     func() time.Time
	Log     *slog.Logger // gets the notices about edits to the roster file

	Check    func(*State) error // finds a damaged record in a folder of an earlier format
	Progress func(percent int)  // of the migration of such a folder

	Disk files.Disk // tests make its steps fail
}

// Folder is a game folder. Any number of them, in any number of processes,
// may share one directory.
type Folder struct {
	config   Config
	dir      string
	disk     files.Disk
	inMemory bool

	queue  queue
	saving atomic.Bool // set while this process holds the folder's lock and has read the folder under it
	state  atomic.Pointer[State]

	mu      sync.Mutex // held for each transaction, and until its state is published
	db      *database  // nil while it is closed
	reading reading    // the latest
}

// Open finds the game folder. It reads and writes nothing in it.
func Open(config Config) (*Folder, error) {
	f := newFolder(config)
	f.dir = cmp.Or(config.Dir, os.Getenv("ROSHAMBO_HOME"))
	if f.dir == "" && files.Exists(startFile) {
		f.dir = "."
	}
	f.dir = cmp.Or(f.dir, filepath.Join(xdg.DataHome, "roshambo"))
	return f, f.checkGiven()
}

func newFolder(config Config) *Folder {
	if config.Now == nil {
		config.Now = time.Now
	}
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	f := &Folder{config: config, disk: config.Disk, queue: queue{turn: make(chan struct{}, 1)}}
	f.reading = reading{saved: nothingSaved(), file: new(rosterText), change: newChange(emptyState(), config.Now)}
	f.state.Store(f.reading.change.State)
	return f
}

// Close closes the database, which any later call opens again.
func (f *Folder) Close() {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.closeDatabase()
}

// checkGiven keeps a typo, or a folder that has been moved, from starting a second roster.
func (f *Folder) checkGiven() error {
	if f.config.Dir == "" {
		return nil
	}
	info, err := os.Stat(f.dir)
	if err == nil && !info.IsDir() {
		err = errors.New("not a directory")
	}
	return files.At("game folder "+f.dir, err)
}

// Scratch returns a folder that starts empty and saves only to memory. It reads the same extra files as f.
func (f *Folder) Scratch() *Folder {
	scratch := newFolder(f.config)
	scratch.dir, scratch.inMemory = f.dir, true
	return scratch
}

func (f *Folder) path(name string) string { return filepath.Join(f.dir, name) }

func (f *Folder) has(name string) bool { return files.Exists(f.path(name)) }

// lock locks the folder. If a saved file, or one of more, is a link into another folder, it locks that too.
func (f *Folder) lock(more ...string) (unlock func(), err error) {
	if err = f.checkGiven(); err == nil {
		err = os.MkdirAll(f.dir, 0o777)
	}
	if err == nil {
		unlock, err = files.Lock(files.Dirs(f.dir, append(more, rosterFile, databaseFile, progressFile)...))
	}
	return unlock, files.At("cannot save in "+f.dir, err)
}
