package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"time"
)

// disk holds the steps of a save that can fail, so that tests can fail each.
type disk struct {
	write   func(*os.File, []byte) (int, error)
	sync    func(*os.File) error
	rename  func(from, to string) error
	syncDir func(dir string) error
	inUse   func(error) bool
	mode    fs.FileMode // of a new file
}

var realDisk = disk{write: (*os.File).Write, sync: (*os.File).Sync, rename: os.Rename, syncDir: syncDir, inUse: inUse, mode: ordinary}

func (d disk) save(path string, old, data []byte) error {
	if err := d.replace(path, old, data); err != nil {
		return fault("cannot save %s: %w", path, cause(err))
	}
	return nil
}

// replace leaves path with all of its new contents or, on an error or a kill,
// all of its old ones, which are nil if it is new. The caller holds the lock.
func (d disk) replace(path string, old, data []byte) error {
	path, err := follow(path)
	if err != nil {
		return err
	}
	if err := d.swap(path, data); err != nil {
		return err
	}
	if err := d.syncDir(filepath.Dir(path)); err != nil {
		return errors.Join(err, d.restore(path, old)) // a save that is reported as failed must not stay in place
	}
	return nil
}

func (d disk) restore(path string, old []byte) error {
	path, err := follow(path)
	if err != nil {
		return err
	}
	if old == nil {
		return os.Remove(path)
	}
	return d.swap(path, old)
}

// swap uses one fixed temporary name, so that kills leave no pile of them.
func (d disk) swap(path string, data []byte) error {
	temp := filepath.Join(filepath.Dir(path), tempFile)
	if exists(temp) { // left by a kill
		if err := os.Remove(temp); err != nil {
			return fmt.Errorf("%s is in the way (%w)", tempFile, cause(err))
		}
	}
	file, err := create(temp, os.O_WRONLY, d.mode)
	if err != nil {
		return err
	}
	if old, err := os.Lstat(path); err == nil && old.Mode().IsRegular() {
		inherit(file, old)
	}
	err = d.writeAndClose(file, data)
	if err == nil {
		err = retry(d.inUse, func() error { return d.rename(temp, path) })
	}
	if err != nil {
		_ = os.Remove(temp)
	}
	return err
}

// inUse reports a refusal that passes: Windows renames no file while another
// program has it open, and opens none that is being renamed.
func inUse(err error) bool {
	const sharingViolation = syscall.Errno(32)
	return runtime.GOOS == "windows" && (errors.Is(err, sharingViolation) || errors.Is(err, fs.ErrPermission))
}

// retry repeats a step for about a second while its error is one that passes.
func retry(passes func(error) bool, step func() error) error {
	err := step()
	for wait := time.Millisecond; passes(err) && wait < time.Second; wait *= 2 {
		time.Sleep(wait)
		err = step()
	}
	return err
}

func (d disk) writeAndClose(file *os.File, data []byte) error {
	_, err := d.write(file, data)
	if err == nil {
		err = d.sync(file)
	}
	return errors.Join(err, file.Close())
}

// syncDir makes a rename durable, where the system can sync a directory at all.
func syncDir(dir string) error {
	if runtime.GOOS == "windows" {
		return nil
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
