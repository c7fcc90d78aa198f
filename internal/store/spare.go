package store

import (
	"bytes"
	"cmp"
	"fmt"
	"os"

	"roshambo/internal/files"
)

// The spare file holds what a server leaves to the next, such as results that it could not save. It is made
// while there is room, and is written in place and without the lock, so neither a full disk nor a held database stops that.
// It has a line with the database's version, the data, and zeros.
const (
	spareFile = ".roshambo.spare"
	spareSize = 512 << 10 // several hundred duels
)

// WriteSpare replaces the data in the spare file. It must have no zero byte. Only a server may call
// it, and from one goroutine at a time.
func (f *Folder) WriteSpare(data []byte) error {
	path, err := files.Follow(f.path(spareFile))
	if err == nil && !files.Exists(path) {
		err = f.disk.WriteNew(path, f.path(databaseFile), files.Private, bytes.NewReader(make([]byte, spareSize)))
	}
	if err == nil {
		v := f.version.Load()
		err = overwrite(path, fmt.Appendf(nil, "%d %d\n%s\x00", v.origin, v.revision, data))
	}
	return files.At(f.path(spareFile), err)
}

func overwrite(path string, data []byte) error {
	if _, err := files.Stat(path); err != nil { // opening a named pipe would hang
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return cmp.Or(err, file.Sync(), file.Close())
}

// ReadSpare returns the data in the spare file, or nil if that was written beside another
// database than the one last read.
func (f *Folder) ReadSpare() ([]byte, error) {
	data, err := files.ReadIfThere(f.path(spareFile), 64*spareSize)
	data, _, _ = bytes.Cut(data, []byte{0})
	header, data, _ := bytes.Cut(data, []byte("\n"))
	var written version
	if _, bad := fmt.Sscan(string(header), &written.origin, &written.revision); bad != nil || !f.version.Load().follows(written) {
		return nil, err
	}
	return data, err
}
