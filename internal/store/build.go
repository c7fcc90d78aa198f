package store

import (
	"cmp"
	"os"

	"roshambo/internal/files"
)

// build makes a database of a format at path, which no other program uses until it is whole. It gets the
// owner and mode of the file like, if there is one.
func (f *Folder) build(path, like string, format int, fill func(*database) error) (err error) {
	if err := f.disk.WriteNew(path, like, files.Confidential, nil); err != nil {
		return err
	}
	db, err := connect(path, "rw")
	if err == nil {
		db.exec(`PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -32768`)
		db.upgrade(format)
		err = cmp.Or(fill(db), db.err, db.close())
	}
	if err == nil {
		err = f.disk.SyncFile(path)
	}
	if err != nil {
		_ = os.Remove(path)
	}
	return err
}

// withoutIndexes drops the history's indexes, runs fill, and creates them again, which is far
// quicker than updating them for each line. The partial index costs little, and stays.
func (db *database) withoutIndexes(fill func(), made func(done, of int)) {
	var (
		name, statement   string
		names, statements []string
	)
	for range db.rows(`SELECT name, sql FROM main.sqlite_schema WHERE type = 'index' AND tbl_name = 'history' AND sql NOT LIKE '%WHERE%'`, nil, &name, &statement) {
		names, statements = append(names, name), append(statements, statement)
	}
	for _, name := range names {
		db.exec(`DROP INDEX main.` + name)
	}
	fill()
	for i, statement := range statements {
		db.exec(statement)
		made(i+1, len(statements))
	}
}
