package store

import (
	"cmp"
	"slices"

	"roshambo/internal/files"
)

// begin returns a change that goes on from the latest reading. The caller holds f.mu.
func (f *Folder) begin() *Change {
	c := newChange(f.reading.change.State, f.config.Now)
	c.Roster, c.history = c.Roster.Clone(), slices.Clone(f.reading.change.history)
	return c
}

// save commits a change and publishes its state. With keepFile it does not rewrite a roster
// file that is there. A notice means that the change is saved, but the file does not show it yet.
// The caller holds the folder's lock and f.mu, and has loaded the folder under them.
func (f *Folder) save(c *Change, keepFile bool) (notice, err error) {
	found := f.reading
	if err := cmp.Or(f.finishMigration(), f.finishRename()); err != nil {
		return nil, err
	}
	text, err := formatRoster(c.Roster)
	if err != nil {
		return nil, err
	}
	next, file := *found.saved, f.reading.file
	next.State, next.old, c.source = c.State, nil, databaseFile
	rewrite := !sameFile(text.data, file.data) && (!keepFile || file.data == nil)
	if rewrite || !sameFile(text.data, next.roster.data) {
		next.roster, next.replaces = text, hash(file.data)
	}
	if rewrite {
		if err := f.writeNextRoster(text.data); err != nil {
			return nil, err
		}
	}
	if found.saved.old != nil {
		err = f.createDatabase(&next, c)
	} else {
		err = f.commit(found.saved, &next, c)
	}
	if err != nil {
		return nil, err
	}
	for _, text := range c.Notices {
		f.config.Log.Warn("notice", "text", text)
	}
	notice = f.finishMigration()
	if rewrite {
		notice, file = cmp.Or(notice, f.renameRoster(next.replaces)), text
	}
	f.reading = reading{saved: &next, file: file, change: newChange(c.State, f.config.Now)}
	f.reading.change.Notices = nil
	if !keepFile { // a command has shown them already; the watcher has not
		c.Notices = nil
	}
	f.publish(c.draft())
	return notice, nil
}

// finishRename renames the roster file that a killed save left, before the next save overwrites it.
func (f *Folder) finishRename() error {
	if !f.reading.outdated {
		return nil
	}
	if err := f.renameRoster(f.reading.saved.replaces); err != nil {
		return err
	}
	f.reading.file, f.reading.outdated = f.reading.saved.roster, false
	return nil
}

// commit creates SQLite's journal file itself, to give it the database's owner and mode in a shared folder.
func (f *Folder) commit(last, next *saved, c *Change) error {
	path, err := files.Follow(f.path(databaseFile))
	if err == nil && !files.Exists(path+journal) {
		err = f.disk.WriteNew(path+journal, path, files.Private, nil)
	}
	if err != nil {
		return files.At("cannot save "+f.path(databaseFile), err)
	}
	// PERSIST keeps the journal file, so a save need not create and sync a new one. A write-ahead
	// log would be quicker still, but works neither in a read-only folder nor over a network.
	return f.transact(path, "PRAGMA journal_mode = PERSIST; PRAGMA journal_size_limit = 2097152; BEGIN IMMEDIATE", func(db *database) error {
		db.upgrade()
		return cmp.Or(db.write(last, next, c), f.disk.Step("commit"))
	})
}
