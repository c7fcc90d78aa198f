// Package legacy holds all that knows the formats of earlier releases. Formats 1 and 2 are the
// files progress.json and history.jsonl. Format 3 is a database in which players can be set aside.
//
// The store reads such a folder as it will be after its upgrade, which the first save performs.
package legacy

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"roshambo/internal/files"
)

// The files of formats 1 and 2, beside the roster file.
const (
	ProgressFile = "progress.json"
	HistoryFile  = "history.jsonl"
)

const (
	databaseFile = "roshambo.db"
	newDatabase  = ".roshambo.db.new"

	// marker is the progress file of a folder that has been migrated. Releases 1 and 2 refuse to save over it.
	marker = `{"version":3,"moved_to":"` + databaseFile + `"}` + "\n"
)

// Folder is a game folder that may hold files of format 1 or 2. The store builds a database beside
// them, and the migration then takes these steps:
//
//  1. The database is renamed to newDatabase.
//  2. progress.json is copied to a backup, and replaced by the marker.
//     From here on the database counts, under either name.
//  3. history.jsonl becomes a backup, and an empty folder takes its name so that no release starts another.
//  4. The database gets its name.
type Folder struct {
	Dir  string
	Disk files.Disk
}

func (f Folder) path(name string) string { return filepath.Join(f.Dir, name) }

// Unfinished returns the database's path while the migration is between its steps 2 and 4, and otherwise nothing.
func (f Folder) Unfinished() string {
	if path := f.path(newDatabase); files.Exists(path) && f.Migrated() && !files.Exists(f.path(databaseFile)) {
		return path
	}
	return ""
}

// Migrated reports whether the folder has been given a database, which may have gone since.
func (f Folder) Migrated() bool {
	data, _ := files.ReadIfThere(f.path(ProgressFile), int64(len(marker))+1) // one that cannot be read is no marker
	return string(data) == marker
}

// Files returns the names of those that hold progress or a history.
func (f Folder) Files() (names []string) {
	if info, err := os.Stat(f.path(HistoryFile)); files.Exists(f.path(HistoryFile)) && (err != nil || !info.IsDir()) {
		names = append(names, HistoryFile)
	}
	if files.Exists(f.path(ProgressFile)) && !f.Migrated() {
		names = append(names, ProgressFile)
	}
	return names
}

func (f Folder) has(name string) bool { return slices.Contains(f.Files(), name) }

// Unread returns a notice for each old file that has appeared beside a database.
func (f Folder) Unread() (notices []string) {
	for _, name := range f.Files() {
		if files.Exists(f.path(databaseFile)) {
			notices = append(notices, fmt.Sprintf("%s is not read, since the game is saved in %s", name, databaseFile))
		}
	}
	return notices
}

// Adopt takes steps 1 and 2 with a database that has been built. After an error the folder is as it was.
func (f Folder) Adopt(built string) error {
	err := f.Disk.Rename(built, f.path(newDatabase))
	if err == nil {
		err = f.Disk.SyncDir(f.Dir)
	}
	if err == nil && !f.Migrated() {
		err = f.writeMarker()
	}
	if err == nil || f.Unfinished() != "" {
		return nil
	}
	_ = os.Remove(f.path(newDatabase)) // it may not be there
	return err
}

func (f Folder) writeMarker() error {
	path := f.path(ProgressFile)
	backup := path + files.BackupSuffix(path, f.path(HistoryFile))
	var err error
	if files.Exists(path) {
		err = f.copyPrivately(path, backup)
	}
	if err == nil {
		err = f.Disk.Replace(path, files.Ordinary, strings.NewReader(marker))
	}
	if err != nil && !f.Migrated() {
		_ = os.Remove(backup)
	}
	return err
}

func (f Folder) copyPrivately(path, to string) error {
	_, err := files.Read(path, func(r io.Reader) (struct{}, error) { return struct{}{}, f.Disk.Replace(to, files.Private, r) })
	return err
}

// Finish takes steps 3 and 4. The database must be Unfinished, and closed.
func (f Folder) Finish() error {
	err := f.retireHistory()
	if err == nil {
		err = f.Disk.Rename(f.path(newDatabase), f.path(databaseFile))
	}
	if err == nil {
		err = f.Disk.SyncDir(f.Dir)
	}
	return files.At("cannot finish "+f.path(databaseFile), err)
}

func (f Folder) retireHistory() error {
	path := f.path(HistoryFile)
	if backup := path + files.BackupSuffix(path); f.has(HistoryFile) {
		target, err := files.Follow(path)
		if err == nil && os.Chmod(target, files.Private) == nil {
			err = f.Disk.Rename(path, backup)
		} else if err = f.copyPrivately(path, backup); err == nil { // it is another user's
			err = os.Remove(path)
		}
		if err != nil {
			return err
		}
	}
	if err := os.Mkdir(path, 0o755); !errors.Is(err, fs.ErrExist) {
		return err
	}
	return nil
}
