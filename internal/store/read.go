package store

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
)

// FileError is a fault of a file, as against a change that was refused. Its
// words may hold a path.
type FileError struct{ err error }

func (e FileError) Error() string { return e.err.Error() }

func (e FileError) Unwrap() error { return e.err }

func fault(format string, args ...any) error { return FileError{fmt.Errorf(format, args...)} }

// cause drops the system call and the path from an error of package os.
func cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return linkErr.Err
	}
	return err
}

// ReadFile hands an ordinary file to parse, and puts its path before any error.
func ReadFile[T any](path string, parse func(io.Reader) (T, error)) (parsed T, err error) {
	file, err := openRegular(path, os.O_RDONLY)
	if err == nil {
		defer file.Close()
		parsed, err = parse(file)
	}
	if err != nil {
		err = fault("%s: %w", path, cause(err))
	}
	return parsed, err
}

// readInto returns a file's bytes, which last until the buffer is used again. It
// stops a byte past the largest limit, so that the file's parser refuses it.
func readInto(buffer *bytes.Buffer, path string) ([]byte, error) {
	return ReadFile(path, func(r io.Reader) ([]byte, error) {
		buffer.Reset()
		_, err := buffer.ReadFrom(io.LimitReader(r, maxProgressSize+1))
		return buffer.Bytes(), err
	})
}

// openRegular looks before it opens, since opening a named pipe would hang.
func openRegular(path string, flag int) (file *os.File, err error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, errors.New("not an ordinary file")
	}
	err = retry(inUse, func() error {
		file, err = os.OpenFile(path, flag, ordinary)
		return err
	})
	return file, err
}
