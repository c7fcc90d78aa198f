package arcade

import (
	"roshambo/internal/store"
)

// File names an optional file in the game folder, such as a game's configuration.
type File = store.Extra

// HostKey is the server's private key. A folder that has one belongs to a server.
const HostKey = store.HostKey

// Locate returns the path of a file, and whether the file exists.
func (s *Session) Locate(file File) (path string, there bool) { return s.arcade.folder.Locate(file) }

// Rewrite replaces a file with the result of edit. If the file does not exist, edit gets nil.
func (tx *Tx) Rewrite(file File, limit int64, edit func(old []byte) ([]byte, error)) error {
	if tx.right.kind != asHostOfFiles {
		return errOutsideRight
	}
	return tx.session.arcade.folder.Rewrite(file, limit, edit)
}

// Secret reads a file that only its owner may read. If there is none, it creates one with generate.
func (tx *Tx) Secret(file File, generate func() ([]byte, error)) ([]byte, error) {
	if tx.right.kind != asHostOfFiles {
		return nil, errOutsideRight
	}
	return tx.session.arcade.folder.Secret(file, generate)
}

// Backup writes a copy of the league to a new file, without blocking play.
func (s *Session) Backup(path string) error {
	return s.Write(AsHostOfFiles(), func(*Tx) error { return s.arcade.folder.Backup(path) })
}

// Fresh moves the saved files to backups and returns their paths. It keeps the folder's time zone,
// since a server may be running there.
func (s *Session) Fresh() (backups []string, err error) {
	var kept zone
	if state, err := s.Read(); err == nil { // a damaged folder can be started afresh
		kept = state.zone()
	}
	err = s.Write(AsHostOfFiles(), func(*Tx) (err error) {
		backups, err = s.arcade.folder.Fresh()
		return err
	})
	if err == nil && kept.key() != "" {
		err = s.recordZone(kept)
	}
	return backups, err
}
