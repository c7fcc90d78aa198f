// Package store keeps the game folder. It is the only code that writes files,
// and it knows no game.
package store

import (
	"bytes"
	"errors"
	"fmt"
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
	switch home := os.Getenv("ROSHAMBO_HOME"); {
	case dir != "":
		info, err := os.Stat(dir)
		if err != nil {
			return nil, fmt.Errorf("game folder %s: %w", dir, cause(err))
		}
		if !info.IsDir() {
			return nil, fmt.Errorf("game folder %s: not a directory", dir)
		}
	case home != "":
		dir = home
	case exists(startFile):
		dir = "."
	default:
		dir = filepath.Join(xdg.DataHome, "roshambo")
	}
	return newFolder(dir, starter), nil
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

// resolve follows a link to the file that a save must replace.
func resolve(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}
