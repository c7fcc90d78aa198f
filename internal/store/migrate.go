package store

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"roshambo/internal/files"
	"roshambo/internal/store/legacy"
	"roshambo/roster"
)

// A folder with no database is read from the files of formats 1 and 2, if it has any.
// Its first save builds the database beside them, and then takes these steps:
//
//  1. The database is renamed to wholeDatabase.
//  2. progress.json is copied to a backup, and replaced by a marker that earlier releases refuse.
//     From here on the database counts, under either name.
//  3. history.jsonl becomes a backup, and an empty folder takes its name so that they start no other.
//  4. The database gets its name.
const (
	progressFile  = "progress.json"
	historyFile   = "history.jsonl"
	partDatabase  = ".roshambo.db.part"
	wholeDatabase = ".roshambo.db.new"
)

// databasePath is empty if the folder has no database.
func (f *Folder) databasePath() string {
	if path := f.path(wholeDatabase); files.Exists(path) && f.hasMarker() && !f.has(databaseFile) {
		return path
	}
	if path := f.path(databaseFile); files.Exists(path) {
		return path
	}
	return ""
}

func (f *Folder) hasMarker() bool {
	data, _ := files.ReadIfThere(f.path(progressFile), int64(len(legacy.Marker))+1) // one that cannot be read is no marker
	return string(data) == legacy.Marker
}

// oldFiles returns the names of those that hold progress or a history of an earlier format.
func (f *Folder) oldFiles() (names []string) {
	if info, err := os.Stat(f.path(historyFile)); f.has(historyFile) && (err != nil || !info.IsDir()) {
		names = append(names, historyFile)
	}
	if f.has(progressFile) && !f.hasMarker() {
		names = append(names, progressFile)
	}
	return names
}

// unreadNotices tells of files of an earlier format that have appeared beside a database.
func (f *Folder) unreadNotices() (notices []string) {
	for _, name := range f.oldFiles() {
		if f.has(databaseFile) {
			notices = append(notices, fmt.Sprintf("%s is not read, since the game is saved in %s", name, databaseFile))
		}
	}
	return notices
}

// ToMigrate returns how many bytes of an earlier format the folder's next save has to bring in.
func (f *Folder) ToMigrate() (size int64) {
	for _, name := range f.oldFiles() {
		if info, err := os.Stat(f.path(name)); err == nil && f.databasePath() == "" {
			size += info.Size()
		}
	}
	return size
}

// createDatabase saves the first change to a folder, together with all that the folder held. After an error it is as it was.
func (f *Folder) createDatabase(next *saved, c *Change) error {
	old, part, whole := f.reading.saved.old, f.path(partDatabase), f.path(wholeDatabase)
	defer func() {
		if _, roster, _ := f.rosterPaths(); f.databasePath() == "" {
			_ = errors.Join(os.Remove(part), os.Remove(whole), os.Remove(roster)) // most are not there
		}
	}()
	if f.config.Check != nil {
		if err := f.config.Check(old.state); err != nil {
			return fmt.Errorf("%w; nothing can be saved until that is mended", err)
		}
	}
	if err := f.build(part, func(db *database) error { return f.fill(db, old, next, c) }); err != nil {
		return explain("cannot save "+f.path(databaseFile), err)
	}
	_ = os.Remove(f.path(databaseFile + journal))             // of a database that has gone; SQLite would roll it back into this one
	if f.reading.file.data == nil && len(f.oldFiles()) == 0 { // no earlier release has saved here
		whole = f.path(databaseFile)
	}
	err := f.disk.Rename(part, whole)
	if err == nil {
		err = f.disk.SyncDir(f.dir)
	}
	if err == nil && whole != f.path(databaseFile) && !f.hasMarker() {
		err = f.writeMarker()
	}
	if err != nil && f.databasePath() == "" {
		return files.At("cannot save "+f.path(databaseFile), err)
	}
	return nil
}

// fill writes all that an old folder holds, and then a change, to an empty database.
func (f *Folder) fill(db *database, old *oldFolder, next *saved, c *Change) (err error) {
	const linesShare = 60 // percent of the time, before the indexes
	progress := func(percent int) {
		if f.config.Progress != nil {
			f.config.Progress(percent)
		}
	}
	db.exec("BEGIN")
	for id, player := range old.players {
		for name := range player.Lists {
			db.exec(`INSERT INTO lists VALUES (?, ?, ?)`, id, name, old.list(roster.ID(id), List(name))+"\n")
		}
	}
	if slices.Contains(f.oldFiles(), historyFile) {
		db.withoutIndexes(
			func() { err = old.copyHistory(db, func(percent int) { progress(percent * linesShare / 100) }) },
			func(done, of int) { progress(linesShare + (100-linesShare)*done/of) })
	}
	err = cmp.Or(err, db.write(nothingSaved(), next, c))
	db.exec("COMMIT")
	return err
}

// copyHistory parses lines on one core while it writes them on another.
func (o *oldFolder) copyHistory(db *database, progress func(percent int)) (err error) {
	type page struct {
		lines   []Line
		percent int
	}
	pages, failed := make(chan page, 4), make(chan struct{})
	go func() {
		defer close(pages)
		var next page
		send := func() bool {
			select {
			case pages <- next:
				next.lines = make([]Line, 0, pageLength)
				return true
			case <-failed:
				return false
			}
		}
		err = o.readHistory(Query{}, func(line Line, percent int) bool {
			next = page{append(next.lines, line), percent}
			return len(next.lines) < pageLength || send()
		})
		send()
	}()
	for p := range pages {
		if db.addLines(p.lines); db.err != nil {
			close(failed)
			for range pages { // waits for the reader to end
			}
		}
		progress(p.percent)
	}
	return err
}

func (f *Folder) writeMarker() error {
	path, backup := f.path(progressFile), f.path(progressFile+f.backupSuffix(progressFile, historyFile))
	var err error
	if files.Exists(path) {
		err = f.copyPrivately(path, backup)
	}
	if err == nil {
		err = f.disk.Replace(path, files.Ordinary, strings.NewReader(legacy.Marker))
	}
	if err != nil && !f.hasMarker() {
		_ = os.Remove(backup)
	}
	return err
}

func (f *Folder) copyPrivately(path, to string) error {
	_, err := files.Read(path, func(r io.Reader) (struct{}, error) { return struct{}{}, f.disk.Replace(to, files.Private, r) })
	return err
}

// finishMigration takes the steps after the marker, if there are any left.
func (f *Folder) finishMigration() error {
	if f.databasePath() != f.path(wholeDatabase) {
		return nil
	}
	f.closeDatabase()
	err := f.retireHistory()
	if err == nil {
		err = f.disk.Rename(f.path(wholeDatabase), f.path(databaseFile))
	}
	if err == nil {
		err = f.disk.SyncDir(f.dir)
	}
	return files.At("cannot finish "+f.path(databaseFile), err)
}

func (f *Folder) retireHistory() error {
	path, backup := f.path(historyFile), f.path(historyFile+f.backupSuffix(historyFile))
	if slices.Contains(f.oldFiles(), historyFile) {
		target, err := files.Follow(path)
		if err == nil && os.Chmod(target, files.Private) == nil {
			err = f.disk.Rename(path, backup)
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
