package store

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"roshambo/internal/store/legacy"
)

// Bo has been renamed, Cy removed and joined again, Di taken off in an editor, and Ed changed to ED in one.
var format2 = texts{
	rosterFile: "Ada\n1 1 0 0 101\nBob\n0 0 0 0 100\nCy\n0 0 0 0 7\nED\n0 0 0 0 8\nFay\n0 0 0 0 9\n",
	progressFile: `{"version":2,"players":{
"Ada":{"name":"Ada","games":{"chess":{"v":1,"wins":1},"quabble":{"v":2,"best":3,"seen":["ab/c","de/f"]}}},
"Bo":{"name":"Bob","games":{"chess":{"v":1,"wins":2}}},
"Cy":{},
"Di":{"name":"Di","games":{"chess":{"v":1,"wins":4}}},
"Ed":{"name":"Ed","games":{"chess":{"v":1,"wins":5}}}
}}`,
	historyFile: `{"v":1,"type":"win","time":"2026-12-25T12:00:00Z","player":"Bo"}
{"v":1,"type":"win","time":"2026-12-25T12:00:01Z","id":"Cy","player":"Cy"}
{"v":1,"type":"wi
{"v":1,"type":"duel","time":"2026-12-25T12:00:02Z","id":"Ada","player":"Ada","against":"Fay","against_id":"Fay"}
`,
}

const (
	format2Summary        = "Ada=Ada:101:1 Bo=Bob:100:2 Cy#2=Cy:7:0 Ed=ED:8:5 Fay=Fay:9:0 Di=Di:100:4"
	marker, wholeDatabase = `{"version":3,"moved_to":"roshambo.db"}` + "\n", ".roshambo.db.new"

	format2History = "win:Bo win:Cy duel:Ada"
)

func TestAnOldFolderReadsTheSameBeforeAndAfter(t *testing.T) {
	f := folderWith(t, format2)
	var progress []int
	f.config.Progress = func(percent int) { progress = append(progress, percent) }
	for _, migrated := range []bool{false, true} {
		wantSummary(t, f, format2Summary)
		seen, err := List("quabble seen").Items(f, "Ada")
		got := fmt.Sprint(history(t, f, Query{}), "; ", history(t, f, Query{Player: "Fay"}), "; ", history(t, f, Query{Kinds: []Kind{"win"}, NewestFirst: true}), seen, err)
		if want := format2History + "; duel:Ada; win:Cy win:Bo[ab/c de/f] <nil>"; got != want || f.NeedsUpgrade() == migrated {
			t.Errorf("migrated %v: got %s, want %s", migrated, got, want)
		}
		must(t, f.Update(func(*Change) error { return nil }))
	}
	if !slices.IsSorted(progress) || progress[len(progress)-1] != 100 {
		t.Errorf("the progress was %v", progress)
	}
	wantNotices(t, f, "an edit had taken them: Di")
	wantMigrated(t, f)
}

func wantMigrated(t *testing.T, f *Folder) {
	t.Helper()
	saved := contents(t, f)
	for _, name := range []string{progressFile, historyFile} {
		if !slices.ContainsFunc(slices.Collect(maps.Keys(saved)), func(backup string) bool {
			return strings.HasPrefix(backup, name) && strings.HasSuffix(backup, ".bak") && saved[backup] == format2[name]
		}) {
			t.Errorf("there is no backup of %s in %.20q", name, saved)
		}
	}
	// Earlier releases can write neither.
	if info, err := os.Stat(f.path(historyFile)); err != nil || !info.IsDir() || saved[progressFile] != marker || f.has(wholeDatabase) {
		t.Errorf("the folder holds %.20q", saved)
	}
}

func TestDamagedProgressStopsTheMigrationAndChangesNothing(t *testing.T) {
	for text, want := range map[string]string{
		format2[progressFile][:50]:  "cut short",
		"{\n\"version\":2,]":        "line 2",
		`{"version":9,"players":3}`: "newer roshambo",
		`{"version":2,"players":{"a":{"name":"Ada"},"b":{"name":"Ada"}}}`:                    "two players",
		`{"version":2,"players":{"Ada":{"name":"Ada","games":{"chess":{"v":1,"wins":-1}}}}}`: "chess record",
	} {
		before := maps.Clone(format2)
		before[progressFile] = text
		f := folderWith(t, before)
		f.config.Check = func(s *State) error { _, err := chessRecord.Get(s, "Ada"); return err }
		wantError(t, add(f, "Zed"), progressFile, want)
		wantContents(t, f, before)
		if players, _, err := f.LoadRoster(); err != nil || players.Len() != 5 {
			t.Errorf("the roster alone gives %v, %v", players, err)
		}
	}
}

