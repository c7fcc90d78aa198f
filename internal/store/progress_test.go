package store

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"weak"

	"pgregory.net/rapid"
)

// adaHasProgress is in format 1, so each change to it is a migration too.
const adaHasProgress = "{\n \"version\": 1,\n \"players\": {\n  \"Ada\": {\n   \"chess\": {\"v\": 1, \"wins\": 7}\n  }\n }\n}\n"

type chessRecord struct {
	Wins int `json:"wins,omitempty"`
}

var chess = Record[chessRecord]{Name: "chess", Version: 1}

func winAtChess(c *Change, id ID) error {
	_, err := chess.Edit(c, id, func(r *chessRecord) error { r.Wins++; return nil })
	return err
}

func renameAda(f *Folder) (notice, err error) {
	return f.Update(func(c *Change) error {
		_, err := c.Rename("Ada", "Bo")
		return err
	})
}

// summary is what another process would read of a folder: each player's name, ID and wins.
func summary(t testing.TB, f *Folder) string {
	t.Helper()
	state, err := newFolder(f.dir, f.starter).Load()
	must(t, err)
	var players []string
	for _, p := range state.Roster.Players() {
		record, err := chess.Get(state, state.ID(p.Name))
		must(t, err)
		players = append(players, fmt.Sprintf("%s=%s:%d", p.Name, state.ID(p.Name), record.Wins))
	}
	return strings.Join(players, " ")
}

// A kill can only fall between two renames of files, so the test stops there.
func TestAKillBetweenTheFilesTakesAllOfAChangeBack(t *testing.T) {
	const before, after = "Ada=Ada:7 Bo=Bo:0", "Cy=Ada:8 Ada=Bo:0"
	swap := func(c *Change) error {
		_, errFirst := c.Rename("Ada", "Cy")
		_, errSecond := c.Rename("Bo", "Ada")
		return errors.Join(errFirst, errSecond, winAtChess(c, "Ada"))
	}
	f := folderWith(t, files{rosterFile: starter + "Bo\n0 0 0 0 1\n", progressFile: adaHasProgress})
	var steps []files
	f.disk.rename = func(from, to string) error {
		err := os.Rename(from, to)
		steps = append(steps, contents(t, f))
		return err
	}
	must(t, errors.Join(f.Update(swap)))
	killed, whole := folderWith(t, steps[0]), folderWith(t, steps[1])
	if first, second := summary(t, killed), summary(t, whole); first != before || second != after {
		t.Fatalf("after the first file %s, and after the second %s", first, second)
	}
	must(t, add(killed, "Di")) // which changes the roster, and so must settle the progress first
	if got := summary(t, killed); got != before+" Di=Di:0" {
		t.Errorf("after the kill and another change: %s", got)
	}
}

func TestARosterThatComesRoundTakesNothingBack(t *testing.T) {
	f := folderWith(t, files{rosterFile: starter})
	must(t, errors.Join(f.Update(func(c *Change) error {
		_, err := c.Roster.Add("Bo")
		return errors.Join(err, winAtChess(c, "Ada"))
	})))
	must(t, errors.Join(f.Update(func(c *Change) error {
		_, err := c.Roster.Remove("Bo")
		return err
	})))
	if got := summary(t, f); got != "Ada=Ada:1" {
		t.Errorf("got %s", got)
	}
}

// ledger is what should have become of each ID: its wins, or that it has gone.
type ledger map[ID]int

const gone = -1

func (l ledger) step(t *rapid.T) func(*Change) error {
	name := rapid.SampledFrom([]string{"Ada", "ADA", "Bo", "Ada#2"})
	who, other, action := name.Draw(t, "who"), name.Draw(t, "other"), rapid.IntRange(0, 3).Draw(t, "action")
	return func(c *Change) (err error) {
		switch id := c.ID(who); action {
		case 0:
			if _, err = c.Roster.Add(who); err == nil {
				id = c.Welcome(who)
				if _, used := l[id]; used {
					t.Errorf("%s was given out before", id)
				}
				l[id] = 0
			}
		case 1:
			_, err = c.Rename(id, other)
		case 2:
			if _, err = c.Remove(id); err == nil {
				l[id] = gone
			}
		default:
			if err = winAtChess(c, id); err == nil {
				l[id]++
			}
		}
		return err
	}
}

func TestNoIDIsEverGivenOutTwice(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f, wins := new(Folder).Scratch(), ledger{}
		for range rapid.IntRange(1, 40).Draw(t, "steps") {
			_, _ = f.Update(wins.step(t))
			for id, want := range wins {
				record, _ := chess.Get(f.Latest(), id)
				if _, err := f.Latest().Player(id); (err != nil) != (want == gone) || record.Wins != max(want, 0) {
					t.Fatalf("%s: %v, with %d wins; want %d", id, err, record.Wins, want)
				}
			}
		}
	})
}

func TestAPlayerAddedInAnEditorInheritsNoID(t *testing.T) {
	f := folderWith(t, files{rosterFile: starter, progressFile: adaHasProgress})
	must(t, errors.Join(renameAda(f)))
	must(t, os.WriteFile(f.path(rosterFile), []byte("Bo\n0 0 0 0 1\nAda\n0 0 0 0 1\n"), 0o666))
	if got := summary(t, f); got != "Bo=Ada:7 Ada=Ada#2:0" {
		t.Errorf("got %s", got)
	}
}

