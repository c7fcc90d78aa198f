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
func ownedFolder(t *testing.T, mode fs.FileMode, contents files, fileMode fs.FileMode) *Folder {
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
	if history := contents(t, f)[historyFile]; strings.Count(history, "\n") != len(users) {
		t.Errorf("the history holds %q", history)
	}
}

func TestAGroupSharesAFolder(t *testing.T) {
	users := []string{"1001:2000", "1002:2000", "1001:2000", "root", "1002:2000"}
	wantAllAdd(t, ownedFolder(t, 0o770, nil, 0), users...)
	wantAllAdd(t, ownedFolder(t, 0o770, files{rosterFile: starter}, 0o660), users...)
	// As release 1 left them, for one user to write.
	wantAllAdd(t, ownedFolder(t, 0o770, files{rosterFile: starter, historyFile: "", lockFile: ""}, 0o644), users[1:]...)
}

func TestASaveByRootLeavesTheFilesToTheirOwner(t *testing.T) {
	wantAllAdd(t, ownedFolder(t, 0o700, nil, 0), "root", "1001:2000")
	wantAllAdd(t, ownedFolder(t, 0o700, files{rosterFile: starter}, 0o600), "root", "1001:2000")
}

func TestAnotherUsersLinkLendsThemNoRight(t *testing.T) {
	const words Extra = "words"
	for _, name := range []string{rosterFile, progressFile, historyFile, string(words)} {
		for _, target := range []string{"there", "missing"} {
			before := files{"there": map[string]string{progressFile: adaHasProgress}[name]}
			f, roots := ownedFolder(t, 0o770, nil, 0), folderWith(t, before)
			must(t, errors.Join(os.Chmod(roots.dir, 0o755), os.Symlink(roots.path(target), f.path(name)), os.Lchown(f.path(name), 1002, 2000)))
			notice, err := f.Update(func(c *Change) error {
				c.Log([]byte("line"))
				_, _ = c.Roster.Add("Ada") // unless she is there
				return winAtChess(c, "Ada")
			})
			errWords := f.Rewrite(words, 100, func([]byte) ([]byte, error) { return []byte("word"), nil })
			if wantContents(t, roots, before); errors.Join(notice, err, errWords) == nil || exists(roots.path(lockFile)) {
				t.Errorf("%s, as a link to a file that is %s, was followed", name, target)
			}
		}
	}
}

func TestAGroupSharesALinkedRoster(t *testing.T) {
	f, home := ownedFolder(t, 0o770, nil, 0), ownedFolder(t, 0o770, files{rosterFile: starter}, 0o660)
	must(t, errors.Join(os.Symlink(home.path(rosterFile), f.path(rosterFile)), os.Lchown(f.path(rosterFile), 1002, 2000)))
	wantAllAdd(t, f, "1001:2000", "root", "1002:2000")
}

// NFS refuses to lock a file that is open only for reading.
func TestTheLockIsOpenForWriting(t *testing.T) {
	f := folderWith(t, files{lockFile: ""})
	unlock, err := f.lock()
	must(t, err)
	defer unlock()
	links, _ := filepath.Glob("/proc/self/fd/*")
	if len(links) == 0 {
		t.Skip("this system does not list open files")
	}
	for _, link := range links {
		if target, _ := os.Readlink(link); target == resolve(f.path(lockFile)) {
			if info, err := os.Lstat(link); err == nil && info.Mode()&ownerWrites != 0 {
				return
			}
		}
	}
	t.Error("the lock is not open for writing")
}
