package files

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"syscall"
	"time"
)

// TempFile is where Replace writes first.
const TempFile = ".roshambo.tmp"

// Disk takes the steps of a save. Tests set Before, to fail or to kill at each.
type Disk struct{ Before func(step string) error }

// Step calls Before, if it is set.
func (d Disk) Step(name string) error {
	if d.Before == nil {
		return nil
	}
	return d.Before(name)
}

// Replace leaves path with all of its new contents or, after a kill, all of its old ones. The caller holds the lock.
func (d Disk) Replace(path string, mode fs.FileMode, contents io.Reader) error {
	target, err := Follow(path)
	temp := filepath.Join(filepath.Dir(target), TempFile)
	if err == nil {
		err = d.WriteNew(temp, target, mode, contents)
	}
	if err == nil {
		defer os.Remove(temp) // unless it has been renamed
		err = d.Rename(temp, target)
	}
	if err == nil {
		err = d.SyncDir(filepath.Dir(target))
	}
	return At("cannot save "+path, err)
}

// WriteNew writes and syncs a file, with the owner and mode of the file like if there is one.
// Temporary files have fixed names, so that kills leave no pile of them.
func (d Disk) WriteNew(path, like string, mode fs.FileMode, contents io.Reader) error {
	if err := os.Remove(path); err != nil && Exists(path) {
		return fmt.Errorf("%s is in the way (%w)", filepath.Base(path), cause(err))
	}
	file, err := create(path, mode)
	if err != nil {
		return err
	}
	if old, err := os.Lstat(like); err == nil && old.Mode().IsRegular() {
		copyOwner(file, old)
		_ = file.Chmod(old.Mode().Perm())
	}
	if err = d.Step("write"); err == nil && contents != nil {
		_, err = io.Copy(file, contents)
	}
	if err = cmp.Or(err, d.Step("sync"), file.Sync(), file.Close()); err != nil {
		_ = os.Remove(path)
	}
	return err
}

// BackupSuffix returns the first of .1.bak, .2.bak and so on that is free for all the files.
func BackupSuffix(paths ...string) string {
	for number := 1; ; number++ {
		suffix := fmt.Sprintf(".%d.bak", number)
		if !slices.ContainsFunc(paths, func(path string) bool { return Exists(path + suffix) }) {
			return suffix
		}
	}
}

// SyncFile waits until a file is on the disk.
func (d Disk) SyncFile(path string) error {
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	return cmp.Or(d.Step("sync"), file.Sync(), file.Close())
}

// Rename renames a file, over any other.
func (d Disk) Rename(from, to string) error {
	return retry(func() error {
		if err := d.Step("rename"); err != nil {
			return err
		}
		return os.Rename(from, to)
	})
}

// inUse reports an error that is worth a retry: Windows cannot rename a file that
// another program has open, or open one that is being renamed.
var inUse = func(err error) bool {
	const sharingViolation = syscall.Errno(32)
	return runtime.GOOS == "windows" && (errors.Is(err, sharingViolation) || errors.Is(err, fs.ErrPermission))
}

// retry repeats a step for about a second while its file is in use.
func retry(step func() error) error {
	err := step()
	for wait := time.Millisecond; inUse(err) && wait < time.Second; wait *= 2 {
		time.Sleep(wait)
		err = step()
	}
	return err
}

// SyncDir makes a new name durable, where the system can sync a directory at all.
func (d Disk) SyncDir(dir string) error {
	if err := d.Step("sync the folder"); err != nil || runtime.GOOS == "windows" {
		return err
	}
	file, err := os.Open(dir)
	if err != nil {
		return err
	}
	defer file.Close()
	if err := file.Sync(); !errors.Is(err, syscall.EINVAL) && !errors.Is(err, errors.ErrUnsupported) {
		return err
	}
	return nil
}
