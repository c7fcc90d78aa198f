// Package store keeps the game folder. It is the only code that writes files,
// and it knows no game.
package store

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"

	"github.com/adrg/xdg"
)

const (
	startFile    = "players.txt"
	rosterFile   = "output.txt"
	progressFile = "progress.json"
	historyFile  = "history.jsonl"
	lockFile     = ".roshambo.lock"
	tempFile     = ".roshambo.tmp"
)

// Folder is a game folder. Any number of them, in any number of processes,
// may share one directory.
type Folder struct {
	dir      string
	given    bool // by --dir, and so never made
	starter  []byte
	disk     disk
	inMemory bool

	queue  queue
	saving atomic.Bool // with the lock held, and the latest state read under it

	mu     sync.Mutex // held from reading the files to publishing their state
	state  atomic.Pointer[State]
	buffer bytes.Buffer // for reading, so that a file which is as it was costs no memory
}

func newFolder(dir string, starter []byte) *Folder {
	f := &Folder{dir: dir, starter: starter, disk: realDisk, queue: queue{turn: make(chan struct{}, 1)}}
	f.state.Store(emptyState())
	return f
}

// Open finds the game folder: dir if it is given, else $ROSHAMBO_HOME, else
// the working directory if it holds players.txt, else the user's data
// directory. It writes nothing. The starter stands in for a missing players.txt.
func Open(dir string, starter []byte) (*Folder, error) {
	f := newFolder(dir, starter)
	switch home := os.Getenv("ROSHAMBO_HOME"); {
	case dir != "":
		f.given = true
	case home != "":
		f.dir = home
	case exists(startFile):
		f.dir = "."
	default:
		f.dir = filepath.Join(xdg.DataHome, "roshambo")
	}
	if err := f.checkGiven(); err != nil {
		return nil, err
	}
	return f, nil
}

// checkGiven keeps a typo, or a folder that has been moved, from starting a second roster.
func (f *Folder) checkGiven() error {
	if !f.given {
		return nil
	}
	info, err := os.Stat(f.dir)
	if err != nil {
		return fault("game folder %s: %w", f.dir, cause(err))
	}
	if !info.IsDir() {
		return fault("game folder %s: not a directory", f.dir)
	}
	return nil
}

// Scratch returns a folder that starts empty and saves to memory alone. It has
// the extra files of f, but not its history.
func (f *Folder) Scratch() *Folder {
	scratch := newFolder(f.dir, nil)
	scratch.inMemory = true
	return scratch
}

func (f *Folder) path(name string) string { return filepath.Join(f.dir, name) }

// exists counts a broken link or a forbidden file as there, so that what
// cannot be read is reported instead of being passed over.
func exists(path string) bool {
	_, err := os.Lstat(path)
	return !errors.Is(err, fs.ErrNotExist)
}

func newer(path, than string) bool {
	a, errA := os.Stat(path)
	b, errB := os.Stat(than)
	return errA == nil && errB == nil && a.ModTime().After(b.ModTime())
}
