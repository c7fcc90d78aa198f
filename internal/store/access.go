package store

import (
	"io/fs"
	"os"
	"path/filepath"
)

const (
	ordinary fs.FileMode = 0o666 // less the user's umask
	private  fs.FileMode = 0o600

	ownerWrites, groupWrites, othersWrite fs.FileMode = 0o200, 0o020, 0o002
)

// create makes a new file. Unless it is private, it is for whoever the folder
// is for, whatever the umask and the group of the user who happens to save first.
// Errors of mode and owner are ignored: some file systems keep neither.
func create(path string, flag int, mode fs.FileMode) (*os.File, error) {
	file, err := os.OpenFile(path, flag|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return nil, err
	}
	dir := filepath.Dir(path)
	shared := sharedAccess(dir) & mode
	if folder, err := os.Stat(dir); err == nil && (shared != 0 || os.Geteuid() == 0) {
		copyOwner(file, folder)
	}
	share(file, shared)
	return file, nil
}

func share(file *os.File, access fs.FileMode) {
	if info, err := file.Stat(); err == nil && access != 0 {
		_ = file.Chmod(info.Mode() | access)
	}
}

// sharedAccess returns the right to read and write for those, beside its owner,
// who can replace any file in a folder.
func sharedAccess(dir string) (access fs.FileMode) {
	info, err := os.Stat(dir)
	if err != nil || info.Mode()&fs.ModeSticky != 0 {
		return 0
	}
	writes := info.Mode() & (groupWrites | othersWrite)
	return writes | writes<<1
}

// inherit gives a file the owner, group and mode of the one that it replaces.
func inherit(file *os.File, old fs.FileInfo) {
	copyOwner(file, old)
	_ = file.Chmod(old.Mode().Perm())
}
