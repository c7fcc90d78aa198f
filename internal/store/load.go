package store

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"roshambo/internal/files"
	"roshambo/roster"
)

// Load reads the folder. It returns the same state until something has changed.
func (f *Folder) Load() (*State, error) {
	if f.saving.Load() { // this process holds the lock, so the state in memory is current
		return f.Latest(), nil
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if err := f.load(); err != nil {
		return nil, err
	}
	return f.Latest(), nil
}

// Latest returns the state that was last read or saved. It never waits.
func (f *Folder) Latest() *State { return f.state.Load() }

// load brings f.saved up to date, and publishes its state if that is new. The caller holds f.mu.
func (f *Folder) load() error {
	if f.inMemory {
		return nil
	}
	var next *saved
	err := f.read(func(db *database) (err error) {
		f.lastStart = nil
		next, err = db.read(f.saved, f.laterReader())
		if err == nil && next != f.saved {
			next.Notices = append(f.newerStart(databaseFile), f.legacy().Unread()...)
		}
		return err
	}, func(start *saved) { next = start })
	last := f.Latest()
	switch {
	case err != nil && (last.Err == nil || last.Err.Error() != err.Error()):
		broken := last.draft()
		broken.Err = err
		f.publish(broken)
	case err == nil && (next != f.saved || last.Err != nil):
		f.saved = next
		f.publish(next.draft())
	}
	return err
}

// recordReader reads the JSON of one record.
type recordReader func(id roster.ID, name string) (string, error)

// laterReader is nil unless large records are left in the database.
func (f *Folder) laterReader() recordReader {
	if !f.config.OneLook {
		return nil
	}
	return func(id roster.ID, name string) (data string, err error) {
		err = f.view(func(db *database) error {
			return db.row(`SELECT coalesce(max(data), '{}') FROM records WHERE player = ? AND name = ?`, args{id, name}, &data)
		}, func(*saved) { data = "{}" }) // it has gone since
		return data, err
	}
}

func (f *Folder) publish(next *State) {
	f.version.Store(new(f.saved.version))
	close(f.state.Swap(next).replaced)
}

// read runs inDatabase in a transaction or, in a folder with no database, hands atStart what the
// folder starts from. It takes no lock of the folder, so it reads again if another process has
// made or moved the database meanwhile. The caller holds f.mu.
func (f *Folder) read(inDatabase func(*database) error, atStart func(*saved)) error {
	for {
		var (
			path  = f.databasePath()
			start *saved
			err   = f.disk.Step("read")
		)
		switch {
		case err != nil:
		case path == "":
			start, err = f.readStart()
		default:
			if err = f.transact(path, "BEGIN", inDatabase); err == nil {
				return nil
			}
		}
		if path != f.databasePath() {
			continue
		}
		if err == nil {
			atStart(start)
		}
		return err
	}
}

// view is read for a caller who does not hold f.mu. In a scratch folder it runs neither function.
func (f *Folder) view(inDatabase func(*database) error, atStart func(*saved)) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.inMemory {
		return nil
	}
	return f.read(inDatabase, atStart)
}

// LoadRoster reads only the roster, which is quicker than Load. If the database cannot be opened it
// reads the roster file instead. The notices tell of anything odd.
func (f *Folder) LoadRoster() (players *roster.Roster, notices []string, err error) {
	found := &saved{State: f.Latest().draft()}
	err = f.view(func(db *database) error {
		found.Notices = f.newerStart(databaseFile)
		err := db.readRoster(found, 0)
		if notice := f.rosterFileNotice(found); notice != "" { // within the transaction, so that no save can overtake it
			found.Notices = append(found.Notices, notice)
		}
		return err
	}, func(start *saved) { found = start })
	if err == nil {
		return found.Roster, found.Notices, nil
	}
	players, errFile := files.Read(f.path(rosterFile), func(r io.Reader) (*roster.Roster, error) {
		players, _, err := roster.Read(r)
		return players, err
	})
	switch {
	case errFile != nil:
		return nil, nil, err
	case !errors.Is(err, fs.ErrPermission): // which is usual in another user's folder
		notices = []string{err.Error(), "these players are read from " + rosterFile}
	}
	return players, notices, nil
}

// newerStart warns a host who has changed the starting roster, and expects the game to load that.
func (f *Folder) newerStart(loaded string) []string {
	start, errStart := os.Stat(f.path(startFile))
	if file, err := os.Stat(f.path(loaded)); err != nil || errStart != nil || !start.ModTime().After(file.ModTime()) {
		return nil
	}
	return []string{fmt.Sprintf("loaded %s, although %s is newer; --fresh starts again from %[2]s", loaded, startFile)}
}
