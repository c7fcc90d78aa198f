package store

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"roshambo/roster"
)

// restored returns a new folder that has nothing but a backup of f.
func restored(t *testing.T, f *Folder) *Folder {
	t.Helper()
	there := folderWith(t, nil)
	must(t, f.Backup(there.path(databaseFile)))
	return there
}

func TestABackupHoldsAllThatTheFolderShows(t *testing.T) {
	edited, old := played(t), folderWith(t, nil)
	write(t, edited, rosterFile, "Cy\n0 0 0 0 5\n"+bob)
	writeAll(t, old, format2)
	for _, f := range []*Folder{played(t), edited, old, folderWith(t, nil)} {
		there := restored(t, f)
		wantSummary(t, there, summary(t, f))
		f.refresh()
		if got, want := history(t, there, Query{}), history(t, f, Query{}); got != want {
			t.Errorf("the history is %s, want %s", got, want)
		}
		must(t, add(there, "Zed"))
	}
}

func TestABackupDuringPlayIsOfOneMoment(t *testing.T) {
	f, done := folderWith(t, nil), make(chan struct{})
	must(t, f.Update(func(c *Change) (err error) {
		for range 3 * pageLength {
			err = errors.Join(err, winAtChess(c, "Ada"))
		}
		return err
	}))
	var players sync.WaitGroup
	defer players.Wait()
	defer close(done)
	players.Go(func() {
		for range 1000 {
			select {
			case <-done:
				return
			default:
			}
			if err := win(f, "Ada"); err != nil {
				t.Error(err)
			}
		}
	})
	for range 3 {
		there := restored(t, openAt(t, f.dir))
		summary(t, there)
		record, _ := chessRecord.Get(there.Latest(), "Ada")
		player, _ := there.Latest().Player("Ada")
		if lines := len(strings.Fields(history(t, there, Query{}))); lines != record.Wins || player.Won != int64(lines) {
			t.Errorf("%d lines, %d wins in the record and %d in the roster", lines, record.Wins, player.Won)
		}
	}
}

func TestABackupOverwritesNothing(t *testing.T) {
	f := played(t)
	before := contents(t, f)
	for _, name := range []string{rosterFile, databaseFile} {
		wantError(t, f.Backup(f.path(name)), name, "exists")
	}
	wantError(t, f.Backup(filepath.Join(f.dir, "nowhere", "copy")), "nowhere")
	wantContents(t, f, before)
}

func TestFreshTwiceKeepsBothBackupsAndIsSeenByARunningProcess(t *testing.T) {
	f := folderWith(t, texts{startFile: ""})
	for _, name := range []string{"Bo", "Cy"} {
		must(t, errors.Join(add(f, name), win(f, roster.ID(name))))
		wantSummary(t, f, name+"="+name+":101:1")
		if backups, err := openAt(t, f.dir).Fresh(); err != nil || len(backups) != 2 {
			t.Fatalf("got %q, %v", backups, err)
		}
	}
	for suffix, want := range map[string]string{".1.bak": "Bo=Bo:101:1", ".2.bak": "Cy=Cy:101:1"} {
		saved := contents(t, f)
		wantSummary(t, folderWith(t, texts{databaseFile: saved[databaseFile+suffix], rosterFile: saved[rosterFile+suffix]}), want)
	}
}

func TestFreshMovesTheFilesOfAnEarlierFormat(t *testing.T) {
	f := folderWith(t, nil)
	writeAll(t, f, format2)
	want := texts{}
	for name, text := range contents(t, f) {
		want[name+".1.bak"] = text
	}
	_, err := f.Fresh()
	must(t, err)
	wantContents(t, f, want)
}

func TestFreshMovesNothingIfThereIsNothingToStartFrom(t *testing.T) {
	before := texts{startFile: "broken", rosterFile: starter}
	f := folderWith(t, before)
	_, err := f.Fresh()
	wantError(t, err, startFile)
	wantContents(t, f, before)
}

