// Package store keeps the game folder: the database, and the roster file that is made
// from it. It is the only code that writes them, and it knows no game.
package store

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"github.com/adrg/xdg"

	"roshambo/internal/files"
	"roshambo/internal/store/legacy"
)

const (
	startFile    = "players.txt"
	rosterFile   = "output.txt"
	databaseFile = "roshambo.db"
	journal      = "-journal" // SQLite's, after the database's name
	partDatabase = ".roshambo.db.part"
	nextRoster   = ".output.txt.new"
)

// Config says which folder to open. All of it may be left out.
type Config struct {
	Dir     string // else $ROSHAMBO_HOME, the working directory if it holds players.txt, or the user's data directory
	Starter []byte // stands in for a missing players.txt, but not in a server's folder
	Now     func() time.Time
	Log     *slog.Logger // gets the host's notices, which otherwise wait for Notices

	// OneLook is for a process that reads once and ends. It can save nothing, and reads a player's
	// large record only when that is asked for, so such a record may be newer than its State.
	OneLook bool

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

	queue   queue
	saving  atomic.Bool // set while this process holds the folder's lock and has read the folder under it
	state   atomic.Pointer[State]
	version atomic.Pointer[version] // that of saved, for those who cannot wait for mu

	mu        sync.Mutex // held for each transaction, and until its state is published
	db        *database  // nil while it is closed
	saved     *saved     // as last read or written
	lastStart *saved     // cached by readStart
	unwritten error      // why the roster file is not current
	serving   bool       // see LockServer

	replaced     context.Context // ends with ErrReplaced
	markReplaced context.CancelCauseFunc

	noticesMu sync.Mutex
	notices   []string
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
	f := &Folder{config: config, disk: config.Disk, queue: queue{turn: make(chan struct{}, 1)}, saved: nothingSaved()}
	f.replaced, f.markReplaced = context.WithCancelCause(context.Background())
	f.state.Store(f.saved.draft())
	f.version.Store(&version{})
	return f
}

// Close closes the database, which any later call opens again.
func (f *Folder) Close() {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.closeDatabase()
}

// Notices returns and clears what saves have had to tell the host, such as that the roster file was edited.
func (f *Folder) Notices() (notices []string) {
	f.noticesMu.Lock()
	defer f.noticesMu.Unlock()
	notices, f.notices = f.notices, nil
	return notices
}

func (f *Folder) tell(notice string) {
	if f.config.Log != nil {
		f.config.Log.Warn("notice", "text", notice)
		return
	}
	f.noticesMu.Lock()
	defer f.noticesMu.Unlock()
	f.notices = append(f.notices, notice)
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

// databasePath is empty if the folder has no database.
func (f *Folder) databasePath() string {
	if path := f.legacy().Unfinished(); path != "" || !f.has(databaseFile) {
		return path
	}
	return f.path(databaseFile)
}

func (f *Folder) makeDir() error {
	if err := f.checkGiven(); err != nil {
		return err
	}
	return os.MkdirAll(f.dir, 0o777)
}

// lock locks the folder. If the saved game, or one of more files, is a link into another folder, it locks that too.
func (f *Folder) lock(more ...string) (unlock func(), err error) {
	if err = f.makeDir(); err == nil {
		unlock, err = files.Lock(files.Dirs(f.dir, append(more, databaseFile, legacy.ProgressFile)...))
	}
	return unlock, files.At("cannot save in "+f.dir, err)
}
