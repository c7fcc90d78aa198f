package store

import (
	"bytes"
	"fmt"
	"slices"
)

// savedFiles ends with the roster: while that is in place, a fresh start that
// was cut short has visibly not happened and can be asked for again.
var savedFiles = []string{historyFile, progressFile, rosterFile}

// Fresh moves the saved files to numbered backups, so that the game starts
// again from players.txt, and returns the backups' paths.
func (f *Folder) Fresh() (backups []string, err error) {
	if _, err := f.readRoster(f.path(startFile), new(bytes.Buffer), nil); err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(savedFiles, func(name string) bool { return exists(f.path(name)) }) {
		return nil, nil
	}
	unlock, err := f.lock()
	if err != nil {
		return nil, err
	}
	defer unlock()

	number := 1
	backup := func(name string) string { return f.path(fmt.Sprintf("%s.%d.bak", name, number)) }
	for slices.ContainsFunc(savedFiles, func(name string) bool { return exists(backup(name)) }) {
		number++
	}
	for _, name := range savedFiles {
		if !exists(f.path(name)) {
			continue
		}
		if err := retry(f.disk.inUse, func() error { return f.disk.rename(f.path(name), backup(name)) }); err != nil {
			return backups, fault("cannot move %s to %s: %w", f.path(name), backup(name), cause(err))
		}
		backups = append(backups, backup(name))
	}
	return backups, f.disk.syncDir(f.dir)
}
