package store

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"roshambo/internal/files"
)

// The roster file is a copy of the database's roster, written after each commit. The commit keeps a
// stamp of the copy before it, so that a file which a kill or a full disk has left behind is not
// taken for somebody's edit.

const (
	maxRoster = 16 << 20 // bytes, as in package roster
	setAdvice = "'roshambo set' changes a player's figures"
)

// rosterCopy is the roster file as it was found.
type rosterCopy struct {
	text    []byte // nil if it is missing, blocked, too large or unreadable
	time    time.Time
	missing bool
	blocked error // something that is no ordinary file has its name
}

func (f *Folder) findRosterFile() rosterCopy {
	info, err := files.Stat(f.path(rosterFile))
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return rosterCopy{missing: true}
	case err != nil:
		return rosterCopy{blocked: err}
	case info.Size() > maxRoster:
		return rosterCopy{}
	}
	text, _ := files.ReadIfThere(f.path(rosterFile), maxRoster+1) // one that cannot be read is kept, as an edit is
	return rosterCopy{text: text, time: info.ModTime()}
}

func (c rosterCopy) isCurrent(s *saved) bool { return c.text != nil && bytes.Equal(c.text, s.text) }

func (c rosterCopy) isEdited(s *saved) bool {
	return !c.missing && c.blocked == nil && !c.isCurrent(s) && c.stamp() != s.replaces
}

// stamp identifies a file. The time tells it from a copy of it that was put back.
func (c rosterCopy) stamp() string {
	return fmt.Sprintf("%x %d", sha256.Sum256(c.text), c.time.UnixNano())
}

// rosterFileNotice explains to a reader, who writes nothing, why the roster file shows other players.
func (f *Folder) rosterFileNotice(s *saved) string {
	switch found := f.findRosterFile(); {
	case found.missing:
		return rosterFile + " is missing, and the next change writes it again; --fresh starts a new game"
	case found.isEdited(s):
		return rosterFile + " has been changed, but the game does not read it; " + setAdvice
	}
	return ""
}

// updateRosterFile makes the roster file current, and tells the host of anything in the way.
// The caller holds the folder's lock and f.mu.
func (f *Folder) updateRosterFile(expected bool) {
	if expected && !f.has(rosterFile) && f.unwritten == nil {
		f.tell(rosterFile + " was missing, and is written again; --fresh starts a new game")
	}
	kept, err := f.writeRosterFile(editedName)
	if kept != "" {
		f.tell(fmt.Sprintf("%s is not read, so its changed text is now in %s; %s", rosterFile, kept, setAdvice))
	}
	if err != nil && (f.unwritten == nil || f.unwritten.Error() != err.Error()) {
		f.tell(fmt.Sprintf("%v; the game is saved all the same", err))
	}
	f.unwritten = err
}

// RosterFileError returns why the last save could not write the roster file, or nil if it could.
func (f *Folder) RosterFileError() error {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.unwritten
}

// editedName returns the first of output.edited.txt, output.edited.2.txt and so on that is free beside a file.
func editedName(path string) string {
	kept := filepath.Join(filepath.Dir(path), "output.edited.txt")
	for number := 2; files.Exists(kept); number++ {
		kept = filepath.Join(filepath.Dir(path), fmt.Sprintf("output.edited.%d.txt", number))
	}
	return kept
}

// writeRosterFile writes the saved roster. It moves a file that the game did not write to the path that keepAs chooses, and returns that.
func (f *Folder) writeRosterFile(keepAs func(path string) string) (kept string, err error) {
	defer func() { err = files.At("cannot write "+f.path(rosterFile), err) }()
	if found := f.findRosterFile(); found.isCurrent(f.saved) || found.blocked != nil {
		return "", found.blocked
	}
	before, _ := os.Stat(f.path(rosterFile))
	for _, name := range []string{startFile, databaseFile} {
		if other, _ := os.Stat(f.path(name)); os.SameFile(before, other) {
			return "", fmt.Errorf("it is a link to %s", name)
		}
	}
	path, err := files.Follow(f.path(rosterFile))
	if err != nil {
		return "", err
	}
	next := filepath.Join(filepath.Dir(path), nextRoster)
	if err := f.disk.WriteNew(next, path, files.Ordinary, bytes.NewReader(f.saved.text)); err != nil {
		return "", err
	}
	if f.findRosterFile().isEdited(f.saved) { // looked at last, since an editor may save at any moment
		to := keepAs(path)
		if err = f.disk.Rename(path, to); err == nil {
			kept = to
		}
	}
	if err == nil {
		err = f.disk.Rename(next, path)
	}
	if err != nil {
		_ = os.Remove(next)
		return kept, err
	}
	return kept, f.disk.SyncDir(filepath.Dir(path))
}
