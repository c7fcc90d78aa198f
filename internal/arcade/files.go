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

// Restore puts a backup in place of the league, and returns the paths at which it has kept the present one.
func (s *Session) Restore(backup string) (kept []string, err error) {
	err = s.Write(AsHostOfFiles(), func(*Tx) (err error) {
		kept, err = s.arcade.folder.Restore(backup)
		return err
	})
	return kept, err
}

// Fresh moves the saved files to backups and returns their paths. It keeps the folder's time zone.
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

// ErrReplaced is the error of a server whose database has been replaced or removed.
var ErrReplaced = store.ErrReplaced

// LockServer makes this arcade the folder's one server. Until unlock, other processes can
// neither serve the folder, nor Restore it, nor start it Fresh.
func (s *Session) LockServer() (unlock func(), err error) {
	err = s.Write(AsHostOfFiles(), func(*Tx) (err error) {
		unlock, err = s.arcade.folder.LockServer()
		return err
	})
	return unlock, err
}

// RosterFileError returns why the last save could not write the roster file, which stops no save. Only the host gets one.
func (s *Session) RosterFileError() error {
	if !s.host {
		return nil
	}
	return s.arcade.folder.RosterFileError()
}
