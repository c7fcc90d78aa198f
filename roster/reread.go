package roster

import (
	"bytes"
	"strings"
)

// Reread returns what Read does for data, and leaves r as it is. It is several
// times as quick if data is r as Write makes it, but for the figures: the usual
// case when another program has played on the same file.
func (r *Roster) Reread(data []byte) (*Roster, []Warning, error) {
	if len(data) <= maxFileSize {
		if players, ok := withFigures(r.players, string(data)); ok {
			return &Roster{players: players}, nil, nil
		}
	}
	return Read(bytes.NewReader(data))
}

// withFigures need not check names, since they are those of a roster.
func withFigures(known []Player, text string) (_ []Player, ok bool) {
	players := make([]Player, len(known))
	for i := range known {
		var name, figures string
		name, text, _ = strings.Cut(text, "\n")
		figures, text, _ = strings.Cut(text, "\n")
		n, ok := plainNumbers(figures)
		if !ok || name != known[i].Name || n[0] != n[1]+n[2]+n[3] {
			return nil, false
		}
		players[i] = Player{known[i].Name, n[0], n[1], n[2], n[3], n[4]}
	}
	return players, text == ""
}
