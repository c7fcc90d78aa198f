package store

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/adrg/xdg"
)

const starter = "Ada\n0 0 0 0 100\n"

type files map[string]string

func folderWith(t testing.TB, contents files) *Folder {
	t.Helper()
	f, err := Open(t.TempDir(), []byte(starter))
	must(t, err)
	for name, text := range contents {
		must(t, os.WriteFile(f.path(name), []byte(text), 0o666))
	}
	return f
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// contents returns every file but the lock.
func contents(t testing.TB, f *Folder) files {
	t.Helper()
	entries, err := os.ReadDir(f.dir)
	must(t, err)
	found := files{}
	for _, entry := range entries {
		data, _ := os.ReadFile(f.path(entry.Name())) // a folder or a broken link is listed as empty
		found[entry.Name()] = string(data)
	}
	delete(found, lockFile)
	return found
}

func wantContents(t *testing.T, f *Folder, want files) {
	t.Helper()
	if got := contents(t, f); !maps.Equal(got, want) {
		t.Errorf("the folder holds %q, want %q", got, want)
	}
}

func add(f *Folder, name string) error {
	notice, err := f.Update(func(c *Change) error {
		c.Log([]byte(name))
		_, err := c.Roster.Add(name)
		c.Welcome(name)
		return err
	})
	return errors.Join(notice, err)
}

func TestWhichFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("ROSHAMBO_HOME", "")
	want := func(flag, dir string) {
		t.Helper()
		if f, err := Open(flag, nil); err != nil || f.dir != dir {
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
		if _, err := Open(dir, nil); err == nil || !strings.Contains(err.Error(), dir) {
			t.Errorf("--dir %s: got %v", dir, err)
		}
	}
}

func TestANewerStartingRosterIsPointedOut(t *testing.T) {
	f := folderWith(t, files{startFile: "", rosterFile: starter})
	must(t, os.Chtimes(f.path(rosterFile), time.Time{}, time.Unix(1, 0)))
	players, notices, err := f.LoadRoster()
	must(t, err)
	if want := "[loaded output.txt, although players.txt is newer; --fresh starts again from players.txt]"; players.Len() != 1 || fmt.Sprint(notices) != want {
		t.Errorf("got %v, %q", players, notices)
	}
}

func TestAFailedStepLeavesTheOldFile(t *testing.T) {
	for step, sabotage := range map[string]func(*disk){
		"write": func(d *disk) {
			d.write = func(f *os.File, data []byte) (int, error) {
				n, _ := f.Write(data[:3])
				return n, syscall.ENOSPC
			}
		},
		"sync":           func(d *disk) { d.sync = func(*os.File) error { return syscall.ENOSPC } },
		"rename":         func(d *disk) { d.rename = func(_, _ string) error { return syscall.ENOSPC } },
		"directory sync": func(d *disk) { d.syncDir = func(string) error { return syscall.ENOSPC } },
	} {
		for _, before := range []files{{}, {rosterFile: starter}} {
			f := folderWith(t, before)
			sabotage(&f.disk)
			if err := add(f, "Bo"); !errors.Is(err, syscall.ENOSPC) || !strings.Contains(err.Error(), rosterFile) {
				t.Errorf("%s: got %v", step, err)
			}
			wantContents(t, f, before)
		}
	}
}

func TestAnUnreadableRosterIsNeitherOverwrittenNorShadowed(t *testing.T) {
	for _, name := range []string{startFile, rosterFile} {
		for kind, create := range map[string]func(path string) error{
			"malformed":   func(path string) error { return os.WriteFile(path, []byte("Ada\n1 2\n"), 0o666) },
			"folder":      func(path string) error { return os.Mkdir(path, 0o777) },
			"broken link": func(path string) error { return os.Symlink("gone", path) },
		} {
			f := folderWith(t, nil)
			must(t, create(f.path(name)))
			before := contents(t, f)
			if err := add(f, "Bo"); err == nil || !strings.Contains(err.Error(), name) {
				t.Errorf("%s as %s: got %v", kind, name, err)
			}
			wantContents(t, f, before)
		}
	}
}

func TestSavingKeepsALinkAndItsMode(t *testing.T) {
	f := folderWith(t, files{"real": starter})
	must(t, os.Chmod(f.path("real"), 0o600))
	must(t, os.Symlink("real", f.path(rosterFile)))
	must(t, add(f, "Bo"))
	info, err := os.Stat(f.path("real"))
	must(t, err)
	if got := contents(t, f)["real"]; !strings.Contains(got, "Bo") || info.Mode() != 0o600 {
		t.Errorf("the target has %q and mode %v", got, info.Mode())
	}
}

func TestALinkToTheStartingRosterDoesNotWriteIt(t *testing.T) {
	f := folderWith(t, files{startFile: starter})
	must(t, os.Symlink(startFile, f.path(rosterFile)))
	if err := add(f, "Bo"); err == nil || contents(t, f)[startFile] != starter {
		t.Errorf("got %v, %q", err, contents(t, f))
	}
}

func TestAppendingAfterATornLine(t *testing.T) {
	f := folderWith(t, files{historyFile: "whole\ntor"})
	must(t, add(f, "Bo"))
	must(t, add(f, "Cy"))
	if got := contents(t, f)[historyFile]; got != "whole\ntor\nBo\nCy\n" {
		t.Errorf("got %q", got)
	}
}

func TestABrokenHistoryCostsNoChange(t *testing.T) {
	f := folderWith(t, nil)
	must(t, os.Mkdir(f.path(historyFile), 0o777))
	notice, err := f.Update(func(c *Change) error {
		c.Log([]byte("line"))
		return nil
	})
	if notice == nil || err != nil || contents(t, f)[rosterFile] != starter {
		t.Errorf("got %v, %v, %q", notice, err, contents(t, f))
	}
}

func TestFreshTwiceKeepsBothBackups(t *testing.T) {
	f := folderWith(t, files{startFile: ""})
	for _, name := range []string{"Bo", "Cy"} {
		must(t, add(f, name))
		_, err := f.Fresh()
		must(t, err)
	}
	wantContents(t, f, files{
		startFile:          "",
		"output.txt.1.bak": "Bo\n0 0 0 0 100\n", "history.jsonl.1.bak": "Bo\n",
		"output.txt.2.bak": "Cy\n0 0 0 0 100\n", "history.jsonl.2.bak": "Cy\n",
	})
}

func TestFreshMovesNothingIfThereIsNothingToStartFrom(t *testing.T) {
	before := files{startFile: "broken", rosterFile: starter}
	f := folderWith(t, before)
	if _, err := f.Fresh(); err == nil {
		t.Error("started from a broken roster")
	}
	wantContents(t, f, before)
}

func league(players int) string {
	var text strings.Builder
	for i := range players {
		fmt.Fprintf(&text, "Player %d\n9 4 3 2 %d\n", i, i*37%500)
	}
	return text.String()
}

func BenchmarkLoadAndSave(b *testing.B) {
	for _, players := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint("players=", players), func(b *testing.B) {
			f := folderWith(b, files{rosterFile: league(players)})
			for b.Loop() {
				_, err := newFolder(f.dir, nil).Update(func(*Change) error { return nil }) // which has read nothing yet
				must(b, err)
			}
		})
	}
}
