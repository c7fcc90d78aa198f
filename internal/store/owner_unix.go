//go:build unix

package store

import (
	"io/fs"
	"os"
	"syscall"
)

// copyOwner does what it may: only root can give a file away, but any member of
// a group can give it that group.
func copyOwner(file *os.File, from fs.FileInfo) {
	if stat, ok := from.Sys().(*syscall.Stat_t); ok && file.Chown(int(stat.Uid), int(stat.Gid)) != nil {
		_ = file.Chown(-1, int(stat.Gid))
	}
}
