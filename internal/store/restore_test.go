package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
)

// backedUp returns a backup of the league that played returns, and that league after Ada has won again and Cy has joined.
func backedUp(t *testing.T) (f *Folder, backup string) {
	t.Helper()
	f, backup = played(t), filepath.Join(t.TempDir(), "backup.db")
	must(t, errors.Join(f.Backup(backup), win(f, "Ada"), add(f, "Cy")))
	return f, backup
}

const laterSummary = "Ada=Ada:102:2 Bo=Bob:102:2 Cy=Cy:100:0"

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

func TestRestoreKeepsWhatWasThere(t *testing.T) {
	f, backup := backedUp(t)
	for i, was := range []string{laterSummary, "Ada=Ada:101:1 Bo=Bob:103:3"} {
		other := openAt(t, f.dir)
		kept, err := other.Restore(backup)
		must(t, err)
		wantSummary(t, f, playedSummary)
		wantRosterFileInStep(t, f)
		wantNotices(t, other)
		suffix := fmt.Sprintf(".%d.bak", i+1)
		if got := history(t, f, Query{}); got != playedHistory || fmt.Sprint(kept) != fmt.Sprint([]string{f.path(databaseFile + suffix), f.path(rosterFile + suffix)}) {
			t.Fatalf("got %q, and the history %s", kept, got)
		}
		wantSummary(t, folderWith(t, texts{databaseFile: read(t, kept[0])}), was)
		must(t, win(f, "Bo"))
	}
}

func TestRestoreNeedsNoGoodDatabase(t *testing.T) {
	_, backup := backedUp(t)
	for _, f := range []*Folder{folderWith(t, nil), folderWith(t, texts{databaseFile: "damaged"}), folderWith(t, format2), ofFormat3(t)} {
		_, err := f.Restore(backup)
		must(t, err)
		wantSummary(t, f, playedSummary)
		wantRosterFileInStep(t, f)
	}
}

func TestRestoreUpgradesABackupOfFormat3(t *testing.T) {
	f, old := played(t), ofFormat3(t)
	before := contents(t, old)
	_, err := f.Restore(old.path(databaseFile))
	must(t, err)
	wantSummary(t, f, format3Summary)
	wantRosterFileInStep(t, f)
	wantNotices(t, f, "Bob")
	wantContents(t, old, before)
}

func TestRestoreRefusesABadFileAndChangesNothing(t *testing.T) {
	f, backup := backedUp(t)
	good, before := read(t, backup), contents(t, f)
	changed := func(script string) string {
		other := folderWith(t, texts{"copy": good})
		runSQL(t, other.path("copy"), script)
		return contents(t, other)["copy"]
	}
	bad := texts{
		"empty": "", "a roster": ada, "a byte short": good[:len(good)-1], "newer": changed("PRAGMA user_version = 5"),
		"another program's": changed("PRAGMA application_id = 1"), "a bad roster": changed("UPDATE roster SET text = 'Ada'"),
		"a table short": changed("DROP TABLE lists"),
	}
	for at := pageSize; at < len(good); at += pageSize {
		bad[fmt.Sprint("cut at ", at)] = good[:at]
	}
	bad["a page wiped"] = good[:len(good)-pageSize] + strings.Repeat("\x00", pageSize)
	there := folderWith(t, bad)
	for name := range bad {
		want := "no backup"
		if name == "newer" {
			want = "newer roshambo"
		}
		_, err := f.Restore(there.path(name))
		wantError(t, err, name, want)
	}
	for _, path := range []string{there.dir, there.path("missing")} {
		_, err := f.Restore(path)
		wantError(t, err, path)
	}
	wantContents(t, f, before)
	wantContents(t, there, bad)
}

func TestARestoreThatFailsAtAnyStepLeavesOneWholeLeague(t *testing.T) {
	outcomes := map[string]bool{}
	for failing, reached := 1, true; reached; failing++ {
		f, backup := backedUp(t)
		steps := 0
		f.disk.Before = func(string) error {
			if steps++; steps >= failing {
				return syscall.ENOSPC
			}
			return nil
		}
		_, _ = f.Restore(backup)
		reached = steps >= failing
		outcomes[summary(t, openAt(t, f.dir))] = true
	}
	if len(outcomes) != 2 || !outcomes[playedSummary] || !outcomes[laterSummary] {
		t.Errorf("got %v", outcomes)
	}
}

func TestABackupCopiedByHandIsExactlyThatLeague(t *testing.T) {
	f, backup := backedUp(t)
	// At some revision the two files' change counters meet, by which SQLite would trust its cache.
	for saves := range 25 {
		later := contents(t, f)[rosterFile]
		write(t, f, databaseFile, read(t, backup))
		wantSummary(t, f, playedSummary)
		if got := history(t, f, Query{}); got != playedHistory {
			t.Fatalf("the history is %s", got)
		}
		must(t, add(f, "Di"))
		if wantRosterFileInStep(t, f); saves == 0 && contents(t, f)[editedFile] != later {
			t.Errorf("the later roster is not kept: %.20q", contents(t, f))
		}
		f = folderWith(t, nil)
		for range saves + 1 {
			must(t, win(f, "Ada"))
		}
	}
}