func TestAMigratedFolderThatLosesItsDatabaseSaysSo(t *testing.T) {
	f := folderWith(t, format2)
	must(t, win(f, "Ada"))
	f.Close()
	must(t, os.Remove(f.path(databaseFile)))
	state, err := f.Load()
	if must(t, err); !strings.Contains(fmt.Sprint(state.Notices), "there is no "+databaseFile) {
		t.Errorf("got %q", state.Notices)
	}
	must(t, errors.Join(win(f, "Ada"), win(f, "Ada")))
	wantMigrated(t, f)
}

func TestAnOldFileBesideADatabaseIsPointedOut(t *testing.T) {
	f := played(t)
	write(t, f, progressFile, format2[progressFile])
	if got := fmt.Sprint(loaded(t, openAt(t, f.dir)).Latest().Notices); !strings.Contains(got, progressFile+" is not read") {
		t.Errorf("got %s", got)
	}
}

func TestAReadThatAMigrationOvertakesMissesNothing(t *testing.T) {
	f := folderWith(t, format2)
	onceAt(f, "read", func() { must(t, openAt(t, f.dir).Update(func(*Change) error { return nil })) })
	if got := history(t, f, Query{}); got != format2History || !f.has(databaseFile) {
		t.Errorf("the history is %s, want %s from the database", got, format2History)
	}
}

func TestOldLinesHaveTheNumbersThatTheyKeep(t *testing.T) {
	f := folderWith(t, format2)
	for range 2 {
		var got []int64
		for line, err := range f.History(Query{After: 1}) {
			must(t, err)
			got = append(got, line.Number)
		}
		if !slices.Equal(got, []int64{2, 3}) {
			t.Errorf("got %v", got)
		}
		must(t, f.Update(func(*Change) error { return nil }))
	}
}

// ofFormat3 has Ada playing, Bo renamed and then set aside, and Cy removed. Somebody has added BOB in an editor.
func ofFormat3(t *testing.T) *Folder {
	t.Helper()
	const text = ada + "BOB\n0 0 0 0 5\n"
	f := folderWith(t, texts{rosterFile: text})
	must(t, f.build(f.path(databaseFile), "", legacy.FirstDatabase, func(db *database) error {
		db.exec(`INSERT INTO roster VALUES (1, '', ?)`, text)
		db.exec(`UPDATE league SET revision = 1;
			INSERT INTO players VALUES ('Bo', 'Bob', 'set aside', 'Bo', '{"played":2,"won":2,"lost":0,"tied":0,"points":102}', 1), ('Cy', 'Cy', 'removed', '', '{}', 1);
			INSERT INTO records VALUES ('Ada', 'chess', 1, 1, '{"wins":1}'), ('Bo', 'chess', 1, 1, '{"wins":2}')`)
		return nil
	}))
	return f
}

const format3Summary = "Ada=Ada:101:1 BOB=BOB:5:0 Bo=Bob:102:2"

func TestFormat3ReadsTheSameBeforeAndAfter(t *testing.T) {
	f := ofFormat3(t)
	other, before := openAt(t, f.dir), contents(t, f)
	wantSummary(t, other, format3Summary)
	other.refresh()
	wantSummary(t, restored(t, f), format3Summary)
	if players, notices, err := f.LoadRoster(); err != nil || players.Len() != 3 || len(notices) > 0 || !other.NeedsUpgrade() {
		t.Errorf("got %v, %q, %v", players, notices, err)
	}
	wantContents(t, f, before)

	must(t, errors.Join(add(f, "Cy"), add(other, "Di")))
	wantSummary(t, other, format3Summary+" Cy#2=Cy:100:0 Di=Di:100:0")
	wantNotices(t, f, "an edit had taken them: Bob")
	wantNotices(t, other)
	if got := history(t, f, Query{}); got != "restore:Bo add:Cy#2 add:Di" || f.NeedsUpgrade() {
		t.Errorf("the history is %s", got)
	}
}
