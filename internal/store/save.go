package store

import (
	"bytes"
	"errors"
	"os"
)

// save writes the files that a change has touched, the progress first, and
// leaves the change's state with their new contents.
func (f *Folder) save(current *State, c *Change) error {
	data := bytes.NewBuffer([]byte{})
	if err := c.Roster.Write(data); err != nil {
		return err
	}
	players := &rosterContents{path: f.path(rosterFile), data: data.Bytes(), players: c.Roster}
	oldRoster, oldProgress := current.rosterFile, current.progressFile
	rosterChanged := !bytes.Equal(players.data, oldRoster.data)

	// A roster that comes round to what it was must not take a change back.
	progressChanged := oldProgress.err == nil && (len(c.steps) > 0 || c.ahead || oldProgress.undo.follows(players.data))
	if progressChanged {
		if err := f.saveProgress(current, c, rosterChanged); err != nil {
			return err
		}
	}
	if progressChanged && !rosterChanged && oldRoster.path == players.path {
		return nil
	}
	if err := f.saveRoster(oldRoster, players); err != nil {
		if progressChanged {
			err = errors.Join(err, f.disk.restore(f.path(progressFile), oldProgress.data))
		}
		return err
	}
	c.rosterFile, c.Notices = players, nil
	return nil
}

func (f *Folder) saveProgress(current *State, c *Change, withRoster bool) error {
	progress := &progressContents{entries: c.entries}
	if withRoster && len(c.steps) > 0 {
		progress.undo = undo{hash(current.rosterFile.data), make(map[ID]*entry, len(c.steps))}
		for _, r := range c.steps {
			progress.undo.entries[r.id] = current.entries[r.id]
		}
	}
	if err := progress.encode(len(current.progressFile.data)); err != nil {
		return err
	}
	c.progressFile, c.ahead = progress, false
	return f.disk.save(f.path(progressFile), current.progressFile.data, progress.data)
}

func (f *Folder) saveRoster(old, players *rosterContents) error {
	start, _ := os.Stat(f.path(startFile))
	if saved, err := os.Stat(players.path); err == nil && os.SameFile(start, saved) {
		return fault("cannot save %s: it is a link to %s, which is never written", players.path, startFile)
	}
	if old.path != players.path {
		return f.disk.save(players.path, nil, players.data)
	}
	return f.disk.save(players.path, old.data, players.data)
}
