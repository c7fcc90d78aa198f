package store

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"strings"
	"testing"
)

// The test binary, started again with a role in this variable, is another window.
// The role USER:GROUP is somebody else's.
const roleVariable = "STORE_TEST_ROLE"

func TestMain(m *testing.M) {
	role := os.Getenv(roleVariable)
	if role == "" {
		_ = flag.Set("rapid.seed", "1") // the command line may still choose another
		os.Exit(m.Run())
	}
	f, err := Open(os.Args[1], []byte(starter))
	if err != nil {
		log.Fatal(err)
	}
	if role == "victim" {
		reportSteps(&f.disk)
	}
	if user, group, found := strings.Cut(role, ":"); found {
		become(user, group)
	}
	for _, name := range os.Args[2:] {
		if err := add(f, name); err != nil {
			log.Fatal(err)
		}
	}
}

// reportSteps has a save print a byte before each step, and in the middle of
// its write, and wait there for a byte in answer.
func reportSteps(d *disk) {
	step := func() {
		fmt.Print(".")
		_, _ = os.Stdin.Read(make([]byte, 1))
	}
	d.write = func(f *os.File, data []byte) (int, error) {
		step()
		_, errFirst := f.Write(data[:len(data)/2])
		step()
		_, err := f.Write(data[len(data)/2:])
		return len(data), errors.Join(errFirst, err)
	}
	d.sync = func(f *os.File) error { step(); return realDisk.sync(f) }
	d.rename = func(from, to string) error { step(); return realDisk.rename(from, to) }
	d.syncDir = func(dir string) error { step(); return realDisk.syncDir(dir) }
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
	lines := 0
	for _, f := range folders {
		lines += strings.Count(contents(t, f)[historyFile], "\n")
	}
	if players.Len() != 200 || lines != 200 {
		t.Errorf("%d players and %d lines of history, want 200 of each", players.Len(), lines)
	}
}

func TestEightProcessesLoseNoneOf200Additions(t *testing.T) {
	addTogether(t, folderWith(t, files{startFile: ""}))
}

func TestFoldersThatLinkToOneRosterLoseNothing(t *testing.T) {
	home, first, second := folderWith(t, files{rosterFile: ""}), folderWith(t, nil), folderWith(t, nil)
	must(t, os.Symlink(home.path(rosterFile), first.path(rosterFile)))
	must(t, os.Symlink(home.path(rosterFile), second.path(rosterFile)))
	addTogether(t, first, second, home)
}

func Test200KillsLeaveTheOldOrTheNewRoster(t *testing.T) {
	const steps = 8 // five for the roster, three for the history
	old := league(500)
	f := folderWith(t, files{rosterFile: old})
	saved := 0
	for i := range 200 {
		name := fmt.Sprint("New ", i)
		// Every other pass lets the last step run, so that the kill races with it.
		kill(t, window(t, "victim", f, name), i%steps+1, i%steps+i/steps%2)
		now := contents(t, f)
		switch now[rosterFile] {
		case old:
		case old + name + "\n0 0 0 0 100\n":
			old, saved = now[rosterFile], saved+1
		default:
			t.Fatalf("kill %d left a roster that is neither old nor new", i)
		}
		if len(now) > 3 { // the roster, the history and one temporary file
			t.Fatalf("kill %d left %d files", i, len(now))
		}
	}
	if saved == 0 || saved == 200 {
		t.Errorf("%d saves went through, so the kills did not fall on both sides of the rename", saved)
	}
}

// kill lets cmd take some steps of its save, and kills it once it has reached some.
func kill(t *testing.T, cmd *exec.Cmd, reached, allowed int) {
	t.Helper()
	in, err := cmd.StdinPipe()
	must(t, err)
	out, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	_, err = in.Write(make([]byte, allowed))
	must(t, err)
	_, err = io.ReadFull(out, make([]byte, reached))
	must(t, err)
	_ = cmd.Process.Kill() // after its very last step it may have ended by itself
	_ = cmd.Wait()
}
