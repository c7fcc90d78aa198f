package store

import (
	"cmp"
	"os"
	"slices"
	"time"

	"roshambo/internal/files"
	"roshambo/roster"
)

// reading is the folder as it was last read. Reading never writes, so an edit to
// the roster file is kept in memory, as a change, until the next save.
type reading struct {
	saved    *saved
	file     *rosterText // the roster file; with no data if it is missing
	outdated bool        // a save was killed before it could rename the new roster file into place
	change   *Change     // from what is saved to what the file says
}

// differs reports whether the file says something else than the database.
func (r reading) differs() bool {
	return r.file.data == nil || !slices.Equal(r.change.Roster.Players(), r.saved.Roster.Players())
}

const missingNotice = rosterFile + " was missing, so the roster is taken from " + databaseFile + "; --fresh starts a new game"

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

// LoadRoster reads only the roster, which needs no database unless the file is missing or a save was
// cut short. The notices tell of anything odd about it.
func (f *Folder) LoadRoster() (players *roster.Roster, notices []string, err error) {
	_, next, _ := f.rosterPaths()
	if missing := !f.has(rosterFile); f.inMemory || f.databasePath() != "" && (missing || files.Exists(next)) {
		if state, err := f.Load(); err == nil {
			return state.Roster, state.Notices, nil
		} else if missing {
			return nil, nil, err
		}
	}
	path, data, err := f.startingRoster(rosterFile, startFile)
	if err != nil {
		return nil, nil, err
	}
	text, err := parseRoster(data, f.Latest().Roster)
	return text.players, f.rosterNotices(path, text), files.At(path, err)
}

// load brings f.reading up to date, and publishes its state if that is new. The caller holds f.mu.
func (f *Folder) load() error {
	if f.inMemory {
		return nil
	}
	path := f.databasePath()
	next, err := f.read(path)
	if path != f.databasePath() || err == nil && f.awaitEditor(next) {
		next, err = f.read(f.databasePath())
	}
	last := f.Latest()
	switch {
	case err != nil && (last.Err == nil || last.Err.Error() != err.Error()):
		broken := last.draft()
		broken.Err = err
		f.publish(broken)
	case err == nil && (next.change != f.reading.change || last.Err != nil):
		f.reading = next
		f.publish(next.change.draft())
	}
	return err
}

func (f *Folder) read(databasePath string) (next reading, err error) {
	if databasePath == "" {
		return f.readWithoutDatabase()
	}
	var (
		last    = f.reading
		path    = f.path(rosterFile)
		data    []byte
		fileErr error
	)
	err = f.transact(databasePath, "BEGIN", func(db *database) (err error) {
		if next.saved, err = db.read(last.saved); err == nil {
			data, next.outdated, fileErr = f.readRosterFile(next.saved)
		}
		return err
	})
	switch {
	case err != nil:
		return next, err
	case fileErr != nil:
		return next, fileErr
	case next.saved == last.saved && next.outdated == last.outdated && sameFile(data, last.file.data):
		return last, nil // the bytes are compared, since a save can leave the size and time the same
	}
	next.file, next.change = &rosterText{data: data}, newChange(next.saved.State, f.config.Now)
	next.change.Notices = nil
	switch {
	case next.outdated:
	case data == nil:
		next.change.Notices = []string{missingNotice}
	case sameFile(data, next.saved.roster.data):
		next.change.Notices = f.rosterNotices(path, next.saved.roster)
	default:
		if next.file, err = parseRoster(data, next.saved.Roster); err != nil {
			return next, files.At(path, err)
		}
		next.change.Notices = f.rosterNotices(path, next.file)
		next.change.takeEdit(next.file.players)
	}
	next.change.Notices = append(next.change.Notices, f.unreadNotices()...)
	return next, nil
}

// awaitEditor reports whether a reading would set players aside, and so should be repeated. If the
// file was written just now it first waits, since an editor may have written only half of it.
func (f *Folder) awaitEditor(r reading) bool {
	file, err := os.Stat(f.path(rosterFile))
	if r.change == f.reading.change || err != nil || !slices.ContainsFunc(r.change.history, func(l Line) bool { return l.Kind == "set_aside" }) {
		return false
	}
	if age := time.Since(file.ModTime()); age > -settling && age < settling {
		time.Sleep(settling - age)
	}
	return true
}

// view runs read in a transaction. In a folder that is yet to be migrated it runs readOld instead.
func (f *Folder) view(read func(*database) error, readOld func(*oldFolder)) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.inMemory {
		return nil
	}
	if f.databasePath() == "" {
		if err := f.load(); err != nil {
			return err
		}
		if old := f.reading.saved.old; old != nil { // else another process has migrated it meanwhile
			readOld(old)
			return nil
		}
	}
	path, started := cmp.Or(f.databasePath(), f.path(databaseFile)), false
	err := cmp.Or(f.disk.Step("read"), f.transact(path, "BEGIN", func(db *database) error {
		started = true
		return read(db)
	}))
	if !started && path == f.path(wholeDatabase) && f.has(databaseFile) { // another process's migration has just renamed it
		return f.transact(f.path(databaseFile), "BEGIN", read)
	}
	return err
}

func (f *Folder) publish(next *State) { close(f.state.Swap(next).replaced) }
