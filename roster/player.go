// Package roster keeps a list of players: their records and points, how a bid
// is settled, and the two-line file format.
package roster

import "strconv"

// Limits and starting values.
const (
	StartingPoints = 100
	MaxPlayers     = 100_000
	MaxNameLength  = 30                    // characters, not bytes
	MaxNumber      = 1_000_000_000_000_000 // points and counts stop here
)

// ID stands for one player through any rename, and never for another. A Roster goes by
// names alone: whoever keeps one for longer than a game gives out the IDs.
type ID string

// Player is one entry of a roster.
type Player struct {
	Name                    string
	Played, Won, Lost, Tied int64
	Points                  int64
}

// Rate is a share in tenths of a percent.
type Rate int64

// WinRate returns Won / Played with halves rounded up, or 0 with no games.
func (p Player) WinRate() Rate {
	if p.Played == 0 {
		return 0
	}
	// In integers, because floats print 81.25 as 81.2.
	return Rate((2000*p.Won + p.Played) / (2 * p.Played))
}

// String returns the rate with one decimal, as in "81.3%".
func (r Rate) String() string {
	return strconv.FormatInt(int64(r/10), 10) + "." + strconv.Itoa(int(r%10)) + "%"
}
