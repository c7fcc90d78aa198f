package store

import (
	"bytes"
	"cmp"
	"errors"

	"roshambo/internal/files"
	"roshambo/internal/store/legacy"
)

// returnEvent is the line for a player whom an upgrade returns to the roster.
type returnEvent struct{}

func (returnEvent) Kind() Kind { return "restore" }

// begin returns a change that goes on from what is saved. The caller holds f.mu.
func (f *Folder) begin() *Change {
	c := newChange(f.saved.State, f.config.Now)
	c.Roster = c.Roster.Clone()
	if f.saved.start == nil { // a database's history has a line for their going
		for _, id := range f.saved.returned {
			c.logOwn(id, returnEvent{})
		}
	}
	return c
}

// save commits a change, writes the roster file, and publishes the new state. It upgrades a folder
// of an earlier format. The caller holds the folder's lock and f.mu, and has loaded the folder under them.
func (f *Folder) save(c *Change) error {
	last := f.saved
	next, err := last.after(c)
	if err := cmp.Or(err, f.finishMigration()); err != nil {
		return err
	}
	if !bytes.Equal(next.text, last.text) {
		if found := f.findRosterFile(); found.isCurrent(last) { // else it is behind already, or not the game's
			next.replaces = found.stamp()
		}
	}
	if last.start != nil {
		err = f.createDatabase(last, next, c)
	} else {
		err = f.commit(last, next, c)
	}
	if err != nil {
		return err
	}
	f.saved = next
	if err := f.finishMigration(); err != nil { // the next save tries again
		f.tell(err.Error())
	}
	if len(last.returned) > 0 {
		f.tell(legacy.ReturnNotice(last.names(last.returned)))
	}
	f.updateRosterFile(last.start == nil)
	f.publish(next.draft())
	return nil
}

// after returns what the database will hold once a change is written.
func (s *saved) after(c *Change) (*saved, error) {
	var text bytes.Buffer
	err := c.Roster.Write(&text)
	c.source, c.Notices = databaseFile, nil
	return &saved{State: c.State, format: format, text: text.Bytes(), replaces: s.replaces}, err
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
		if db.version != last.version {
			return errors.New("it has changed during the save")
		}
		return cmp.Or(db.write(last, next, c), f.disk.Step("commit"))
	})
}