// killedMidSave returns the files of a folder whose save was killed after it had written the database, and before it cleared the journal.
func killedMidSave(t *testing.T, f *Folder) texts {
	t.Helper()
	db, err := connect(f.path(databaseFile), "rw")
	must(t, err)
	db.exec(`PRAGMA cache_size = 1; BEGIN; UPDATE league SET revision = revision + 1; DELETE FROM records; DELETE FROM history;
		INSERT INTO lists VALUES ('', '', hex(zeroblob(100000)))`)
	left := texts{databaseFile: read(t, f.path(databaseFile)), databaseFile + journal: read(t, f.path(databaseFile+journal))}
	if must(t, errors.Join(db.err, db.close())); left[databaseFile] == read(t, f.path(databaseFile)) {
		t.Fatal("the save had not reached the database")
	}
	return left
}

func TestAJournalIsRolledBackIntoItsOwnDatabaseOnly(t *testing.T) {
	f := played(t)
	plainCopy := contents(t, f)[databaseFile]
	backup := contents(t, restored(t, f))[databaseFile]
	must(t, errors.Join(win(f, "Ada"), add(f, "Cy")))
	left := killedMidSave(t, f)
	wantSummary(t, folderWith(t, left), laterSummary)
	for _, left[databaseFile] = range []string{backup, plainCopy} {
		there := folderWith(t, left)
		wantSummary(t, there, playedSummary)
		if got := history(t, there, Query{}); got != playedHistory || read(t, there.path(databaseFile)) != left[databaseFile] {
			t.Errorf("the history is %s, or the file has changed", got)
		}
	}
}

func TestTheVersionIsReadAsSQLiteWritesIt(t *testing.T) {
	f := played(t)
	f.Close()
	for _, n := range []int64{0, 1, -1, 127, 128, 1 << 15, 1 << 23, 1 << 31, -1 << 40, 1 << 47, -1 << 63} {
		runSQL(t, f.path(databaseFile), fmt.Sprintf("UPDATE league SET origin = %d, revision = %d", n, n/3))
		if got, ok := versionOf(strings.NewReader(read(t, f.path(databaseFile)))); !ok || got != (version{n, n / 3}) {
			t.Errorf("%d: got %v, %v", n, got, ok)
		}
	}
}

func FuzzVersionAt(f *testing.F) {
	f.Add([]byte{0x0d, 0, 0, 0, 1, 0, 0, 0, 0x0f, 0xf9}, []byte{5, 1, 3, 1, 1, 7, 9})
	f.Fuzz(func(_ *testing.T, start, end []byte) {
		page := make([]byte, pageSize)
		copy(page, start)
		copy(page[max(pageSize-len(end), 0):], end)
		versionAt(strings.NewReader(string(page)), 0)
	})
}

func serving(t *testing.T, f *Folder) (unlock func()) {
	t.Helper()
	unlock, err := f.LockServer()
	must(t, err)
	unlock = sync.OnceFunc(unlock)
	t.Cleanup(unlock)
	return unlock
}

func TestAServerExcludesAnotherARestoreAndAFreshStart(t *testing.T) {
	f, backup := backedUp(t)
	unlock, other, before := serving(t, f), openAt(t, f.dir), contents(t, f)
	_, errServe := other.LockServer()
	_, errRestore := other.Restore(backup)
	_, errFresh := other.Fresh()
	for _, err := range []error{errServe, errRestore, errFresh} {
		wantError(t, err, "a server is running")
	}
	wantContents(t, f, before)
	must(t, add(other, "Di"))
	wantSummary(t, f, laterSummary+" Di=Di:100:0")

	unlock()
	serving(t, other)
	_, err := other.Fresh() // as by serve --fresh
	must(t, errors.Join(err, win(other, "Ada")))
	wantSummary(t, other, "Ada=Ada:101:1")
}

func TestAServerLeavesADatabaseThatIsNotItsOwn(t *testing.T) {
	for name, replace := range map[string]func(f *Folder, backup, plainCopy string){
		"a backup":     func(f *Folder, backup, _ string) { write(t, f, databaseFile, backup) },
		"a plain copy": func(f *Folder, _, plainCopy string) { write(t, f, databaseFile, plainCopy) },
		"moved in": func(f *Folder, backup, _ string) {
			write(t, f, "new", backup)
			must(t, os.Rename(f.path("new"), f.path(databaseFile)))
		},
		"removed": func(f *Folder, _, _ string) { must(t, os.Remove(f.path(databaseFile))) },
	} {
		t.Run(name, func(t *testing.T) {
			f := played(t)
			backup, plainCopy := contents(t, restored(t, f))[databaseFile], contents(t, f)[databaseFile]
			serving(t, f)
			must(t, win(f, "Ada"))
			replace(f, backup, plainCopy)
			before := contents(t, f)
			for _, err := range []error{f.Watch(t.Context()), win(f, "Ada")} {
				if !errors.Is(err, ErrReplaced) {
					t.Errorf("got %v", err)
				}
			}
			wantContents(t, f, before)
		})
	}
}
