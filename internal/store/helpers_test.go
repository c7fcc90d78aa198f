package store

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"roshambo/internal/files"
	"roshambo/internal/store/legacy"
	"roshambo/roster"
)

const starter = "Ada\n0 0 0 0 100\n"

const progressFile, historyFile = legacy.ProgressFile, legacy.HistoryFile

// texts are files by their names.
type texts map[string]string

func folderWith(t testing.TB, contents texts) *Folder {
	t.Helper()
	f := openAt(t, t.TempDir())
	writeAll(t, f, contents)
	return f
}

func writeAll(t testing.TB, f *Folder, contents texts) {
	t.Helper()
	for name, text := range contents {
		write(t, f, name, text)
	}
}

// openAt opens a folder as another process would.
func openAt(t testing.TB, dir string) *Folder {
	t.Helper()
	f, err := Open(Config{Dir: dir, Starter: []byte(starter)})
	must(t, err)
	t.Cleanup(f.Close)
	return f
}

// write dates a file back, so that it is never newer than the saved game.
func write(t testing.TB, f *Folder, name, text string) {
	t.Helper()
	must(t, os.WriteFile(f.path(name), []byte(text), 0o666))
	must(t, os.Chtimes(f.path(name), time.Time{}, time.Now().Add(-time.Hour)))
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// link skips the test where the system makes no symbolic links.
func link(t testing.TB, target, path string) {
	t.Helper()
	if err := os.Symlink(target, path); err != nil || !files.Exists(path) {
		t.Skip("no symbolic links here:", err)
	}
}

// contents returns every file but the locks and the journal.
func contents(t testing.TB, f *Folder) texts {
	t.Helper()
	entries, err := os.ReadDir(f.dir)
	must(t, err)
	found := texts{}
	for _, entry := range entries {
		data, _ := os.ReadFile(f.path(entry.Name())) // a folder or a broken link is listed as empty
		found[entry.Name()] = string(data)
	}
	delete(found, files.LockFile)
	delete(found, serverLock)
	delete(found, databaseFile+journal)
	return found
}

func wantContents(t *testing.T, f *Folder, want texts) {
	t.Helper()
	if got := contents(t, f); !maps.Equal(got, want) {
		t.Errorf("the folder holds %.200q, want %.200q", got, want)
	}
}

func wantError(t *testing.T, err error, words ...string) {
	t.Helper()
	for _, word := range words {
		if err == nil || !strings.Contains(err.Error(), word) {
			t.Errorf("got %v, want an error with %q", err, word)
		}
	}
}

type event struct {
	kind  Kind
	other roster.ID
}

func (e event) Kind() Kind { return e.kind }

func (e event) Other() roster.ID { return e.other }

func addTo(c *Change, name string) error {
	err := c.Add(func(r *roster.Roster) error {
		_, err := r.Add(name)
		return err
	})
	return errors.Join(err, c.Log(c.ID(name), event{kind: "add"}))
}

func add(f *Folder, name string) error {
	return f.Update(func(c *Change) error { return addTo(c, name) })
}

func rename(f *Folder, id roster.ID, name string) error {
	return f.Update(func(c *Change) error {
		_, err := c.Rename(id, name)
		return err
	})
}

type chess struct {
	Wins int `json:"wins"`
}

var chessRecord = Record[chess]{Name: "chess", Version: 1, Valid: func(r *chess) bool { return r.Wins >= 0 }}

// winAtChess changes the roster, a record and the history together.
func winAtChess(c *Change, id roster.ID) error {
	player, err := c.Player(id)
	if err != nil {
		return err
	}
	_, errRoster := c.Roster.Settle(player.Name, 1, 1)
	_, errRecord := chessRecord.Edit(c, id, func(r *chess) error { r.Wins++; return nil })
	return errors.Join(errRoster, errRecord, c.Log(id, event{kind: "win"}))
}

func win(f *Folder, id roster.ID) error {
	return f.Update(func(c *Change) error { return winAtChess(c, id) })
}

// summary gives each player as ID=name:points:wins.
func summary(t testing.TB, f *Folder) string {
	t.Helper()
	state, err := f.Load()
	must(t, err)
	var words []string
	describe := func(id roster.ID) string {
		player, _ := state.Player(id)
		record, err := chessRecord.Get(state, id)
		must(t, err)
		return fmt.Sprintf("%s=%s:%d:%d", id, player.Name, player.Points, record.Wins)
	}
	for _, player := range state.Roster.Players() {
		words = append(words, describe(state.ID(player.Name)))
	}
	return strings.Join(words, " ")
}

// wantSummary also asks a process that has just started.
func wantSummary(t *testing.T, f *Folder, want string) {
	t.Helper()
	other := openAt(t, f.dir)
	defer other.Close()
	if here, there := summary(t, f), summary(t, other); here != want || there != want {
		t.Errorf("got %s, and in another process %s; want %s", here, there, want)
	}
}

// history gives each line as kind:player.
func history(t testing.TB, f *Folder, q Query) string {
	t.Helper()
	var words []string
	for line, err := range f.History(q) {
		must(t, err)
		words = append(words, fmt.Sprint(line.Kind, ":", line.Player))
	}
	return strings.Join(words, " ")
}

func crowd(players int) string {
	var text strings.Builder
	for i := range players {
		fmt.Fprintf(&text, "Player %d\n9 4 3 2 %d\n", i, i*37%500)
	}
	return text.String()
}

// played has Ada with a win, and Bo, who is now called Bob, with two.
func played(t *testing.T) *Folder {
	t.Helper()
	f := folderWith(t, nil)
	must(t, errors.Join(add(f, "Bo"), win(f, "Ada"), win(f, "Bo"), win(f, "Bo"), rename(f, "Bo", "Bob")))
	return f
}

const (
	ada, bob      = "Ada\n1 1 0 0 101\n", "Bob\n2 2 0 0 102\n"
	playedSummary = "Ada=Ada:101:1 Bo=Bob:102:2"
	playedHistory = "add:Bo win:Ada win:Bo win:Bo rename:Bo"
)

// wantNotices takes the folder's notices, each of which must hold one of the texts in turn.
func wantNotices(t *testing.T, f *Folder, want ...string) {
	t.Helper()
	if got := f.Notices(); !slices.EqualFunc(got, want, strings.Contains) {
		t.Errorf("the host is told %q, want %q", got, want)
	}
}
