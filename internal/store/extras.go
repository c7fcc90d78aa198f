package store

import (
	"errors"
	"io"
	"io/fs"
	"os"
)

// Extra is an optional file in the game folder.
type Extra string

// Locate returns the path of an extra file, and whether it is there.
func (f *Folder) Locate(file Extra) (path string, there bool) {
	path = f.path(string(file))
	return path, exists(path)
}

// Rewrite replaces an extra file with what edit makes of it, under the lock.
// A file that is not there yet is nil.
func (f *Folder) Rewrite(file Extra, limit int64, edit func(old []byte) ([]byte, error)) error {
	path := f.path(string(file))
	unlock, err := f.lock(path)
	if err != nil {
		return err
	}
	defer unlock()
	old, err := ReadFile(path, func(r io.Reader) ([]byte, error) { return io.ReadAll(io.LimitReader(r, limit+1)) })
	if err != nil && exists(path) {
		return err
	}
	data, err := edit(old)
	if err != nil {
		return fault("%s: %w", path, err)
	}
	return f.disk.save(path, old, data)
}

// Secret reads a file that only its owner may read, which it first makes if
// there is none. One that is there is never replaced.
func (f *Folder) Secret(file Extra, generate func() ([]byte, error)) ([]byte, error) {
	const limit = 64 << 10
	path := f.path(string(file))
	unlock, err := f.lock()
	if err != nil {
		return nil, err
	}
	defer unlock()
	if _, err := os.Lstat(path); !errors.Is(err, fs.ErrNotExist) {
		return ReadFile(path, func(r io.Reader) ([]byte, error) { return io.ReadAll(io.LimitReader(r, limit)) })
	}
	data, err := generate()
	if err != nil {
		return nil, err
	}
	d := f.disk
	d.mode = private
	return data, d.save(path, nil, data)
}