func TestABackupLeavesAFileThatAppearsMeanwhile(t *testing.T) {
	f := played(t)
	for _, moment := range []string{"write", "sync", "rename"} { // with hard links there is no rename
		there, appeared := folderWith(t, nil), false
		f.disk.Before = func(step string) error {
			if step == moment {
				write(t, there, "copy", "mine")
				appeared = true
			}
			return nil
		}
		if err := f.Backup(there.path("copy")); appeared || moment != "rename" {
			wantError(t, err, "exists")
			wantContents(t, there, texts{"copy": "mine"})
		}
	}
}

func TestABackupTakesNoNameThatTheFolderUses(t *testing.T) {
	f := folderWith(t, nil)
	for _, name := range []string{databaseFile, databaseFile + journal, rosterFile, startFile, progressFile, historyFile} {
		wantError(t, f.Backup(f.path(name)), name, "another name")
	}
	wantContents(t, f, texts{})
}

// onceAt has something happen just before a step.
func onceAt(f *Folder, at string, happen func()) {
	happen = sync.OnceFunc(happen)
	f.disk.Before = func(step string) error {
		if step == at {
			happen()
		}
		return nil
	}
}

func TestABackupFailsIfTheLeagueIsMovedMeanwhile(t *testing.T) {
	migrate := func(other *Folder) error { return add(other, "Zed") }
	restart := func(other *Folder) error {
		_, err := other.Fresh()
		return errors.Join(err, add(other, "Zed"))
	}
	for f, move := range map[*Folder]func(*Folder) error{folderWith(t, format2): migrate, folderWith(t, format2): restart, played(t): restart} {
		there := folderWith(t, nil)
		onceAt(f, "write", func() { must(t, move(openAt(t, f.dir))) })
		wantError(t, f.Backup(there.path("copy")), "try again")
		wantContents(t, there, texts{})
	}
}

// After --fresh, the journal under the name that a backup knows is the next database's.
func TestABackupRollsNoJournalBack(t *testing.T) {
	f, next := played(t), played(t)
	must(t, win(next, "Ada"))
	db, err := connect(next.path(databaseFile), "rw")
	must(t, err)
	db.exec(`PRAGMA synchronous = OFF; BEGIN; DELETE FROM records`)
	midSave, err := os.ReadFile(next.path(databaseFile + journal))
	must(t, errors.Join(err, db.err, db.close()))

	before := contents(t, f)
	onceAt(f, "write", func() { write(t, f, databaseFile+journal, string(midSave)) })
	wantError(t, f.Backup(filepath.Join(t.TempDir(), "copy")), "try again")
	wantContents(t, f, before)
}

func TestABackupNamesTheDatabaseThatIsDamaged(t *testing.T) {
	f := played(t)
	var page, size int
	must(t, f.view(func(db *database) error {
		return db.row(`SELECT rootpage, page_size FROM sqlite_schema, pragma_page_size WHERE name = 'history'`, nil, &page, &size)
	}, nil))
	data := []byte(contents(t, f)[databaseFile])
	clear(data[(page-1)*size : page*size])
	write(t, f, databaseFile, string(data))
	wantError(t, openAt(t, f.dir).Backup(filepath.Join(t.TempDir(), "copy")), databaseFile+": it is damaged")
}

func TestAFreshStartThatIsCutShortCostsNoRecord(t *testing.T) {
	f, renames := played(t), 0
	f.disk.Before = func(step string) error {
		if step != "rename" {
			return nil
		}
		if renames++; renames == 2 {
			return errors.New("cut short")
		}
		return nil
	}
	_, err := f.Fresh()
	wantError(t, err, "cut short")
	wantSummary(t, f, "Ada=Ada:101:1 Bo=Bob:102:2")
}

func TestAReadSurvivesTheLastStepOfAnotherProcessesMigration(t *testing.T) {
	f := played(t)
	f.Close()
	write(t, f, progressFile, marker)
	must(t, os.Rename(f.path(databaseFile), f.path(wholeDatabase)))
	onceAt(f, "read", func() { must(t, os.Rename(f.path(wholeDatabase), f.path(databaseFile))) })
	lines := 0
	for _, err := range f.History(Query{}) {
		must(t, err)
		lines++
	}
	if lines == 0 {
		t.Error("the history is empty")
	}
}
