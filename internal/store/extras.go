package store

// Extra is an optional file that the player may keep in the game folder.
type Extra string

// Locate returns the path of an extra file, and whether it is there.
func (f *Folder) Locate(file Extra) (path string, there bool) {
	path = f.path(string(file))
	return path, exists(path)
}

// Rewrite replaces an extra file with what edit returns, under the lock. Edit
// may read the file.
func (f *Folder) Rewrite(file Extra, edit func() ([]byte, error)) error {
	unlock, err := f.lock()
	if err != nil {
		return err
	}
	defer unlock()
	data, err := edit()
	if err != nil {
		return err
	}
	return f.save(string(file), data)
}
