package legacy

import (
	"io"
	"io/fs"
	"maps"
	"os"
	"slices"

	"roshambo/internal/files"
	"roshambo/internal/text/lookalike"
	"roshambo/roster"
)

// League is what a folder with no database holds.
type League struct {
	Roster   *roster.Roster
	Players  map[roster.ID]Player // those who have progress, or have been removed
	Returned []roster.ID          // those whom an editor had taken off the roster

	progress fs.FileInfo // nil if there is none
	history  string      // a path; empty if a migration has moved the file away
}

// Read joins the folder's progress to a roster. It also needs the bytes that the roster was read from.
func (f Folder) Read(players *roster.Roster, text []byte) (_ *League, err error) {
	l := &League{Roster: players}
	if !f.Migrated() || f.has(HistoryFile) {
		l.history = f.path(HistoryFile)
	}
	l.progress, _ = files.Stat(f.path(ProgressFile)) // reading it reports the fault
	if !f.has(ProgressFile) {
		return l, nil
	}
	l.Players, err = files.Read(f.path(ProgressFile), func(r io.Reader) (map[roster.ID]Player, error) { return readProgress(r, text) })
	if err != nil {
		return nil, err
	}
	l.Returned = l.matchLines()
	var missing []roster.Player
	for _, id := range l.Returned { // their figures were only in the lines that have gone
		missing = append(missing, roster.Player{Name: l.Players[id].Name, Points: roster.StartingPoints})
	}
	l.Roster, err = withLines(players, missing)
	return l, files.At(f.path(ProgressFile), err)
}

// matchLines returns the players who have no line in the roster. One whose name an editor has
// changed to another that looks the same, as in letter case, takes that name.
func (l *League) matchLines() []roster.ID {
	missing := map[string]roster.ID{}
	for id, player := range l.Players {
		if player.Name != "" {
			missing[player.Name] = id
		}
	}
	unknown := slices.DeleteFunc(l.Roster.Players(), func(line roster.Player) bool {
		_, known := missing[line.Name]
		delete(missing, line.Name)
		return known
	})
	alike := map[string][]string{}
	for name := range missing {
		alike[lookalike.Key(name)] = append(alike[lookalike.Key(name)], name)
	}
	for _, line := range unknown {
		if key := lookalike.Key(line.Name); len(alike[key]) == 1 {
			id := missing[alike[key][0]]
			player := l.Players[id]
			delete(missing, player.Name)
			delete(alike, key)
			player.Name = line.Name
			l.Players[id] = player
		}
	}
	return slices.Sorted(maps.Values(missing))
}

// Changed reports whether the progress file is not as it was when a league was read.
func (f Folder) Changed(l *League) bool {
	now, _ := files.Stat(f.path(ProgressFile))
	if now == nil || l.progress == nil {
		return now != nil || l.progress != nil
	}
	return !os.SameFile(now, l.progress) || now.Size() != l.progress.Size() || !now.ModTime().Equal(l.progress.ModTime())
}

// History hands visit the lines that picks accepts, oldest first, until it returns false. It needs the
// IDs of all who are or were on the roster. Percent says how far into the file a line is.
func (l *League) History(ids map[roster.ID]bool, picks func(Line) bool, visit func(_ Line, percent int) bool) error {
	if !files.Exists(l.history) {
		return nil
	}
	file, err := files.Open(l.history)
	if err == nil {
		defer file.Close()
		err = readHistory(file, ids, picks, visit)
	}
	return files.At(l.history, err)
}
