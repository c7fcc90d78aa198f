package store

import (
	"bytes"
	"cmp"
	"fmt"
	"iter"
	"os"
	"slices"

	"roshambo/internal/files"
	"roshambo/internal/store/legacy"
	"roshambo/roster"
)

// A folder with no database starts from a roster, and from any files of an earlier format. Its first save builds the database.

func (f *Folder) legacy() legacy.Folder { return legacy.Folder{Dir: f.dir, Disk: f.disk} }

// NeedsUpgrade reports whether the folder, as it was last read, is of an earlier format. The next save upgrades it.
func (f *Folder) NeedsUpgrade() bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.saved.format != format && (f.saved.start == nil || len(f.legacy().Files()) > 0)
}

// readStart returns what it last returned, if the files have not changed. The caller holds f.mu.
func (f *Folder) readStart() (*saved, error) {
	f.closeDatabase()
	if err := f.checkServed(version{}); err != nil {
		return nil, err
	}
	path, text, err := f.startingRoster(rosterFile, startFile)
	if err != nil {
		return nil, err
	}
	if last := f.lastStart; last != nil && bytes.Equal(text, last.text) && !f.legacy().Changed(last.start) {
		return last, nil
	}
	players, warnings, err := f.saved.Roster.Reread(text)
	if err != nil {
		return nil, files.At(path, err)
	}
	old, err := f.legacy().Read(players, text)
	if err != nil {
		return nil, err
	}
	state := stateOf(old)
	state.Notices = f.newerStart(rosterFile)
	for _, warning := range warnings {
		state.Notices = append(state.Notices, fmt.Sprintf("%s: %s", path, warning))
	}
	if path == f.path(rosterFile) && f.legacy().Migrated() {
		state.Notices = append(state.Notices, fmt.Sprintf("there is no %s, so the game starts from %s alone", databaseFile, rosterFile))
	}
	f.lastStart = &saved{State: state, text: text, returned: old.Returned, start: old}
	return f.lastStart, nil
}

// startingRoster returns the first of some files that is there, or else the built-in roster.
func (f *Folder) startingRoster(names ...string) (path string, text []byte, err error) {
	for _, name := range names {
		if text, err = files.ReadIfThere(f.path(name), maxRoster+1); text != nil || err != nil {
			return f.path(name), text, err
		}
	}
	if !f.has(string(HostKey)) {
		text = f.config.Starter
	}
	return f.path(startFile), text, f.checkGiven()
}

func recordOf(old legacy.Record) *recordData {
	return &recordData{version: old.Version, data: string(old.JSON)}
}

func stateOf(old *legacy.League) *State {
	s, known := emptyState(), map[string]bool{}
	s.Roster, s.source = old.Roster, legacy.ProgressFile
	for id, player := range old.Players {
		e := entry{identity{name: cmp.Or(player.Name, string(id)), removed: player.Name == ""}, map[string]*recordData{}}
		for name, record := range player.Records {
			e.records[name] = recordOf(record)
		}
		s.set(id, &e)
		known[player.Name] = true
	}
	c := newChange(s, nil)
	if len(old.Players) > 0 { // else every name is its own ID
		for _, player := range old.Roster.Players() {
			if !known[player.Name] {
				c.assignID(player.Name)
			}
		}
	}
	return c.State
}

// createDatabase saves the first change to a folder, together with all that the folder held. After an error it is as it was.
func (f *Folder) createDatabase(first, next *saved, c *Change) error {
	if f.config.Check != nil {
		if err := f.config.Check(first.State); err != nil {
			return fmt.Errorf("%w; nothing can be saved until that is mended", err)
		}
	}
	path, part := f.path(databaseFile), f.path(partDatabase)
	defer os.Remove(part) // unless it has been renamed
	err := f.build(part, "", format, func(db *database) error { return f.fill(db, first, next, c) })
	switch {
	case err != nil:
	case f.has(rosterFile) || len(f.legacy().Files()) > 0: // an earlier release may have saved here
		err = f.legacy().Adopt(part)
	default:
		if err = f.disk.Rename(part, path); err == nil {
			_ = f.disk.SyncDir(f.dir) // the change can no longer be taken back
		}
	}
	return explain("cannot save "+path, err)
}

// finishMigration takes the last steps of a migration, if there are any left.
func (f *Folder) finishMigration() error {
	if f.legacy().Unfinished() == "" {
		return nil
	}
	f.closeDatabase()
	return f.legacy().Finish()
}

// fill writes all that a folder starts from, and then a change, to an empty database.
func (f *Folder) fill(db *database, first, next *saved, c *Change) (err error) {
	const linesShare = 60 // percent of the time, before the indexes
	progress := func(percent int) {
		if f.config.Progress != nil {
			f.config.Progress(percent)
		}
	}
	db.exec("BEGIN")
	for id, player := range first.start.Players {
		for name, items := range player.Lists {
			db.exec(`INSERT INTO lists VALUES (?, ?, ?)`, id, name, items+"\n")
		}
	}
	if len(f.legacy().Files()) > 0 {
		db.withoutIndexes(
			func() { err = first.copyHistory(db, func(percent int) { progress(percent * linesShare / 100) }) },
			func(done, of int) { progress(linesShare + (100-linesShare)*done/of) })
	}
	err = cmp.Or(err, db.write(nothingSaved(), next, c))
	db.exec("COMMIT")
	return err
}

// copyHistory parses the lines that a folder starts with on one core, while it writes them on another.
func (s *saved) copyHistory(db *database, progress func(percent int)) (err error) {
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
		err = s.visitHistory(Query{}, func(line Line, percent int) bool {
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

// history is Folder.History for a folder with no database.
func (s *saved) history(q Query) iter.Seq2[Line, error] {
	return func(yield func(Line, error) bool) {
		var kept []Line
		err := s.visitHistory(q, func(line Line, _ int) bool {
			if q.NewestFirst {
				kept = append(kept, line)
			}
			return q.NewestFirst || yield(line, nil)
		})
		if err != nil {
			yield(Line{}, err)
			return
		}
		for _, line := range slices.Backward(kept) {
			if !yield(line, nil) {
				return
			}
		}
	}
}

func (s *saved) visitHistory(q Query, visit func(_ Line, percent int) bool) error {
	ids := map[roster.ID]bool{}
	for id := range s.entries {
		ids[id] = true
	}
	for _, player := range s.Roster.Players() {
		ids[s.ID(player.Name)] = true
	}
	picks := func(l legacy.Line) bool {
		if len(q.Kinds) > 0 && !slices.Contains(q.Kinds, Kind(l.Kind)) {
			return false
		}
		return (q.Player == "" || q.Player == l.Player || q.Player == l.Other) && !l.Time.Before(q.Since) && l.Number > q.After
	}
	return s.start.History(ids, picks, func(l legacy.Line, percent int) bool {
		return visit(fromLegacy(l), percent)
	})
}
