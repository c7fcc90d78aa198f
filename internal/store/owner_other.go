//go:build !unix

package store

import (
	"io/fs"
	"os"
)

// copyOwner has nothing to do where a new file gets its folder's access list.
func copyOwner(*os.File, fs.FileInfo) {}
