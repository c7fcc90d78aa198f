package store

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	sqlite3 "modernc.org/sqlite/lib"

	"roshambo/internal/files"
	"roshambo/internal/store/legacy"
)

var errMoved = errors.New("another program has moved or upgraded the saved game, or left a save half done; try again")

// Backup writes a copy of the league to a new file, while any program plays on.
func (f *Folder) Backup(path string) error {
	if files.Exists(path) {
		return files.Errorf("%s exists, and is left as it is", path)
	}
	if f.usesName(path) {
		return files.Errorf("%s is a file of the game folder; choose another name", path)
	}
	part := fmt.Sprintf("%s.%d.part", path, os.Getpid())
	defer os.Remove(part)
	err := f.copyTo(part)
	if err == nil && os.Link(part, path) != nil { // a link cannot overwrite a file, but some file systems have no links
		err = errors.New("it exists, and is left as it is")
		if !files.Exists(path) {
			err = f.disk.Rename(part, path)
		}
	}
	if err == nil {
		err = f.disk.SyncDir(filepath.Dir(path))
	}
	return explain("cannot write "+path, err)
}

// usesName reports whether the folder would take a file at path for one of its own.
func (f *Folder) usesName(path string) bool {
	here, _ := os.Stat(f.dir) // SameFile is false for a missing folder
	there, _ := os.Stat(filepath.Dir(path))
	own := []string{databaseFile, databaseFile + journal, rosterFile, startFile, legacy.ProgressFile, legacy.HistoryFile}
	return os.SameFile(here, there) && slices.Contains(own, filepath.Base(path))
}

// copyTo builds a database of all that the folder shows. It takes no lock, and
// so fails if a migration or a fresh start has moved what it was reading.
func (f *Folder) copyTo(path string) error {
	source, oldFiles := f.databasePath(), f.legacy().Files()
	before, _ := files.Stat(source) // nil if there is no database
	f.mu.Lock()
	err := f.load()
	found := f.saved
	f.mu.Unlock()
	if err != nil {
		return err
	}
	err = f.build(path, "", cmp.Or(found.format, format), func(db *database) error {
		if found.start == nil {
			return db.copyFrom(source)
		}
		c := newChange(found.State, f.config.Now)
		next, err := found.after(c)
		if err != nil {
			return err
		}
		return f.fill(db, found, next, c)
	})
	after, _ := os.Stat(source)
	switch code := resultCode(err); {
	case source != f.databasePath(), source != "" && !os.SameFile(before, after), !slices.Equal(oldFiles, f.legacy().Files()), code == sqlite3.SQLITE_READONLY:
		return errMoved
	case code == sqlite3.SQLITE_CORRUPT, code == sqlite3.SQLITE_BUSY: // the new file can be neither
		return explain(source, err)
	}
	return err
}

// copyFrom copies a database of the same format. SQLite's own backup either blocks saves or restarts after each
// one. So this copies the history a page at a time, and then its last lines and the other tables in one transaction.
func (db *database) copyFrom(path string) error {
	const copyLines = `INSERT INTO main.history SELECT * FROM source.history WHERE id > (SELECT coalesce(max(id), 0) FROM main.history) LIMIT ?`
	var (
		table        string
		tables       []string
		sourceFormat int
	)
	for range db.rows(`SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('league', 'history')`, nil, &table) {
		tables = append(tables, table)
	}
	db.withoutIndexes(func() {
		// Read-only, or after a fresh start SQLite would roll the next database's journal back into this one.
		db.exec(`ATTACH ? AS source`, uri(path, "ro"))
		for copied := pageLength; copied == pageLength && db.err == nil; {
			db.exec(copyLines, pageLength)
			_ = db.row(`SELECT changes()`, nil, &copied)
		}
		db.exec(`BEGIN`)
		db.exec(copyLines, -1)
		if _ = db.row(`PRAGMA source.user_version`, nil, &sourceFormat); db.err == nil && sourceFormat != db.format {
			db.err = errMoved
		}
		for _, table := range tables {
			db.exec(fmt.Sprintf(`INSERT INTO main.%s SELECT * FROM source.%[1]s`, table))
		}
		db.exec(`UPDATE main.league SET revision = (SELECT revision FROM source.league)`)
		db.exec(`COMMIT; DETACH source`)
	}, func(int, int) {})
	return db.err
}
