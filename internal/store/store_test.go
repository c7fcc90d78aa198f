package store

import (
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"roshambo/roster"

	"github.com/adrg/xdg"
)

func TestWhichFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("ROSHAMBO_HOME", "")
	want := func(flag, dir string) {
		t.Helper()
		if f, err := Open(Config{Dir: flag}); err != nil || f.dir != dir {
			t.Errorf("got %v, %v; want %s", f, err, dir)
		}
	}
	want("", filepath.Join(xdg.DataHome, "roshambo"))
	must(t, os.WriteFile(startFile, nil, 0o666))
	want("", ".")
	t.Setenv("ROSHAMBO_HOME", "home")
	want("", "home")
	want("..", "..")
	for _, dir := range []string{"typo", startFile} {
		_, err := Open(Config{Dir: dir})
		wantError(t, err, dir)
	}
}

func TestAFoldersNameIsNoPartOfAURI(t *testing.T) {
	name := "a b#c%41&mode=ro é"
	if runtime.GOOS != "windows" {
		name += "?d"
	}
	dir := filepath.Join(t.TempDir(), name)
	must(t, os.Mkdir(dir, 0o777))
	f := openAt(t, dir)
	must(t, errors.Join(win(f, "Ada"), win(f, "Ada"), f.Backup(f.path("copy"))))
	wantSummary(t, f, "Ada=Ada:102:2")
}

func TestANewerStartingRosterIsPointedOut(t *testing.T) {
	f := folderWith(t, texts{startFile: "", rosterFile: starter})
	must(t, os.Chtimes(f.path(rosterFile), time.Time{}, time.Unix(1, 0)))
	players, notices, err := f.LoadRoster()
	must(t, err)
	if want := "[loaded output.txt, although players.txt is newer; --fresh starts again from players.txt]"; players.Len() != 1 || fmt.Sprint(notices) != want {
		t.Errorf("got %v, %q", players, notices)
	}
}

func TestAServersFolderStartsWithoutTheBuiltInPlayers(t *testing.T) {
	f := folderWith(t, texts{string(HostKey): "key"})
	must(t, add(f, "Bo"))
	wantSummary(t, f, "Bo=Bo:100:0")
}

func TestReadingAndARefusedChangeWriteNothing(t *testing.T) {
	for name, prepare := range map[string]func(*Folder){
		"new":      func(*Folder) {},
		"format 2": func(f *Folder) { writeAll(t, f, format2) },
		"format 3": func(f *Folder) { writeAll(t, f, contents(t, ofFormat3(t))) },
		"edited":   func(f *Folder) { must(t, win(f, "Ada")); write(t, f, rosterFile, "Bo\n0 0 0 0 1\n") },
		"missing":  func(f *Folder) { must(t, errors.Join(win(f, "Ada"), os.Remove(f.path(rosterFile)))) },
	} {
		t.Run(name, func(t *testing.T) {
			f := folderWith(t, nil)
			prepare(f)
			before := contents(t, f)
			_, _, errRoster := f.LoadRoster()
			_, errList := List("seen").Items(f, "Ada")
			must(t, errors.Join(errRoster, errList, f.Backup(filepath.Join(t.TempDir(), "copy"))))
			summary(t, f)
			history(t, f, Query{})
			wantError(t, win(f, "nobody"), "no such player")
			wantContents(t, f, before)
		})
	}
}

// A change that fails is nowhere, and one that does not is everywhere, even if the roster file lags.
func TestAFullDiskAtAnyStepFailsTheChangeAndNotTheFolder(t *testing.T) {
	for name, prepare := range map[string]func(*Folder){
		"new":      func(*Folder) {},
		"format 2": func(f *Folder) { writeAll(t, f, format2) },
		"format 3": func(f *Folder) { writeAll(t, f, contents(t, ofFormat3(t))) },
		"format 4": func(f *Folder) { must(t, add(f, "Bo")) },
	} {
		for failing, reached := 1, true; reached; failing++ {
			f, whole, steps := folderWith(t, nil), folderWith(t, nil), 0
			prepare(f)
			prepare(whole)
			must(t, win(whole, "Ada"))
			want, files := summary(t, f)+history(t, f, Query{}), contents(t, f)
			f.disk.Before = func(string) error {
				if steps++; steps >= failing {
					return syscall.ENOSPC
				}
				return nil
			}
			err := f.Update(func(c *Change) error { return winAtChess(c, "Ada") })
			if reached, f.disk.Before = steps >= failing, nil; err == nil {
				want = summary(t, whole) + history(t, whole, Query{})
			} else if !errors.Is(err, syscall.ENOSPC) || name == "format 2" && len(contents(t, f)) != len(files) {
				t.Errorf("%s, step %d: got %v, and the files %.30q", name, failing, err, contents(t, f))
			}
			if got := summary(t, openAt(t, f.dir)) + history(t, f, Query{}); got != want {
				t.Errorf("%s, step %d, after %v: got %s, want %s", name, failing, err, got, want)
			}
			must(t, add(f, "Zed"))
			if wantRosterFileInStep(t, f); f.has("output.edited.txt") {
				t.Errorf("%s, step %d: the game's own roster file is taken for an edit", name, failing)
			}
		}
	}
}

