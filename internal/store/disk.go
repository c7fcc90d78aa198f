package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
)

// disk holds the steps of a save that can fail, so that tests can fail each.
type disk struct {
	write   func(*os.File, []byte) (int, error)
	sync    func(*os.File) error
	rename  func(from, to string) error
	syncDir func(dir string) error
}

var realDisk = disk{write: (*os.File).Write, sync: (*os.File).Sync, rename: os.Rename, syncDir: syncDir}

// replace leaves path with all of its new contents or, on an error or a kill,
// all of its old ones. The caller holds the lock.
func (d disk) replace(path string, data []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target // a linked file stays linked
	}
	old, err := os.ReadFile(path)
	isNew := errors.Is(err, fs.ErrNotExist)
	if err != nil && !isNew {
		return err
	}
	if err := d.swap(path, data); err != nil {
		return err
	}
	if err := d.syncDir(filepath.Dir(path)); err != nil {
		// A save that is reported as failed must not stay in place.
		if isNew {
			return errors.Join(err, os.Remove(path))
		}
		return errors.Join(err, d.swap(path, old))
	}
	return nil
}

// swap uses one fixed temporary name, so that kills leave no pile of them.
func (d disk) swap(path string, data []byte) error {
	temp := filepath.Join(filepath.Dir(path), tempFile)
	if exists(temp) { // left by a kill
		if err := os.Remove(temp); err != nil {
			return fmt.Errorf("%s is in the way (%w)", tempFile, cause(err))
		}
	}
	file, err := os.OpenFile(temp, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if info, err := os.Stat(path); err == nil {
		_ = file.Chmod(info.Mode().Perm()) // some file systems have no modes to keep
	}
	err = d.writeAndClose(file, data)
	if err == nil {
		err = d.rename(temp, path)
	}
	if err != nil {
		_ = os.Remove(temp)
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
