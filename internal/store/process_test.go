package store

import (
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// The test binary, started again with a role in this variable, is another window.
// The role USER:GROUP is somebody else's.
const roleVariable = "STORE_TEST_ROLE"

func TestMain(m *testing.M) {
	role := os.Getenv(roleVariable)
	if role == "" {
		os.Exit(m.Run())
	}
	f, err := Open(Config{Dir: os.Args[1], Starter: []byte(starter)})
	if err != nil {
		log.Fatal(err)
	}
	if role == "victim" {
		f.disk.Before = reportStep
	}
	if user, group, found := strings.Cut(role, ":"); found {
		become(user, group)
	}
	if len(os.Args) == 2 {
		printAll(f)
	}
	for _, name := range os.Args[2:] {
		if err := f.Update(func(c *Change) error { return errors.Join(addTo(c, name), winAtChess(c, c.ID(name))) }); err != nil {
			log.Fatal(err)
		}
	}
}

// printAll is what a window does that is given no names to add.
func printAll(f *Folder) {
	players, _, err := f.LoadRoster()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(players.Len(), " players")
	for line, err := range f.History(Query{}) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf(" %s:%s", line.Kind, line.Player)
	}
}

// reportStep has a save print a byte before each step, and wait there for a byte in answer.
func reportStep(step string) error {
	if step == "read" {
		return nil
	}
	fmt.Print(".")
	_, _ = os.Stdin.Read(make([]byte, 1))
	return nil
}

func window(t *testing.T, role string, f *Folder, names ...string) *exec.Cmd {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), os.Args[0], append([]string{f.dir}, names...)...)
	cmd.Env, cmd.Stderr = append(os.Environ(), roleVariable+"="+role), os.Stderr
	return cmd
}

// addTogether has eight processes add 25 players each, taking the folders in turn.
func addTogether(t *testing.T, folders ...*Folder) {
	var windows []*exec.Cmd
	for w := range 8 {
		var names []string
		for i := range 25 {
			names = append(names, fmt.Sprintf("%d-%d", w, i))
		}
		windows = append(windows, window(t, "adder", folders[w%len(folders)], names...))
		must(t, windows[w].Start())
	}
	for _, cmd := range windows {
		must(t, cmd.Wait())
	}
	players, _, err := folders[0].LoadRoster()
	must(t, err)
	lines := len(strings.Fields(history(t, folders[0], Query{Kinds: []Kind{"add"}})))
	if players.Len() != 200 || lines != 200 {
		t.Errorf("%d players and %d lines of history, want 200 of each", players.Len(), lines)
	}
}

func TestEightProcessesLoseNoneOf200Additions(t *testing.T) {
	addTogether(t, folderWith(t, texts{startFile: ""}))
}

func TestFoldersThatLinkToOneDatabaseLoseNothing(t *testing.T) {
	home, first, second := folderWith(t, texts{startFile: ""}), folderWith(t, nil), folderWith(t, nil)
	must(t, home.Update(func(*Change) error { return nil }))
	link(t, home.path(databaseFile), first.path(databaseFile))
	link(t, home.path(databaseFile), second.path(databaseFile))
	for _, f := range []*Folder{first, second} {
		link(t, home.path(rosterFile), f.path(rosterFile))
	}
	addTogether(t, first, second, home)
}

// wantWhole checks that each player who has come through a window has all of that change, and returns how many have.
func wantWhole(t *testing.T, f *Folder, before string) int {
	t.Helper()
	reader := openAt(t, f.dir)
	defer reader.Close()
	got := summary(t, reader)
	players, _, err := reader.LoadRoster()
	must(t, err)
	come := strings.Count(got, "=New")
	lines := history(t, reader, Query{})
	if !strings.HasPrefix(got, before) || strings.Count(got[len(before):], ":101:1") != come || strings.Count(lines, "win:New") != come ||
		!slices.Equal(players.Players(), reader.Latest().Roster.Players()) || f.has("output.edited.txt") {
		t.Fatalf("got %s\nwith the history %s\nand the roster %v", got, lines, players.Players())
	}
	return come
}