func wantRosterFileInStep(t *testing.T, f *Folder) {
	t.Helper()
	var text strings.Builder
	must(t, f.Latest().Roster.Write(&text))
	if got := contents(t, f)[rosterFile]; got != text.String() || f.has(nextRoster) {
		t.Errorf("the roster file holds %.200q, want %.200q", got, text.String())
	}
}

func TestAnUnreadableStartIsNeitherOverwrittenNorShadowed(t *testing.T) {
	for _, name := range []string{startFile, rosterFile} {
		for kind, create := range map[string]func(*testing.T, string){
			"half written": func(t *testing.T, path string) { must(t, os.WriteFile(path, []byte("Ada\n1 2"), 0o666)) },
			"folder":       func(t *testing.T, path string) { must(t, os.Mkdir(path, 0o777)) },
			"broken link":  func(t *testing.T, path string) { link(t, "gone", path) },
		} {
			t.Run(name+" "+kind, func(t *testing.T) {
				f := folderWith(t, nil)
				create(t, f.path(name))
				before := contents(t, f)
				wantError(t, add(f, "Bo"), name)
				wantContents(t, f, before)
			})
		}
	}
}

func runSQL(t *testing.T, path, script string) {
	t.Helper()
	db, err := sql.Open("sqlite", path)
	must(t, err)
	_, err = db.Exec(script)
	must(t, errors.Join(err, db.Close()))
}

func TestABadDatabaseIsNamedAndLeftAsItIs(t *testing.T) {
	cut := func(keep func(size int64) int64) func(*testing.T, string) {
		return func(t *testing.T, path string) {
			info, err := os.Stat(path)
			must(t, errors.Join(err, os.Truncate(path, keep(info.Size()))))
		}
	}
	const restore = "roshambo restore"
	for name, c := range map[string]struct {
		spoil func(*testing.T, string)
		want  string
	}{
		"empty":        {cut(func(int64) int64 { return 0 }), restore},
		"one page":     {cut(func(int64) int64 { return 4096 }), restore},
		"a page short": {cut(func(size int64) int64 { return size - 4096 }), restore},
		"a byte short": {cut(func(size int64) int64 { return size - 1 }), restore},
		"text":         {func(t *testing.T, path string) { must(t, os.WriteFile(path, []byte(crowd(300)), 0o600)) }, restore},
		"newer":        {func(t *testing.T, path string) { runSQL(t, path, "PRAGMA user_version = 5") }, "newer roshambo"},
		"a bad roster": {func(t *testing.T, path string) {
			runSQL(t, path, "UPDATE league SET origin = 7; UPDATE roster SET text = 'Ada'")
		}, restore},
		"a row short":   {func(t *testing.T, path string) { runSQL(t, path, "DELETE FROM league") }, restore},
		"of no format":  {func(t *testing.T, path string) { runSQL(t, path, "PRAGMA user_version = -2000000000") }, restore},
		"a table short": {func(t *testing.T, path string) { runSQL(t, path, "DROP TABLE league") }, restore},
		"another program's": {func(t *testing.T, path string) {
			must(t, os.Remove(path))
			runSQL(t, path, "PRAGMA journal_mode = WAL; CREATE TABLE league (origin, revision)")
		}, restore},
	} {
		t.Run(name, func(t *testing.T) {
			f := folderWith(t, nil)
			must(t, win(f, "Ada"))
			f.Close()
			c.spoil(t, f.path(databaseFile))
			before := contents(t, f)
			_, errLoad := f.Load()
			for _, err := range []error{errLoad, add(f, "Bo"), f.Backup(f.path("copy"))} {
				wantError(t, err, databaseFile, c.want)
			}
			if players, _, err := f.LoadRoster(); err != nil || players.Players()[0].Points != 101 {
				t.Errorf("the roster alone gives %v, %v", players, err)
			}
			wantContents(t, f, before)
		})
	}
}

func TestADatabaseThatAnotherProgramHolds(t *testing.T) {
	f := folderWith(t, nil)
	must(t, win(f, "Ada"))
	f.Close()
	defer func(usual time.Duration) { patience = usual }(patience)
	patience = 0
	for _, hold := range []string{"BEGIN EXCLUSIVE", "BEGIN IMMEDIATE", "BEGIN; SELECT * FROM league"} {
		other, err := connect(f.path(databaseFile), "rw")
		must(t, err)
		other.exec(hold)
		wantError(t, add(f, "Bo"), databaseFile, "another program")
		must(t, errors.Join(other.err, other.close()))
		wantSummary(t, f, "Ada=Ada:101:1")
	}
}

