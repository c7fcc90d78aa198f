package store

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"

	sqlite3 "modernc.org/sqlite/lib"

	"roshambo/internal/files"
)

var errNoBackup = errors.New("it is cut short, damaged or no backup of roshambo, so nothing is restored")

// Restore puts a backup in place of the database. It returns the paths of the numbered files in
// which it has kept what was there. If it refuses the backup, the folder is as it was.
func (f *Folder) Restore(backup string) (kept []string, err error) {
	backupFormat, err := checkBackup(backup)
	if err != nil {
		return nil, err
	}
	release, err := f.excludeServers()
	if err != nil {
		return nil, err
	}
	defer release()
	path, err := files.Follow(f.path(databaseFile))
	if err != nil {
		return nil, files.At(f.path(databaseFile), err)
	}
	// The copy gets an origin of its own, and is made before the lock so that open games can go on saving.
	part := filepath.Join(filepath.Dir(path), ".roshambo.db.restored")
	defer os.Remove(part) // unless it has been renamed
	if err := f.build(part, path, backupFormat, func(db *database) error { return db.copyFrom(backup) }); err != nil {
		return nil, refusal("cannot restore "+backup, err)
	}
	err = f.replacing(func() (err error) {
		suffix := files.BackupSuffix(path, f.path(rosterFile))
		if files.Exists(path) {
			if os.Link(path, path+suffix) != nil { // with a link, no kill leaves the folder without a database
				err = f.disk.Rename(path, path+suffix)
			}
			kept = []string{path + suffix}
		}
		if err == nil {
			err = f.disk.Rename(part, path)
		}
		if err == nil {
			err = cmp.Or(f.disk.SyncDir(filepath.Dir(path)), f.load())
		}
		if err != nil {
			return files.At("cannot restore "+backup, err)
		}
		// A roster file that cannot be written is reported by the save.
		if old, _ := f.writeRosterFile(func(path string) string { return path + files.BackupSuffix(path) }); old != "" {
			kept = append(kept, old)
		}
		return f.save(f.begin()) // which upgrades an earlier release's backup
	})
	return kept, err
}

// checkBackup reads all of a backup, and returns its format.
func checkBackup(path string) (format int, err error) {
	db, err := connect(path, "ro")
	if err != nil {
		return 0, files.At(path, err)
	}
	defer db.close()
	var verdict string
	db.exec("BEGIN")
	if err = db.check(path); err == nil {
		err = db.row(`PRAGMA quick_check(1)`, nil, &verdict)
	}
	if err == nil {
		_, err = db.read(nothingSaved(), nil)
	}
	if err == nil && verdict != "ok" {
		err = errDamaged
	}
	return db.format, refusal(path, err)
}

// refusal is explain for a backup. SQLITE_READONLY means that a journal beside it has a save to take back.
func refusal(where string, err error) error {
	if errors.Is(explain(where, err), errDamaged) || resultCode(err) == sqlite3.SQLITE_READONLY {
		err = errNoBackup
	}
	return explain(where, err)
}
