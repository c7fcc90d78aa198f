package arcade

import "roshambo/roster"

// Standing is a player with all that the leaderboards show of them.
type Standing struct {
	roster.Player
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
	standings := Standings{Players: make([]Standing, players.Len()), Notices: notices}
	for i, player := range players.Players() {
		standings.Players[i].Player = player
	}
	return standings, nil
}
