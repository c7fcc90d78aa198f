package store

import (
	"fmt"
	"slices"

	"roshambo/internal/files"
	"roshambo/roster"
)

// Fresh moves the saved files to numbered backups, so that the game starts again from players.txt,
// and returns the backups' paths. It refuses while another process serves the folder.
func (f *Folder) Fresh() (backups []string, err error) {
	path, text, err := f.startingRoster(startFile)
	if err == nil {
		_, _, err = new(roster.Roster).Reread(text)
		err = files.At(path, err)
	}
	if err != nil || len(f.savedFiles()) == 0 && f.databasePath() == "" {
		return nil, err
	}
	if !f.isServing() {
		release, err := f.excludeServers()
		if err != nil {
			return nil, err
		}
		defer release()
	}
	err = f.replacing(func() error {
		paths := f.savedFiles()
		suffix := files.BackupSuffix(append(paths, f.path(databaseFile), f.path(rosterFile))...)
		for _, path := range paths {
			if err := f.disk.Rename(path, path+suffix); err != nil {
				return files.At(fmt.Sprintf("cannot move %s to %s", path, path+suffix), err)
			}
			backups = slices.Insert(backups, 0, path+suffix)
		}
		return f.disk.SyncDir(f.dir)
	})
	return backups, err
}

// savedFiles ends with the database: while that is in place, a fresh start that
// was cut short has cost nothing and can be asked for again.
func (f *Folder) savedFiles() (paths []string) {
	for _, name := range append(f.legacy().Files(), rosterFile, databaseFile) {
		if f.has(name) {
			paths = append(paths, f.path(name))
		}
	}
	return paths
}

// replacing runs move under the folder's lock and f.mu, with the database whole and closed.
func (f *Folder) replacing(move func() error) error {
	unlock, err := f.lock()
	if err != nil {
		return err
	}
	defer unlock()
	f.mu.Lock()
	defer f.mu.Unlock()
	_ = f.load() // rolls back a save that was killed; a damaged database is moved as it is
	if err := f.finishMigration(); err != nil {
		return err
	}
	f.closeDatabase()
	f.saved = nothingSaved()
	return move()
}
