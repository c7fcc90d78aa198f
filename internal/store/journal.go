package store

import (
	"bytes"
	"encoding/binary"
	"io"
	"os"

	"roshambo/internal/files"
)

// SQLite cannot tell that one database has been copied over another. It would go on with the pages
// that it has cached, and would roll the other's journal back into it. So the store looks at the
// version in the files themselves, by https://sqlite.org/fileformat.html.

const (
	pageSize    = 4096
	versionPage = 2 // the table "league", which the schema makes first
)

// versionOf reads the version of a database file, without SQLite.
func versionOf(file io.ReaderAt) (_ version, ok bool) {
	return versionAt(file, (versionPage-1)*pageSize)
}

// versionAt reads a page that has one row of two integers.
func versionAt(file io.ReaderAt, offset int64) (_ version, ok bool) {
	const tableLeaf, firstCell, cellHeader = 0x0d, 8, 5
	var page [pageSize]byte
	if _, err := file.ReadAt(page[:], offset); err != nil || page[0] != tableLeaf {
		return version{}, false
	}
	// A cell has its size, its row's number, the size of a header, and a type for each value.
	cell := page[min(binary.BigEndian.Uint16(page[firstCell:]), pageSize):]
	if len(cell) < cellHeader || cell[1] != 1 || cell[2] != 3 {
		return version{}, false
	}
	origin, rest, hasOrigin := integer(cell[3], cell[cellHeader:])
	revision, _, hasRevision := integer(cell[4], rest)
	return version{origin, revision}, hasOrigin && hasRevision
}

// integer decodes a value of one of SQLite's serial types.
func integer(serialType byte, data []byte) (n int64, rest []byte, ok bool) {
	const zero, one = 8, 9 // which take no bytes
	if serialType == zero || serialType == one {
		return int64(serialType - zero), data, true
	}
	size := map[byte]int{1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}[serialType]
	if size == 0 || size > len(data) {
		return 0, nil, false
	}
	n = int64(int8(data[0]))
	for _, b := range data[1:size] {
		n = n<<8 | int64(b)
	}
	return n, data[size:], true
}

// dropForeignJournal removes a journal that a killed save left, if the database has been replaced since.
func dropForeignJournal(file io.ReaderAt, path string) {
	const sectorSizeAt, enough = 20, 4 * pageSize
	start, _ := files.ReadIfThere(path+journal, enough) // SQLite reports one that cannot be read
	if len(start) < pageSize || start[0] == 0 {         // a commit has cleared its header
		return
	}
	// After the header's sector come the pages as they were before the save, each after its number.
	first := start[min(binary.BigEndian.Uint32(start[sectorSizeAt:]), uint32(len(start))):]
	if len(first) < 4 || binary.BigEndian.Uint32(first) != versionPage {
		return
	}
	before, inJournal := versionAt(bytes.NewReader(first), 4)
	now, inFile := versionOf(file)
	if !inJournal || !inFile || now.follows(before) && now.revision <= before.revision+1 {
		return
	}
	if again, _ := files.ReadIfThere(path+journal, enough); bytes.Equal(again, start) { // else another process is saving
		_ = os.Remove(path + journal) // SQLite reports one that is in the way
	}
}
