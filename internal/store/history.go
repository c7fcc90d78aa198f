package store

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
)

// appendHistory needs the lock. Its result, which waits for the disk and reports
// any fault, does not, so the next process can save meanwhile.
func (f *Folder) appendHistory(lines [][]byte) (flush func() error) {
	if len(lines) == 0 || f.inMemory {
		return nothingToFlush
	}
	data := append(bytes.Join(lines, []byte("\n")), '\n')
	file, err := f.openHistory()
	if err == nil {
		if endsMidLine(file) {
			data = append([]byte("\n"), data...)
		}
		_, err = f.disk.write(file, data)
	}
	return func() error {
		if file != nil {
			err = cmp.Or(err, f.disk.sync(file), file.Close())
		}
		if err != nil {
			return fault("saved, but not added to %s: %w", f.path(historyFile), cause(err))
		}
		return nil
	}
}

func nothingToFlush() error { return nil }

const appending = os.O_RDWR | os.O_APPEND | noFollow

func (f *Folder) openHistory() (*os.File, error) {
	path, err := follow(f.path(historyFile))
	if err != nil {
		return nil, err
	}
	if !exists(path) {
		return create(path, appending, ordinary)
	}
	file, err := openRegular(path, appending)
	if errors.Is(err, fs.ErrPermission) && f.adoptHistory() {
		if file, err = openRegular(path, appending); err == nil {
			share(file, sharedAccess(f.dir))
		}
	}
	return file, err
}

// adoptHistory replaces a history that another user of a shared folder made for
// themselves alone with a copy of this user's.
func (f *Folder) adoptHistory() bool {
	path := f.path(historyFile)
	file, err := openRegular(path, os.O_RDONLY|noFollow)
	if err != nil {
		return false
	}
	defer file.Close()
	if info, err := file.Stat(); err != nil || info.Mode()&ownerWrites == 0 || sharedAccess(f.dir) == 0 {
		return false
	}
	data, err := io.ReadAll(file)
	return err == nil && f.disk.replace(path, data, data) == nil
}

// endsMidLine reports whether a kill or a full disk tore the last line.
func endsMidLine(file *os.File) bool {
	info, err := file.Stat()
	if err != nil || info.Size() == 0 {
		return err != nil
	}
	var last [1]byte
	_, err = file.ReadAt(last[:], info.Size()-1)
	return err != nil || last[0] != '\n'
}

// longestLine is far more than any record takes; a longer line is skipped.
const longestLine = 64 << 10

// History hands visit each line of the history, the newest first, until it
// returns false. A line is valid only during the call. No history is no error.
func (f *Folder) History(visit func(line []byte) bool) error {
	if f.inMemory {
		return nil
	}
	file, err := openRegular(f.path(historyFile), os.O_RDONLY)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err == nil {
		defer file.Close()
		err = readBackwards(file, visit)
	}
	if err != nil {
		return fault("%s: %w", f.path(historyFile), cause(err))
	}
	return nil
}

func readBackwards(file *os.File, visit func([]byte) bool) error {
	end, err := file.Seek(0, io.SeekEnd)
	if err != nil {
		return err
	}
	buffer := make([]byte, longestLine)
	for overlong := false; end > 0; {
		start := max(0, end-longestLine)
		chunk := buffer[:end-start]
		if _, err := file.ReadAt(chunk, start); err != nil {
			return err
		}
		for {
			cut := bytes.LastIndexByte(chunk, '\n')
			if cut < 0 && start > 0 {
				break // this line begins in the chunk before
			}
			if line := chunk[cut+1:]; !overlong && len(line) > 0 && !visit(line) || cut < 0 {
				return nil
			}
			chunk, overlong = chunk[:cut], false
		}
		if end = start + int64(len(chunk)); len(chunk) == longestLine {
			end, overlong = start, true
		}
	}
	return nil
}
