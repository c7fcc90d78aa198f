package rpsplay_test

import (
	"testing"

	"roshambo/internal/arcade/rpsplay"
	"roshambo/rps/opponent"
)

func FuzzParseBid(f *testing.F) {
	for _, text := range []string{"1", " 70 ", "71", "0", "-1", "1.5", "", "99999999999999999999"} {
		f.Add(text, int64(70))
	}
	f.Fuzz(func(t *testing.T, text string, points int64) {
		for _, name := range opponent.Names() {
			table := rpsplay.State{Opponent: name}
			table.Player.Points = points
			if bid, err := table.ParseBid(text); err == nil && (bid < 1 || bid > table.MaxBid()) {
				t.Errorf("%q is a bid of %d against the %s, with %d points", text, bid, name, points)
			}
		}
	})
}
