package store

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"slices"

	"roshambo/internal/files"
	"roshambo/internal/store/legacy"
	"roshambo/roster"
)

// oldFolder is a folder with no database: a new one, or one of format 1 or 2 that is yet to be migrated.
type oldFolder struct {
	start       *rosterText // output.txt, or what stands in for it
	progress    fs.FileInfo // nil if there is none
	players     map[string]legacy.Player
	state       *State
	historyPath string // empty if a migration has moved it away
}

func (f *Folder) readWithoutDatabase() (reading, error) {
	f.closeDatabase()
	path, data, err := f.startingRoster(rosterFile, startFile)
	if err != nil {
		return reading{}, err
	}
	old, file, migrated := new(oldFolder), new(rosterText), f.hasMarker()
	if !migrated || slices.Contains(f.oldFiles(), historyFile) {
		old.historyPath = f.path(historyFile)
	}
	if path == f.path(rosterFile) {
		file.data = data
	}
	old.progress, _ = files.Stat(f.path(progressFile)) // reading it reports the fault
	if last := f.reading; last.saved.old.unchanged(data, old.progress) && sameFile(file.data, last.file.data) {
		return last, nil
	}
	if old.start, err = parseRoster(data, f.reading.change.Roster); err != nil {
		return reading{}, files.At(path, err)
	}
	if old.players, err = f.readProgress(data); err != nil {
		return reading{}, err
	}
	old.state = old.join(f)
	old.state.Notices = f.rosterNotices(path, old.start)
	if migrated && file.data != nil {
		old.state.Notices = append(old.state.Notices, fmt.Sprintf("there is no %s, so the game starts from %s alone", databaseFile, rosterFile))
	}
	return reading{saved: &saved{State: old.state, roster: new(rosterText), old: old}, file: file, change: newChange(old.state, f.config.Now)}, nil
}

// unchanged reports whether the files are as they were when o was read.
func (o *oldFolder) unchanged(start []byte, progress fs.FileInfo) bool {
	if o == nil || !bytes.Equal(start, o.start.data) {
		return false
	}
	if progress == nil || o.progress == nil {
		return progress == nil && o.progress == nil
	}
	return os.SameFile(progress, o.progress) && progress.Size() == o.progress.Size() && progress.ModTime().Equal(o.progress.ModTime())
}

func (f *Folder) readProgress(rosterData []byte) (map[string]legacy.Player, error) {
	if !slices.Contains(f.oldFiles(), progressFile) {
		return nil, nil
	}
	return files.Read(f.path(progressFile), func(r io.Reader) (map[string]legacy.Player, error) { return legacy.ReadProgress(r, rosterData) })
}

// join puts the progress and the roster together, as if the roster were an edit that brings everybody's lines back.
// So a player whom an editor had taken off it is set aside, with the figures of a newcomer.
func (o *oldFolder) join(f *Folder) *State {
	c := newChange(emptyState(), f.config.Now)
	c.source = progressFile
	for id, player := range o.players {
		e := entry{identity{name: player.Name, status: setAside, figures: figures{Points: roster.StartingPoints}}, map[string]*recordData{}}
		if player.Name == "" {
			e.identity = identity{name: id, status: removed}
		}
		for name, record := range player.Records {
			e.records[name] = &recordData{version: record.Version, data: record.JSON}
		}
		if player.Name != "" && player.Name != id {
			e.formerNames = id + "\n"
		}
		c.put(roster.ID(id), e)
	}
	c.Roster = o.start.players
	if len(o.players) > 0 {
		c.Roster = new(roster.Roster)
		c.takeEdit(o.start.players)
	}
	return c.State
}

func (o *oldFolder) list(id roster.ID, list List) string {
	return o.players[string(id)].Lists[string(list)]
}

// history is History for a folder with no database. For nil it yields nothing.
func (o *oldFolder) history(q Query) iter.Seq2[Line, error] {
	return func(yield func(Line, error) bool) {
		var kept []Line
		err := o.readHistory(q, func(line Line, _ int) bool {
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

// readHistory visits the lines that a query picks, oldest first, with how far into the file each is in percent.
func (o *oldFolder) readHistory(q Query, visit func(Line, int) bool) error {
	if o == nil || !files.Exists(o.historyPath) {
		return nil
	}
	file, err := files.Open(o.historyPath)
	if err != nil {
		return files.At(o.historyPath, err)
	}
	defer file.Close()
	ids := map[string]bool{}
	for id := range o.state.entries {
		ids[string(id)] = true
	}
	for _, player := range o.state.Roster.Players() {
		ids[string(o.state.ID(player.Name))] = true
	}
	picks := func(l legacy.Line) bool {
		if len(q.Kinds) > 0 && !slices.Contains(q.Kinds, Kind(l.Kind)) {
			return false
		}
		return (q.Player == "" || q.Player == roster.ID(l.Player) || q.Player == roster.ID(l.Other)) && !l.Time.Before(q.Since)
	}
	return files.At(o.historyPath, legacy.ReadHistory(file, ids, picks, func(l legacy.Line, percent int) bool {
		return visit(Line{Player: roster.ID(l.Player), Other: roster.ID(l.Other), Kind: Kind(l.Kind), Time: l.Time, JSON: l.JSON}, percent)
	}))
}
