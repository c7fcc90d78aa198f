//go:build unix

package store

import (
	"errors"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"roshambo/internal/files"
)

// become makes a process of root's that of a user, who is in one group beside their own.
func become(user, group string) {
	uid, _ := strconv.Atoi(user)
	gid, _ := strconv.Atoi(group)
	syscall.Umask(0o077)
	if err := errors.Join(syscall.Setgroups([]int{gid}), syscall.Setgid(uid), syscall.Setuid(uid)); err != nil {
		log.Fatal(err)
	}
}

// ownedFolder returns a folder of user 1001 and group 2000.
func ownedFolder(t *testing.T, mode fs.FileMode, contents texts, fileMode fs.FileMode) *Folder {
	t.Helper()
	if os.Geteuid() != 0 {
		t.Skip("only root can act as other users")
	}
	f := folderWith(t, contents)
	must(t, errors.Join(os.Chmod(filepath.Dir(f.dir), 0o755), os.Chown(f.dir, 1001, 2000), os.Chmod(f.dir, mode)))
	for name := range contents {
		must(t, errors.Join(os.Chown(f.path(name), 1001, 2000), os.Chmod(f.path(name), fileMode)))
	}
	return f
}

func wantAllAdd(t *testing.T, f *Folder, users ...string) {
	t.Helper()
	for i, user := range users {
		if err := window(t, user, f, strconv.Itoa(i)).Run(); err != nil {
			t.Fatalf("%s could not make change %d: %v", user, i+1, err)
		}
	}
	if got := history(t, f, Query{Kinds: []Kind{"add"}}); len(strings.Fields(got)) != len(users) {
		t.Errorf("the history holds %q", got)
	}
}

func TestAGroupSharesAFolder(t *testing.T) {
	users := []string{"1001:2000", "1002:2000", "1001:2000", "root", "1002:2000"}
	wantAllAdd(t, ownedFolder(t, 0o770, nil, 0), users...)
	wantAllAdd(t, ownedFolder(t, 0o770, texts{rosterFile: starter}, 0o660), users...)
	// As release 1 left them, for one user to write.
	wantAllAdd(t, ownedFolder(t, 0o770, texts{rosterFile: starter, historyFile: "", files.LockFile: ""}, 0o644), users[1:]...)
}

func TestASaveByRootLeavesTheFilesToTheirOwner(t *testing.T) {
	wantAllAdd(t, ownedFolder(t, 0o700, nil, 0), "root", "1001:2000")
	wantAllAdd(t, ownedFolder(t, 0o700, texts{rosterFile: starter}, 0o600), "root", "1001:2000")
}

func TestAnotherUsersLinkLendsThemNoRight(t *testing.T) {
	const words Extra = "words"
	for _, name := range []string{rosterFile, databaseFile, progressFile, string(words)} {
		for _, target := range []string{"there", "missing"} {
			before := texts{"there": texts{progressFile: format2[progressFile], databaseFile: contents(t, played(t))[databaseFile]}[name]}
			f, roots := ownedFolder(t, 0o770, nil, 0), folderWith(t, before)
			must(t, errors.Join(os.Chmod(roots.dir, 0o755), os.Symlink(roots.path(target), f.path(name)), os.Lchown(f.path(name), 1002, 2000)))
			err := f.Update(func(c *Change) error {
				_ = addTo(c, "Ada") // unless she is there
				return winAtChess(c, "Ada")
			})
			errWords := f.Rewrite(words, 100, func([]byte) ([]byte, error) { return []byte("word"), nil })
			if wantContents(t, roots, before); errors.Join(f.RosterFileError(), err, errWords) == nil || files.Exists(roots.path(files.LockFile)) {
				t.Errorf("%s, as a link to a file that is %s, was followed", name, target)
			}
		}
	}
}

func TestAGroupSharesALinkedRoster(t *testing.T) {
	f, home := ownedFolder(t, 0o770, nil, 0), ownedFolder(t, 0o770, texts{rosterFile: starter}, 0o660)
	must(t, errors.Join(os.Symlink(home.path(rosterFile), f.path(rosterFile)), os.Lchown(f.path(rosterFile), 1002, 2000)))
	wantAllAdd(t, f, "1001:2000", "root", "1002:2000")
}

func wantModes(t *testing.T, f *Folder, want map[string]fs.FileMode) {
	t.Helper()
	for name, mode := range want {
		if info, err := os.Stat(f.path(name)); err != nil || info.Mode().Perm() != mode {
			t.Errorf("%s: got %v, %v; want %v", name, info, err, mode)
		}
	}
}

func TestOnlyTheRosterFileIsForOthersToRead(t *testing.T) {
	defer syscall.Umask(syscall.Umask(0o022))
	for folder, want := range map[fs.FileMode]fs.FileMode{0o755: 0o600, 0o775: 0o660, 0o777 | fs.ModeSticky: 0o600} {
		f := folderWith(t, format2)
		must(t, errors.Join(os.Chmod(f.dir, folder), win(f, "Ada"), win(f, "Ada"), f.Backup(f.path("copy"))))
		wantModes(t, f, map[string]fs.FileMode{
			databaseFile: want, databaseFile + journal: want, "copy": want,
			progressFile + ".1.bak": 0o600, historyFile + ".1.bak": 0o600, rosterFile: 0o644,
		})
	}
}

func TestAFolderThatCanOnlyBeRead(t *testing.T) {
	old, migrated := ownedFolder(t, 0o500, format2, 0o400), ownedFolder(t, 0o500, contents(t, played(t)), 0o400)
	for f, want := range map[*Folder]string{old: format2History, migrated: playedHistory} {
		before := contents(t, f)
		if got, err := window(t, "1001:2000", f).Output(); err != nil || !strings.HasSuffix(string(got), want) {
			t.Errorf("got %q, %v", got, err)
		}
		adder := window(t, "1001:2000", f, "Zed")
		adder.Stderr = nil
		if said, err := adder.CombinedOutput(); err == nil || !strings.Contains(string(said), "permission denied") {
			t.Errorf("got %q, %v", said, err)
		}
		wantContents(t, f, before)
	}
}

func TestTheRosterIsForSomebodyWhoCannotReadTheDatabase(t *testing.T) {
	f := ownedFolder(t, 0o755, contents(t, played(t)), 0o644)
	write(t, f, nextRoster, "of a save under way")
	must(t, os.Chmod(f.path(databaseFile), 0o600))
	reader := window(t, "1002:2002", f)
	reader.Stderr = nil
	if got, _ := reader.CombinedOutput(); !strings.HasPrefix(string(got), "2 players") || !strings.Contains(string(got), databaseFile+": permission denied") {
		t.Errorf("got %q", got)
	}
}

func TestANamedPipeForAJournalHangsNothing(t *testing.T) {
	f := played(t)
	must(t, errors.Join(os.Remove(f.path(databaseFile+journal)), syscall.Mkfifo(f.path(databaseFile+journal), 0o600)))
	_, err := openAt(t, f.dir).Load()
	wantError(t, err, databaseFile+journal, "not an ordinary file")
}
