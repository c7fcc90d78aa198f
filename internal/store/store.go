// Package store keeps the game folder. It is the only code that writes files,
// and it knows no game.
package store

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/adrg/xdg"

	"roshambo/roster"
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
	dir     string
	starter []byte
	disk    disk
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
	return &Folder{dir: dir, starter: starter, disk: realDisk}, nil
}

// Load reads the current roster. The notices tell of anything odd about it.
func (f *Folder) Load() (players *roster.Roster, notices []string, err error) {
	path := f.path(rosterFile)
	if !exists(path) {
		path = f.path(startFile)
	} else if newer(f.path(startFile), path) {
		notices = append(notices, fmt.Sprintf(
			"loaded %s, although %s is newer; --fresh starts again from %[2]s", rosterFile, startFile))
	}
	players, warnings, err := f.readRoster(path)
	for _, warning := range warnings {
		notices = append(notices, fmt.Sprintf("%s: %s", path, warning))
	}
	return players, notices, err
}

func (f *Folder) readRoster(path string) (players *roster.Roster, warnings []roster.Warning, err error) {
	if !exists(path) {
		return roster.Read(bytes.NewReader(f.starter))
	}
	players, err = ReadFile(path, func(r io.Reader) (players *roster.Roster, err error) {
		players, warnings, err = roster.Read(r)
		return players, err
	})
	return players, warnings, err
}

// ReadFile hands an ordinary file to parse, and puts its path before any error.
func ReadFile[T any](path string, parse func(io.Reader) (T, error)) (parsed T, err error) {
	file, err := openRegular(path, os.O_RDONLY)
	if err == nil {
		defer file.Close()
		parsed, err = parse(file)
	}
	if err != nil {
		err = fmt.Errorf("%s: %w", path, cause(err))
	}
	return parsed, err
}

// openRegular looks before it opens, since opening a named pipe would hang.
func openRegular(path string, flag int) (*os.File, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, errors.New("not an ordinary file")
	}
	return os.OpenFile(path, flag, 0o666)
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

// cause drops the system call and the path from an error of package os.
func cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return linkErr.Err
	}
	return err
}