func TestAChangeEncodesOnlyThePlayerItTouches(t *testing.T) {
	const spaced = `{ "name" : "Bo", "games" : { "go" : { "v" : 9 } } }` // which encoding would close up
	f := folderWith(t, files{rosterFile: starter + "Bo\n0 0 0 0 1\n", progressFile: `{"version":2,"players":{"Bo":` + spaced + `}}`})
	must(t, errors.Join(f.Update(func(c *Change) error { return winAtChess(c, "Ada") })))
	want := "{\"version\":2,\"players\":{\n" + `"Ada":{"name":"Ada","games":{"chess":{"v":1,"wins":1}}},` + "\n\"Bo\":" + spaced + "\n}}\n"
	if got := contents(t, f)[progressFile]; got != want {
		t.Errorf("got %s", got)
	}
}

func TestAFailedRosterTakesTheProgressBack(t *testing.T) {
	for _, before := range []files{{}, {rosterFile: starter, progressFile: adaHasProgress}} {
		f := folderWith(t, before)
		f.disk.rename = func(from, to string) error {
			if to == f.path(rosterFile) {
				return syscall.ENOSPC
			}
			return os.Rename(from, to)
		}
		if _, err := renameAda(f); !errors.Is(err, syscall.ENOSPC) {
			t.Errorf("got %v", err)
		}
		wantContents(t, f, before)
	}
}

func TestUnreadableProgressIsLeftAsItIs(t *testing.T) {
	for text, want := range map[string]string{
		"":                                    "cut short",
		adaHasProgress[:30]:                   "cut short",
		"{\n\n,}":                             "line 3: invalid character",
		"[]":                                  "expected one object",
		`{"players":{}}`:                      "expected one object",
		`{"version":1,"players":{},"more":1}`: "expected one object",
		adaHasProgress + "{}":                 "expected one object",
		`{"version":2,"players":{"a":{"name":"c"},"b":{"name":"c"}}}`: "two players are called",
		`{"version":2,"players":{"Ada":{"more":1}}}`:                  "expected one object",
		`{"version":3,"players":[],"more":{}}`:                        "version 3 needs a newer roshambo",
	} {
		before := files{progressFile: text}
		f := folderWith(t, before)
		if _, err := renameAda(f); err == nil || !strings.Contains(err.Error(), progressFile+": ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
		wantContents(t, f, before)
	}
}

func TestIDsOutliveAProgressFileThatIsDamaged(t *testing.T) {
	f := folderWith(t, files{rosterFile: starter})
	must(t, errors.Join(renameAda(f)))
	must(t, os.WriteFile(f.path(progressFile), []byte("damaged"), 0o666))
	must(t, add(f, "Ada"))
	state, err := f.Load()
	must(t, err)
	if player, err := state.Player("Ada"); player.Name != "Bo" || contents(t, f)[progressFile] != "damaged" {
		t.Errorf("got %v, %v, and the files %q", player, err, contents(t, f))
	}
}

func TestAReaderNeverSeesTheFilesOfTwoSaves(t *testing.T) {
	f := folderWith(t, files{rosterFile: league(2000)}) // which takes longer to read than to save twice
	f.disk.sync, f.disk.syncDir = func(*os.File) error { return nil }, func(string) error { return nil }
	for i := range 10 {
		read := make(chan error)
		go func() {
			state, err := newFolder(f.dir, nil).Load()
			if err == nil {
				_, err = state.Player("Player 0")
			}
			read <- err
		}()
		for _, letter := range "ab" {
			must(t, errors.Join(f.Update(func(c *Change) error {
				_, err := c.Rename("Player 0", fmt.Sprintf("%c%d", letter, i))
				return err
			})))
		}
		must(t, <-read)
	}
}

func FuzzReadProgress(f *testing.F) {
	f.Add(adaHasProgress)
	f.Add(`{"version":2,"players":{"a":{"name":"b"},"c":{}},"undo":{"roster":"00","players":{"a":null}}}`)
	f.Fuzz(func(t *testing.T, text string) {
		progress, err := parseProgress([]byte(text), nil)
		if err != nil {
			return
		}
		must(t, progress.encode(0))
		if again, err := parseProgress(progress.data, nil); err != nil || len(again.entries) != len(progress.entries) {
			t.Fatalf("%s reads back as %v, %v", progress.data, again, err)
		}
	})
}

// On a server each screen may hold another state, and a league's file has megabytes.
func TestAnOldStateDoesNotKeepItsFilesInMemory(t *testing.T) {
	f := folderWith(t, files{rosterFile: starter})
	change := func(f *Folder, newcomer string) {
		_, err := f.Update(func(c *Change) error { return winAtChess(c, "Ada") })
		must(t, errors.Join(err, add(f, newcomer)))
	}
	change(f, "Bo")
	for newcomer, saver := range map[string]*Folder{"Cy": f, "Di": newFolder(f.dir, nil)} {
		old := f.Latest()
		progress, players := weak.Make(&old.progressFile.data[0]), weak.Make(&old.rosterFile.data[0])
		change(saver, newcomer)
		_, err := f.Load()
		must(t, err)
		if runtime.GC(); progress.Value() != nil || players.Value() != nil {
			t.Error("the bytes of a replaced file are still held")
		}
		_, err = old.Player("Ada")
		must(t, err)
	}
}
