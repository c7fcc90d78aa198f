package store

import (
	"encoding/json"
	"errors"

	"roshambo/roster"
)

// saved is what the database holds. In a folder that has none yet, it is made from the old files.
type saved struct {
	*State
	origin, revision int64
	roster           *rosterText
	replaces         string     // the hash of the roster file that this roster is to replace
	old              *oldFolder // nil once there is a database
}

func nothingSaved() *saved { return &saved{State: emptyState(), roster: new(rosterText)} }

// read reads the rows that have been written since last, which it returns if there are none.
func (db *database) read(last *saved) (*saved, error) {
	next := *last
	if err := db.row(`SELECT origin, revision FROM league`, nil, &next.origin, &next.revision); err != nil {
		return nil, err
	}
	switch sameDatabase := next.origin == last.origin; {
	case sameDatabase && next.revision == last.revision:
		return last, nil
	case !sameDatabase || next.revision < last.revision:
		last = nothingSaved()
	}
	next.State, next.old = last.draft(), nil
	next.ownMaps()
	var (
		since   = args{last.revision}
		id      roster.ID
		who     identity
		name    string
		version int
		data    []byte
	)
	for range db.rows(`SELECT replaces, text FROM roster WHERE revision > ?`, since, &next.replaces, &data) {
		text, err := parseRoster(data, last.Roster)
		if err != nil {
			return nil, errDamaged
		}
		next.roster, next.Roster = text, text.players
	}
	for range db.rows(`SELECT id, name, status, former_names, figures FROM players WHERE revision > ?`, since,
		&id, &who.name, &who.status, &who.formerNames, &data) {
		if json.Unmarshal(data, &who.figures) != nil {
			return nil, errDamaged
		}
		e := entry{who, next.entry(id).records}
		if who.status == removed {
			e.records = nil
		}
		next.set(id, &e)
	}
	for range db.rows(`SELECT player, name, version, data FROM records WHERE revision > ?`, since, &id, &name, &version, &data) {
		next.set(id, new(next.entry(id).with(name, &recordData{version: version, data: data})))
	}
	return &next, db.err
}

// write writes the rows in which next differs from last, with a change's lists and history.
func (db *database) write(last, next *saved, c *Change) error {
	err := db.row(`UPDATE league SET revision = revision + 1 RETURNING origin, revision`, nil, &next.origin, &next.revision)
	if err == nil && last.revision > 0 && (next.origin != last.origin || next.revision != last.revision+1) {
		return errors.New("it has changed during the save")
	}
	if next.roster != last.roster {
		db.exec(`REPLACE INTO roster (rowid, revision, replaces, text) VALUES (1, ?, ?, ?)`, next.revision, next.replaces, string(next.roster.data))
	}
	for _, l := range c.listed {
		db.exec(`INSERT INTO lists VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET items = items || excluded.items
			WHERE NOT instr(char(10) || items, char(10) || excluded.items)`, l.player, l.list, l.item+"\n")
	}
	for id, e := range next.entries {
		if e != last.entries[id] {
			db.writeEntry(id, last.entry(id), *e, next.revision)
		}
	}
	db.addLines(c.history)
	return db.err
}

func (db *database) writeEntry(id roster.ID, old, e entry, revision int64) {
	if e.identity != old.identity {
		figures, _ := json.Marshal(e.figures) // JSON can hold any numbers
		db.exec(`REPLACE INTO players VALUES (?, ?, ?, ?, ?, ?)`, id, e.name, e.status, e.formerNames, string(figures), revision)
	}
	if e.status == removed {
		db.exec(`DELETE FROM records WHERE player = ?`, id)
		db.exec(`DELETE FROM lists WHERE player = ?`, id)
	}
	for name, record := range e.records {
		if record != old.records[name] {
			db.exec(`INSERT INTO records VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT DO UPDATE SET version = ?3, revision = ?4, data = ?5`,
				id, name, record.version, revision, string(record.data))
		}
	}
}
