package store

import (
	"bytes"

	"roshambo/internal/store/legacy"
	"roshambo/roster"
)

// version is the one row of the table "league". It tells databases apart, and the saves to each.
type version struct{ origin, revision int64 }

// follows reports whether saves can have led from an earlier version to v. If not, the file has been replaced.
func (v version) follows(earlier version) bool {
	return v.origin == earlier.origin && v.revision >= earlier.revision
}

// saved is what the database holds or, in a folder that has none yet, what it will start with.
type saved struct {
	*State
	version  version
	format   int
	text     []byte // what the roster file should hold
	replaces string // the stamp of the roster file that the game had written before that text

	returned []roster.ID    // players who are in the State, and whom the upgrade is yet to save there
	start    *legacy.League // nil once there is a database
}

func nothingSaved() *saved { return &saved{State: emptyState()} }

// read reads the rows that have been written since last, which it returns if there are none.
// It leaves players' large records to later, if that is not nil.
func (db *database) read(last *saved, later recordReader) (*saved, error) {
	if db.version == last.version {
		return last, nil
	}
	if !db.version.follows(last.version) || last.format != format {
		last = nothingSaved()
	}
	next := &saved{State: last.draft(), version: db.version, format: db.format, text: last.text, replaces: last.replaces}
	next.ownMaps()
	if err := db.readRoster(next, last.version.revision); err != nil {
		return nil, err
	}
	var (
		since   = args{last.version.revision}
		id      roster.ID
		who     identity
		name    string
		version int
		data    string
	)
	for range db.rows(`SELECT id, name, status = 'removed' FROM players WHERE revision > ?`, since, &id, &who.name, &who.removed) {
		e := entry{who, next.entry(id).records}
		if who.removed {
			e.records = nil
		}
		next.set(id, &e)
	}
	const records = `SELECT player, name, version, iif(?2 AND player != '' AND octet_length(data) > 8192, '', data) FROM records WHERE revision > ?1`
	leaves := later != nil && db.format != legacy.FirstDatabase
	for range db.rows(records, append(since, leaves), &id, &name, &version, &data) {
		if db.format != legacy.FirstDatabase {
			record := &recordData{version: version, data: data}
			if leaves && data == "" {
				record.later = later
			}
			next.set(id, new(next.entry(id).with(name, record)))
			continue
		}
		for name, record := range legacy.Renewed(name, legacy.Record{Version: version, JSON: []byte(data)}) {
			next.set(id, new(next.entry(id).with(name, recordOf(record))))
		}
	}
	return next, db.err
}

// readRoster replaces the roster in s, if it has been written since a revision.
func (db *database) readRoster(s *saved, since int64) (err error) {
	for range db.rows(`SELECT replaces, text FROM roster WHERE revision > ?`, args{since}, &s.replaces, &s.text) {
		if s.Roster, _, err = s.Roster.Reread(s.text); err != nil {
			return errDamaged
		}
	}
	if db.err == nil && db.format == legacy.FirstDatabase {
		s.Roster, s.returned, db.err = legacy.ReturnSetAside(db.pool, s.Roster)
	}
	return db.err
}

// write upgrades the schema, and writes the rows in which next differs from last, with a change's lists and history.
func (db *database) write(last, next *saved, c *Change) error {
	// This comes first, since dropForeignJournal looks for it at the start of the journal.
	_ = db.row(`UPDATE league SET revision = revision + 1 RETURNING origin, revision`, nil, &next.version.origin, &next.version.revision)
	db.upgrade(format)
	db.version = next.version
	revision := next.version.revision
	if revision == 1 || !bytes.Equal(next.text, last.text) {
		db.exec(`REPLACE INTO roster (rowid, revision, replaces, text) VALUES (1, ?, ?, ?)`, revision, next.replaces, string(next.text))
	}
	for _, l := range c.listed {
		db.exec(`INSERT INTO lists VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET items = items || excluded.items
			WHERE NOT instr(char(10) || items, char(10) || excluded.items)`, l.player, l.list, l.item+"\n")
	}
	for id, e := range next.entries {
		switch old := last.entry(id); {
		case last.format == legacy.FirstDatabase: // its records have been renewed only in memory
			db.writeEntry(id, entry{identity: old.identity}, *e, revision)
		case e != last.entries[id]:
			db.writeEntry(id, old, *e, revision)
		}
	}
	db.addLines(c.history)
	return db.err
}

func (db *database) writeEntry(id roster.ID, old, e entry, revision int64) {
	if e.identity != old.identity {
		db.exec(`REPLACE INTO players VALUES (?, ?, iif(?, 'removed', 'playing'), ?)`, id, e.name, e.removed, revision)
	}
	if e.removed {
		db.exec(`DELETE FROM records WHERE player = ?`, id)
		db.exec(`DELETE FROM lists WHERE player = ?`, id)
	}
	for name, record := range e.records {
		if record != old.records[name] {
			db.exec(`INSERT INTO records VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT DO UPDATE SET version = ?3, revision = ?4, data = ?5`,
				id, name, record.version, revision, record.data)
		}
	}
}