func TestSavingKeepsALinkAndItsMode(t *testing.T) {
	f, home := folderWith(t, texts{"real": ada}), folderWith(t, nil)
	must(t, errors.Join(os.Chmod(f.path("real"), 0o600), win(home, "Ada")))
	link(t, "real", f.path(rosterFile))
	link(t, home.path(databaseFile), f.path(databaseFile))
	must(t, errors.Join(add(f, "Bo"), win(f, "Bo")))
	info, err := os.Stat(f.path("real"))
	must(t, err)
	if got := contents(t, f)["real"]; !strings.Contains(got, "Bo") || info.Mode() != 0o600 || !strings.Contains(history(t, home, Query{}), "win:Bo") {
		t.Errorf("the target has %q and mode %v", got, info.Mode())
	}
}

func TestAnotherProcessesChangeIsAllThatIsReadAgain(t *testing.T) {
	f := folderWith(t, nil)
	other := openAt(t, f.dir)
	must(t, errors.Join(add(f, "Bo"), win(f, "Ada"), win(f, "Bo")))
	summary(t, other)
	adas, _ := chessRecord.Get(other.Latest(), "Ada")
	must(t, errors.Join(win(f, "Bo"), rename(f, "Bo", "Cy")))
	wantSummary(t, other, "Ada=Ada:101:1 Bo=Cy:102:2")
	if now, _ := chessRecord.Get(other.Latest(), "Ada"); now != adas {
		t.Error("Ada's record was read again")
	}
	if before := other.Latest(); summary(t, other) != "" && other.Latest() != before {
		t.Error("a new state, though nothing has changed")
	}
}

func TestRecordsOfTheLeagueAndLists(t *testing.T) {
	const seen List = "seen"
	f := folderWith(t, nil)
	for _, item := range []string{"ab", "b", "ab", "a"} {
		must(t, f.Update(func(c *Change) error {
			seen.Add(c, "Ada", item)
			_, err := chessRecord.EditLeague(c, func(r *chess) error { r.Wins++; return nil })
			return err
		}))
	}
	other := openAt(t, f.dir)
	wantSummary(t, other, "Ada=Ada:100:0")
	record, errRecord := chessRecord.OfLeague(other.Latest())
	items, errItems := seen.Items(other, "Ada")
	if must(t, errors.Join(errRecord, errItems)); record.Wins != 4 || fmt.Sprint(items) != "[ab b a]" {
		t.Errorf("got %v and %q", record, items)
	}
}

func TestRemovingDeletesAllButTheHistoryAndTheID(t *testing.T) {
	const seen List = "seen"
	f := folderWith(t, nil)
	must(t, f.Update(func(c *Change) error { seen.Add(c, "Ada", "a"); return winAtChess(c, "Ada") }))
	other := openAt(t, f.dir)
	summary(t, other)
	must(t, f.Update(func(c *Change) error { _, err := c.Remove("Ada"); return err }))
	must(t, errors.Join(add(f, "Ada#2"), add(f, "Ada")))
	wantSummary(t, other, "Ada#2=Ada#2:100:0 Ada#3=Ada:100:0")
	items, err := seen.Items(f, "Ada")
	if got := history(t, f, Query{Player: "Ada"}); err != nil || len(items) > 0 || other.Latest().HasRecords("Ada") || got != "win:Ada remove:Ada" {
		t.Errorf("got %q, %v and the history %s", items, err, got)
	}
}

func TestARecordThatCannotBeReadIsNotOverwritten(t *testing.T) {
	for set, want := range map[string]string{`version = 2`: "newer roshambo", `data = '{"wins":-1}'`: "damaged", `data = '['`: "damaged"} {
		f := folderWith(t, nil)
		must(t, win(f, "Ada"))
		runSQL(t, f.path(databaseFile), "UPDATE records SET "+set)
		wantError(t, win(openAt(t, f.dir), "Ada"), "chess", "Ada", want)
	}
}

// A service may have no folder for temporary files. SQLite's have no name, so only the list of open files shows them.
func TestALargeSaveOpensNoTemporaryFile(t *testing.T) {
	unnamed := func() (count int) {
		links, _ := filepath.Glob("/proc/self/fd/*")
		if len(links) == 0 {
			t.Skip("this system does not list open files")
		}
		for _, link := range links {
			if target, _ := os.Readlink(link); strings.HasSuffix(target, "(deleted)") {
				count++
			}
		}
		return count
	}
	f, before, during := played(t), unnamed(), -1
	onceAt(f, "commit", func() { during = unnamed() })
	must(t, f.Update(func(c *Change) error {
		for i := range 20_000 { // each statement then touches pages all over an index
			c.logOwn(roster.ID(fmt.Sprint("Player ", i*7919%20_000)), event{kind: "win"})
		}
		return nil
	}))
	if during != before {
		t.Errorf("%d unnamed files were open, and %d before the save", during, before)
	}
}

func BenchmarkLoadAndSave(b *testing.B) {
	for _, players := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint("players=", players), func(b *testing.B) {
			f := folderWith(b, texts{rosterFile: crowd(players)})
			must(b, win(f, "Player 1"))
			for b.Loop() {
				other := openAt(b, f.dir) // which has read nothing yet
				must(b, win(other, "Player 1"))
				other.Close()
			}
		})
	}
}
