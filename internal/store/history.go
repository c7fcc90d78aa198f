package store

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
)

func (f *Folder) appendHistory(lines [][]byte) error {
	if len(lines) == 0 {
		return nil
	}
	data := append(bytes.Join(lines, []byte("\n")), '\n')
	file, err := f.openHistory()
	if err == nil {
		if endsMidLine(file) {
			data = append([]byte("\n"), data...)
		}
		err = f.disk.writeAndClose(file, data)
	}
	if err != nil {
		return fault("saved, but not added to %s: %w", f.path(historyFile), cause(err))
	}
	return nil
}

func (f *Folder) openHistory() (*os.File, error) {
	const flag = os.O_RDWR | os.O_APPEND
	path := f.path(historyFile)
	if !exists(path) {
		return create(path, flag, ordinary)
	}
	file, err := openRegular(path, flag|os.O_CREATE)
	if errors.Is(err, fs.ErrPermission) && f.adoptHistory() {
		return openRegular(path, flag)
	}
	return file, err
}

// adoptHistory replaces a history that one user of a shared folder made for
// themselves alone with a copy that all of them can append to.
func (f *Folder) adoptHistory() bool {
	path := f.path(historyFile)
	info, err := os.Lstat(path)
	if err != nil || info.Mode()&ownerWrites == 0 || sharedAccess(f.dir) == 0 || !info.Mode().IsRegular() {
		return false
	}
	data, err := os.ReadFile(path)
	return err == nil && f.disk.replace(path, data, data) == nil && os.Chmod(path, info.Mode()|sharedAccess(f.dir)) == nil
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
