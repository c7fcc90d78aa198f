package arcade

import (
	"errors"
	"fmt"
	"io"

	"roshambo/internal/files"
	"roshambo/internal/text/classlist"
	"roshambo/internal/text/linkcode"
	"roshambo/internal/text/printable"
	"roshambo/roster"
)

// ReadClassList reads a file of players to import. The titles are as in classlist.Read.
func ReadClassList(path string, nameTitles []string) (classlist.List, error) {
	return files.Read(path, func(r io.Reader) (classlist.List, error) { return classlist.Read(r, nameTitles) })
}

// errNobodyNew rolls back an import that adds nobody, so that the roster is not rewritten.
var errNobodyNew = errors.New("nobody to add")

// Import adds players with their figures, and returns the names that it skipped
// because they exist. It adds all the others or, with an error, none.
func (s *Session) Import(players []roster.Player) (skipped []string, err error) {
	err = s.Write(AsHost(), func(tx *Tx) error {
		return tx.change.Add(func(r *roster.Roster) (err error) {
			var added []roster.Player
			added, skipped, err = s.addAll(r, players)
			if err == nil && len(added) == 0 {
				return errNobodyNew
			}
			return err
		})
	})
	if err != nil && !errors.Is(err, errNobodyNew) {
		return nil, err
	}
	return skipped, nil
}

// PreviewImport returns whom Import would add and skip, or its error. It writes nothing.
func (s *Session) PreviewImport(players []roster.Player) (added []roster.Player, skipped []string, err error) {
	state, err := s.Read()
	if err != nil {
		return nil, nil, err
	}
	return s.addAll(state.stored.Roster.Clone(), players)
}

// addAll adds the players to a roster. Import and PreviewImport share it, so they agree.
func (s *Session) addAll(to *roster.Roster, players []roster.Player) (added []roster.Player, skipped []string, err error) {
	before := to.Len()
	if skipped, err = to.AddAll(players, s.arcade.config.MaxPlayers); err != nil {
		return nil, nil, err
	}
	added = to.Players()[before:]
	for _, p := range added {
		if linkcode.HasPrefix(p.Name) {
			return nil, nil, fmt.Errorf("%s: %w", printable.Quote(p.Name), errCodePrefix)
		}
	}
	return added, skipped, nil
}