func TestAKillAtEveryStepOfASave(t *testing.T) {
	f := folderWith(t, nil)
	must(t, win(f, "Ada"))
	kills, saved := 0, 0
	for pass := range 16 { // every other one lets the last step run, so that the kill races with it
		for step := 1; kill(t, window(t, "victim", f, fmt.Sprint("New", pass, "-", step)), step, step-pass%2); step++ {
			kills++
			saved = wantWhole(t, f, "Ada=Ada:101:1")
			if left := contents(t, f); len(left) > 3 { // the database, the roster and the next one
				t.Fatalf("a kill left %.20q", left)
			}
		}
	}
	if saved <= 16 || saved >= kills {
		t.Errorf("%d of %d saves went through, so the kills did not fall on both sides of the commit", saved, kills)
	}
}

func TestAKillAtEveryStepOfTheMigration(t *testing.T) {
	const before = format2Summary
	outcomes := map[int]bool{}
	for step, killed := 1, true; killed; step++ {
		for allowed := step - 1; allowed <= step; allowed++ {
			f := folderWith(t, format2)
			killed = kill(t, window(t, "victim", f, "New"), step, allowed)
			come := wantWhole(t, f, before)
			outcomes[come] = true
			if come == 0 && contents(t, f)[progressFile] != format2[progressFile] {
				t.Fatalf("step %d: the change is lost, but the old progress is gone", step)
			}
			must(t, window(t, "adder", f, "Newer").Run())
			if wantWhole(t, f, before) != come+1 || !strings.HasPrefix(history(t, f, Query{}), format2History+" add:New") {
				t.Fatalf("step %d: got %s with the history %s", step, summary(t, f), history(t, f, Query{}))
			}
			wantMigrated(t, f)
			wantRosterFileInStep(t, loaded(t, f))
		}
	}
	if len(outcomes) != 2 {
		t.Error("the kills did not fall on both sides of the commit")
	}
}

func TestAKillAtEveryStepOfTheUpgradeFromFormat3(t *testing.T) {
	const edit = "Ada\n1 1 0 0 9999\n"
	outcomes := map[int]bool{}
	for step, killed := 1, true; killed; step++ {
		for allowed := step - 1; allowed <= step; allowed++ {
			f := ofFormat3(t)
			write(t, f, rosterFile, edit)
			killed = kill(t, window(t, "victim", f, "New"), step, allowed)
			come := strings.Count(summary(t, f), "=New:101:1")
			outcomes[come] = true
			must(t, add(f, "Zed"))
			wantSummary(t, f, format3Summary+strings.Repeat(" New=New:101:1", come)+" Zed=Zed:100:0")
			wantRosterFileInStep(t, f)
			if saved := contents(t, f); len(saved) != 3 || saved["output.edited.txt"] != edit || strings.Count(history(t, f, Query{}), "restore:Bo") != 1 {
				t.Fatalf("step %d: got %.20q with the history %s", step, saved, history(t, f, Query{}))
			}
		}
	}
	if len(outcomes) != 2 {
		t.Error("the kills did not fall on both sides of the commit")
	}
}

func loaded(t *testing.T, f *Folder) *Folder {
	t.Helper()
	_, err := f.Load()
	must(t, err)
	return f
}

// kill lets cmd take some steps of its save, and kills it once it has reached some. It reports false if it has fewer.
func kill(t *testing.T, cmd *exec.Cmd, reached, allowed int) bool {
	t.Helper()
	in, err := cmd.StdinPipe()
	must(t, err)
	out, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	_, err = in.Write(make([]byte, allowed))
	must(t, err)
	if _, err := io.ReadFull(out, make([]byte, reached)); err != nil {
		must(t, cmd.Wait())
		return false
	}
	_ = cmd.Process.Kill() // after its very last step it may have ended by itself
	_ = cmd.Wait()
	return true
}
