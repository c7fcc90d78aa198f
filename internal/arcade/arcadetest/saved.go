package arcadetest

import (
	"database/sql"
	"errors"
	"flag"
	"os"
	"path/filepath"
	"testing"

	"roshambo/internal/files"
	"roshambo/roster"
)

// SavedHistory returns the lines of the history that a folder's database holds, if it has one.
func SavedHistory(t testing.TB, dir string) string {
	t.Helper()
	return saved(t, dir, `SELECT group_concat(line || char(10), '' ORDER BY id) FROM history`)
}

// SavedRecords returns a line for each record that a folder's database holds: the player, its name and its JSON.
// It leaves out the days of use, which every save records.
func SavedRecords(t testing.TB, dir string) string {
	t.Helper()
	return saved(t, dir, `SELECT group_concat(concat_ws(' ', player, name, data) || char(10), '' ORDER BY player, name) FROM records WHERE name != 'usage'`)
}

// SetRecord puts JSON in place of a player's record, as another process would. The folder must have a database.
func SetRecord(t testing.TB, dir string, player roster.ID, name, data string) {
	t.Helper()
	saved(t, dir, `UPDATE league SET revision = revision + 1;
		REPLACE INTO records SELECT ?, ?, 1, revision, ? FROM league RETURNING name`, player, name, data)
}

// RunSQL runs a statement on a folder's database.
func RunSQL(t testing.TB, dir, statement string) {
	t.Helper()
	saved(t, dir, statement+"; SELECT ''")
}

func saved(t testing.TB, dir, query string, args ...any) string {
	t.Helper()
	path := filepath.Join(dir, "roshambo.db")
	if _, err := os.Stat(path); err != nil {
		return ""
	}
	db, err := sql.Open("sqlite", path+"?_pragma=busy_timeout(10000)")
	Must(t, err)
	defer func() { Must(t, db.Close()) }()
	var text sql.NullString
	Must(t, db.QueryRow(query, args...).Scan(&text))
	return text.String
}

// BreakSaving has every save in a folder fail, until mend is called.
func BreakSaving(t testing.TB, dir string) (mend func()) {
	t.Helper()
	lock := filepath.Join(dir, files.LockFile)
	Must(t, errors.Join(os.RemoveAll(lock), os.Mkdir(lock, 0o777)))
	return func() { Must(t, os.Remove(lock)) }
}

// SkipTheDisk puts temporary folders in memory, where Linux offers that, for the TestMain of a package
// whose thousands of saves test something other than the store. Benchmarks still wait for the disk.
func SkipTheDisk() {
	const memory = "/dev/shm"
	flag.Parse()
	probe, err := os.MkdirTemp(memory, "probe")
	if err == nil && os.Remove(probe) == nil && flag.Lookup("test.bench").Value.String() == "" {
		_ = os.Setenv("TMPDIR", memory) // the name is valid
	}
}
