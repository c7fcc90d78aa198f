//go:build unix

package e2e

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"roshambo/internal/tools/sshclient"
)

func TestAFolderHasOneServer(t *testing.T) {
	t.Parallel()
	l, backup := startLeague(t, t.TempDir()), filepath.Join(t.TempDir(), "backup.db")
	l.host("backup", backup)
	l.ssh("ada", "", "\n")
	before := l.host("list")
	for _, command := range [][]string{
		{"serve", "--listen", "127.0.0.1:0"}, {"serve", "--listen", l.address}, {"serve", "--listen", "127.0.0.1:0", "--fresh"},
		{"restore", backup}, {"list", "--fresh"},
	} {
		if got := l.host(command...); got.Status != 1 || !strings.Contains(got.Err, "a server is running on this folder") {
			t.Errorf("%s: got %+v", command, got)
		}
	}
	if got := l.ssh("ada", "list", ""); got != before {
		t.Errorf("got %+v, want %+v", got, before)
	}

	must(t, l.cmd.Process.Kill())
	_ = l.cmd.Wait() // it was killed
	if got := l.host("restore", backup); got.Status != 0 || strings.Contains(startLeague(t, l.dir).host("list").Out, "ada") {
		t.Errorf("after a kill: got %+v", got)
	}
}

func TestAServerStopsWhenABackupIsCopiedOverItsDatabase(t *testing.T) {
	t.Parallel()
	var said strings.Builder
	l, backup := &league{t: t, dir: t.TempDir()}, filepath.Join(t.TempDir(), "backup.db")
	l.cmd = exec.CommandContext(t.Context(), "roshambo", "serve", "--dir", l.dir, "--listen", "127.0.0.1:0")
	l.cmd.Stderr = &said
	var err error
	l.address, err = sshclient.StartServer(l.cmd)
	must(t, err)
	l.ssh("ada", "", "\n")
	l.host("backup", backup)
	want := l.host("list").Out
	l.ssh("bo", "", "\nplay\n5\nr\nn\n")

	copied, err := os.ReadFile(backup)
	must(t, errors.Join(err, os.WriteFile(filepath.Join(l.dir, "roshambo.db"), copied, 0o600)))
	if _ = l.cmd.Wait(); l.cmd.ProcessState.ExitCode() != 1 || !strings.Contains(said.String(), "roshambo.db: it has been replaced") {
		t.Errorf("it ended with %v, and said %s", l.cmd.ProcessState, &said)
	}
	if left, _ := os.ReadFile(filepath.Join(l.dir, "roshambo.db")); string(left) != string(copied) || l.host("list").Out != want {
		t.Errorf("the league is not the backup's: %s", l.host("list").Out)
	}
}

func TestAnEditWhilePeoplePlayCostsNothing(t *testing.T) {
	t.Parallel()
	l := startLeague(t, t.TempDir())
	l.ssh("ada", "", "\n")
	for i, edit := range []string{"ada\n0 0 0 0 9999\n", "ada\n0 0 O 0\n", ""} {
		draft := filepath.Join(l.dir, "draft")
		must(t, errors.Join(os.WriteFile(draft, []byte(edit), 0o666), os.Rename(draft, filepath.Join(l.dir, "output.txt"))))
		if got := l.ssh("ada", "", "play\n1\nr\nn\n"); got.Status != 0 || got.Err != "" {
			t.Errorf("after %q: got %+v", edit, got)
		}
		roster, _ := os.ReadFile(filepath.Join(l.dir, "output.txt"))
		kept, _ := filepath.Glob(filepath.Join(l.dir, "output.edited*.txt"))
		if !strings.HasPrefix(string(roster), fmt.Sprint("ada\n", i+1, " ")) || strings.Contains(string(roster), "999") || len(kept) != i+1 {
			t.Errorf("after %q: the roster is %q, beside %q", edit, roster, kept)
		}
	}
}

func TestTheUpgradeFromRelease3TellsTheHost(t *testing.T) {
	t.Parallel()
	l := &league{t: t, dir: t.TempDir()}
	must(t, os.CopyFS(l.dir, os.DirFS("../cli/testdata/releases/format-3-mid-cup/folder")))
	if got := l.host("add", "Gus"); got.Status != 0 || !strings.Contains(got.Err, "taken them: Dee\n") || !strings.Contains(got.Err, "output.edited.txt") {
		t.Errorf("got %+v", got)
	}
	if got := l.host("list", "--format", "csv"); got.Err != "" || !strings.Contains(got.Out, "Bob,4,0,3,1,95,") || !strings.Contains(got.Out, "Dee,4,1,1,2,99,") {
		t.Errorf("got %+v", got)
	}
}
