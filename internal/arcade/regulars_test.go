package arcade_test

import (
	"strings"
	"testing"
	"time"

	"roshambo/internal/arcade/accounts"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/roster"
	"roshambo/rps/opponent"
)

func TestWhoIsARegular(t *testing.T) {
	round := func(w *arcadetest.Window) { arcadetest.PlayRounds(t, w, "Cy", opponent.Random, 1) }
	challenged := func(w *arcadetest.Window) { arcadetest.Duel(t, w, "Ada", "Cy", "ppp", "rrr") }
	board := func(w *arcadetest.Window) { arcadetest.ClearBoard(t, w, "Cy") }
	rename := func(w *arcadetest.Window) { arcadetest.Must(t, failure(w.Rename("Cy", "CY"))) }
	invite := func(w *arcadetest.Window) { arcadetest.Must(t, failure(accounts.Invite(w.Session, "Cy"))) }
	type steps = []func(*arcadetest.Window)
	for name, test := range map[string]struct {
		apart   time.Duration
		steps   steps
		regular bool
	}{
		"just joined":               {0, nil, false},
		"busy on one day":           {time.Hour, steps{round, challenged, board, round}, false},
		"two days":                  {24 * time.Hour, steps{round, round}, false},
		"three days":                {24 * time.Hour, steps{round, board, challenged, round}, true},
		"a rename is not playing":   {24 * time.Hour, steps{round, rename, round}, false},
		"invited after they came":   {0, steps{invite, invite}, true},
		"days in the league's zone": {7 * time.Hour, steps{round, round, round, round, round}, false},
	} {
		w := arcadetest.Open(t, nil, arcadetest.Unseeded)
		arcadetest.Must(t, w.SetZone("Etc/GMT+5"))
		arcadetest.Must(t, failure(accounts.Join(w.Visitor().Session, arcadetest.Applicant("key"), "Cy")))
		arcadetest.Must(t, failure(w.Add("Di")))
		for i, step := range test.steps {
			w.SetTime(noon.Add(9*time.Hour + time.Duration(i)*test.apart))
			step(w)
		}
		want, lines := []roster.ID{"Cy"}, 0
		if test.regular {
			want, lines = []roster.ID{}, 1
		}
		arcadetest.Equal(t, name, arcadetest.Standings(t, w.Reopen()).Newcomers("Ada", "Cy", "Di"), want)
		arcadetest.Equal(t, name+": the lines that say so", strings.Count(arcadetest.SavedHistory(t, w.Dir), `"type":"regular"`), lines)
	}
}
