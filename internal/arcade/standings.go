package arcade

import (
	"cmp"

	"roshambo/roster"
)

// Standing is a player with all that the leaderboards show of them.
type Standing struct {
	roster.Player
	Quabble QuabbleRecord
	Dungeon DungeonRecord
}

// Standings is the state of the game folder at one moment.
type Standings struct {
	Players []Standing // in the order of the roster
	Notices []string   // anything odd about the files
}

// Standings reads the current standings.
func (a *Arcade) Standings() (Standings, error) {
	players, notices, err := a.Roster()
	if err != nil {
		return Standings{}, err
	}
	progress, unreadable := a.store.Progress()
	standings := Standings{Players: make([]Standing, players.Len()), Notices: notices}
	for i, player := range players.Players() {
		s := &standings.Players[i]
		s.Player = player
		unreadable = cmp.Or(unreadable, readRecord(progress, s.Name, &s.Quabble), readRecord(progress, s.Name, &s.Dungeon))
	}
	if unreadable != nil { // rounds for points go on without it
		standings.Notices = append(standings.Notices, unreadable.Error()+"; Quabble and Dungeon need it mended or moved away")
	}
	return standings, nil
}
