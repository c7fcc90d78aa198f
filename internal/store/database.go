package store

import (
	"cmp"
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"roshambo/internal/files"
	"roshambo/internal/store/legacy"
)

// The files are numbered by the format that they lead to, which the database keeps as its user_version.
//
//go:embed schema/*.sql
var schema embed.FS

const (
	format        = 4
	applicationID = 0x526f7368 // "Rosh"

	// Windows cannot move an open file, and restore and --fresh must be able to move the database while a game is open.
	keepOpen = runtime.GOOS != "windows"
)

var (
	errDamaged = errors.New("it is damaged or no roshambo database, and is left as it is; " +
		"'roshambo restore' puts a backup in its place, or move it away to start from " + rosterFile)
	patience = files.Patience // for another program's transaction; tests have less

	errHeld  = fmt.Errorf("another program has held it for %v", files.Patience)
	errNewer = errors.New("it was saved by a newer roshambo, and is left as it is")
)

// fdatasync is quicker than fsync, since it skips the file's timestamps. It fails on a system that has only fsync.
func init() { _, _ = sqlite.Fdatasync(true) }

// database is one connection. After an error its methods do nothing, and err keeps it.
type database struct {
	pool     *sql.DB
	raw      *os.File // for versionOf. Closing it drops SQLite's locks, so it stays open as long as the pool
	file     fs.FileInfo
	prepared map[string]*sql.Stmt
	err      error

	// As the latest transaction left them.
	version version
	format  int
}

// args are the values of a statement's parameters.
type args = []any

// connect opens a file that is there, and never makes one. The mode is SQLite's "rw" or "ro".
func connect(path, mode string) (_ *database, err error) {
	if _, err := files.Stat(path + journal); err != nil && !errors.Is(err, fs.ErrNotExist) { // SQLite would hang on a named pipe
		return nil, files.At(path+journal, err)
	}
	db := &database{prepared: map[string]*sql.Stmt{}}
	if db.raw, err = files.Open(path); err != nil {
		return nil, err
	}
	// With temp_store, a large statement needs no folder for temporary files, which a service may lack.
	const options = "%s&_pragma=busy_timeout(%d)&_pragma=fullfsync(1)&_pragma=temp_store(MEMORY)"
	if db.file, err = db.raw.Stat(); err == nil {
		db.pool, err = sql.Open("sqlite", fmt.Sprintf(options, uri(path, mode), patience.Milliseconds()))
	}
	if err != nil {
		return nil, errors.Join(err, db.raw.Close())
	}
	db.pool.SetMaxOpenConns(1) // so that all statements from BEGIN to COMMIT share it
	return db, nil
}

// close rolls back a transaction that is open.
func (db *database) close() error { return cmp.Or(db.pool.Close(), db.raw.Close()) }

// isAt reports whether path still leads to the database that was connected to.
func (db *database) isAt(path string) bool {
	file, _ := os.Stat(path)
	now, known := versionOf(db.raw)
	return os.SameFile(file, db.file) && (!known || now.follows(db.version))
}

func uri(path, mode string) string {
	absolute, _ := filepath.Abs(path) // opening it reports the fault
	absolute = filepath.ToSlash(absolute)
	if !strings.HasPrefix(absolute, "/") {
		absolute = "/" + absolute
	}
	return (&url.URL{Scheme: "file", Path: absolute, RawQuery: "mode=" + mode}).String()
}

// transact runs work in a transaction. It connects again if the file at path has been replaced. The caller holds f.mu.
func (f *Folder) transact(path, begin string, work func(*database) error) (err error) {
	if f.db == nil || !f.db.isAt(path) {
		f.closeDatabase()
		if f.db, err = connect(path, "rw"); err != nil {
			return files.At(path, err)
		}
		if target, err := files.Follow(path); err == nil {
			dropForeignJournal(f.db.raw, target)
		}
	}
	committed := false
	defer func() {
		if !committed || !keepOpen {
			f.closeDatabase() // which rolls back
		}
	}()
	f.db.exec(begin)
	if err = f.db.check(path); err == nil {
		err = f.checkServed(f.db.version)
	}
	if err == nil {
		err = work(f.db)
	}
	if err == nil {
		f.db.exec("COMMIT")
	}
	err = cmp.Or(f.db.err, err)
	committed = err == nil
	return explain(path, err)
}

