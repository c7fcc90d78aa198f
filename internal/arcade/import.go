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

// Imported is what an import does.
type Imported struct {
	Added   []roster.Player
	Teams   map[string]string // by the names of those added who get one
	Skipped []string          // the names that exist
}

// Import adds players with their figures and teams, and skips the names that exist. It adds all
// the others or, with an error, none.
func (s *Session) Import(list classlist.List) (done Imported, _ error) {
	err := s.Write(AsHost(), func(tx *Tx) error {
		teams := tx.Teams()
		err := tx.change.Add(func(r *roster.Roster) (err error) {
			done, err = s.addAll(r, teams, list)
			if err == nil && len(done.Added) == 0 {
				return errNobodyNew
			}
			return err
		})
		if err != nil || len(done.Teams) == 0 {
			return err
		}
		byID := make(map[roster.ID]string, len(done.Teams))
		for name, team := range done.Teams {
			byID[tx.change.ID(name)] = team
		}
		return tx.saveMembers(byID)
	})
	if err != nil && !errors.Is(err, errNobodyNew) {
		return Imported{}, err
	}
	return done, nil
}

// PreviewImport returns what Import would. It writes nothing.
func (s *Session) PreviewImport(list classlist.List) (Imported, error) {
	state, err := s.Read()
	if err != nil {
		return Imported{}, err
	}
	return s.addAll(state.stored.Roster.Clone(), state.Teams(), list)
}

// addAll adds the players to a roster. Import and PreviewImport share it, so they agree.
func (s *Session) addAll(to *roster.Roster, teams teamList, list classlist.List) (Imported, error) {
	before := to.Len()
	skipped, err := to.AddAll(list.Players, s.arcade.config.MaxPlayers)
	if err != nil {
		return Imported{}, err
	}
	done := Imported{Added: to.Players()[before:], Teams: map[string]string{}, Skipped: skipped}
	next := 0 // in done.Added, which has the list's order
	for i, p := range list.Players {
		if next == len(done.Added) || p.Name != done.Added[next].Name {
			continue
		}
		next++
		if linkcode.HasPrefix(p.Name) {
			return Imported{}, fmt.Errorf("%s: %w", printable.Quote(p.Name), errCodePrefix)
		}
		team, err := teams.add(list.Teams[i])
		if err != nil {
			return Imported{}, err
		}
		if team != "" {
			done.Teams[p.Name] = team
		}
	}
	return done, nil
}
