package store

import (
	"bytes"
	"fmt"
	"os"
)

func (f *Folder) appendHistory(lines [][]byte) error {
	if len(lines) == 0 {
		return nil
	}
	data := append(bytes.Join(lines, []byte("\n")), '\n')
	file, err := openRegular(f.path(historyFile), os.O_RDWR|os.O_APPEND|os.O_CREATE)
	if err == nil {
		if endsMidLine(file) {
			data = append([]byte("\n"), data...)
		}
		err = f.disk.writeAndClose(file, data)
	}
	if err != nil {
		return fmt.Errorf("saved, but not added to %s: %w", f.path(historyFile), cause(err))
	}
	return nil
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
