package arcade

import (
	"bytes"

	"roshambo/roster"
)

// Starter returns the players of a game folder that has no roster of its own.
func (s *Session) Starter() []roster.Player {
	starter, _, err := roster.Read(bytes.NewReader(s.arcade.config.Starter))
	if err != nil { // loading the roster reports it
		return nil
	}
	return starter.Players()
}
