package arcade

import (
	"slices"

	"roshambo/roster"
)

// FormerPlayer stands for the name of a player who has been removed, perhaps because of that name.
const FormerPlayer = "A former player"

// struck is the league's record of the players whose earlier names are not to be shown again.
type struck struct {
	Locked []roster.ID `json:"locked,omitempty"` // once for each time that the host renamed and locked them
	Banned []roster.ID `json:"banned,omitempty"` // also if the ban has been lifted
}

var struckRecord = Record[struck]{Name: "struck", Version: 1}

func (s State) struck() *struck {
	record, _ := struckRecord.OfLeague(s) // a damaged one is empty
	return record
}

// Banned reports whether a player was removed by a ban.
func (s State) Banned(id roster.ID) bool { return slices.Contains(s.struck().Banned, id) }

// Strikes rises each time that the host bans a player or locks a name. Any text that was made
// before may then hold a name that must go.
func (s State) Strikes() int { return len(s.struck().Locked) + len(s.struck().Banned) }

// Name returns a player's name, or FormerPlayer.
func (s State) Name(id roster.ID) string {
	if player, err := s.Player(id); err == nil {
		return player.Name
	}
	return FormerPlayer
}

// PastName returns a name that a player once had, unless the host has banned them or locked a name
// of theirs. It is then Name.
func (s State) PastName(id roster.ID, name string) string {
	if s.Banned(id) || slices.Contains(s.struck().Locked, id) {
		return s.Name(id)
	}
	return name
}

// Ban is Remove for a player whose name is not to be shown again, and wins over whom are void.
func (tx *Tx) Ban(id roster.ID) (Player, error) {
	player, err := tx.Remove(id)
	if err != nil {
		return player, err
	}
	return player, tx.strike(func(s *struck) { s.Banned = append(s.Banned, id) })
}

func (tx *Tx) strike(edit func(*struck)) error {
	_, err := struckRecord.EditLeague(tx, func(s *struck) error {
		edit(s)
		return nil
	})
	return err
}