func (f *Folder) closeDatabase() {
	if f.db != nil {
		_ = f.db.close() // all that counts is committed
		f.db = nil
	}
}

// check reads the format and the version. It refuses files that SQLite itself accepts: an
// empty one, another program's database, and one whose last page is cut short.
func (db *database) check(path string) error {
	var application, pageSize int64
	_ = db.row("PRAGMA application_id", nil, &application)
	_ = db.row("PRAGMA user_version", nil, &db.format)
	_ = db.row("PRAGMA page_size", nil, &pageSize)
	switch file, err := os.Stat(path); {
	case db.err != nil || err != nil:
		return cmp.Or(db.err, err)
	case application != applicationID || db.format < legacy.FirstDatabase || file.Size()%pageSize != 0:
		return errDamaged
	case db.format > format:
		return errNewer
	}
	return db.row(`SELECT origin, revision FROM league`, nil, &db.version.origin, &db.version.revision)
}

// upgrade runs the schema's files that lead from the database's format to a later one.
func (db *database) upgrade(to int) {
	for ; db.format < to; db.format++ {
		names, _ := fs.Glob(schema, fmt.Sprintf("schema/%03d_*.sql", db.format+1)) // the pattern is sound
		for _, name := range names {
			script, _ := schema.ReadFile(name) // it is embedded
			db.exec(fmt.Sprintf("%s\nPRAGMA user_version = %d; PRAGMA application_id = %d", script, db.format+1, applicationID))
		}
	}
}

// explain turns an error of SQLite into one that a player can act on, with the database's path.
func explain(path string, err error) error {
	if errors.Is(err, sql.ErrNoRows) {
		err = errDamaged
	}
	switch resultCode(err) {
	case sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB:
		err = errDamaged
	case sqlite3.SQLITE_ERROR: // a table is missing, say
		err = fmt.Errorf("%w: %w", err, errDamaged)
	case sqlite3.SQLITE_FULL:
		err = syscall.ENOSPC
	case sqlite3.SQLITE_BUSY:
		err = errHeld
	case sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY:
		err = fs.ErrPermission
	}
	return files.At(path, err)
}

// resultCode is SQLITE_OK for an error that is not SQLite's.
func resultCode(err error) int {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		return failure.Code() & 0xff
	}
	return sqlite3.SQLITE_OK
}

func (db *database) statement(query string) *sql.Stmt {
	if db.err == nil && db.prepared[query] == nil {
		db.prepared[query], db.err = db.pool.PrepareContext(context.Background(), query)
	}
	return db.prepared[query]
}

func (db *database) exec(query string, values ...any) {
	if statement := db.statement(query); db.err == nil {
		_, db.err = statement.Exec(values...)
	}
}

func (db *database) row(query string, values args, fields ...any) error {
	if statement := db.statement(query); db.err == nil {
		db.err = statement.QueryRow(values...).Scan(fields...)
	}
	return db.err
}

// rows scans each row into the fields. The loop must not use the database.
func (db *database) rows(query string, values args, fields ...any) iter.Seq[struct{}] {
	return func(yield func(struct{}) bool) {
		var rows *sql.Rows
		if statement := db.statement(query); db.err == nil {
			rows, db.err = statement.Query(values...)
		}
		if db.err != nil {
			return
		}
		for db.err == nil && rows.Next() {
			if db.err = rows.Scan(fields...); db.err == nil && !yield(struct{}{}) {
				break
			}
		}
		db.err = cmp.Or(db.err, rows.Err(), rows.Close())
	}
}
