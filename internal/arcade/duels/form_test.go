package duels_test

import (
	"fmt"
	"testing"

	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/duels"
	"roshambo/roster"
	"roshambo/rps/opponent"
)

func form(t *testing.T, w *arcadetest.Window, id roster.ID) duels.Form {
	t.Helper()
	f, err := duels.ReadForm(t.Context(), w.Session, id)
	arcadetest.Must(t, err)
	return f
}

func TestFormIsDrawnFromDuelsAlone(t *testing.T) {
	host := arcadetest.Open(t, nil)
	arcadetest.PlayRounds(t, host, "Ada", opponent.Random, 30) // all scissors
	arcadetest.Duel(t, host, "Ada", "Bo", "rrrr", "psss")
	arcadetest.Equal(t, "after one duel", fmt.Sprint(form(t, host.As("Bo"), "Ada").Facts()),
		"[{Head to head you won 0, lost 1, drew 0} {Latest beat Bo 3-1} {Throws rock 4} {Opened with rock 1} {Tells too few throws: 4, and it takes 20}]")
	for range 6 {
		arcadetest.Duel(t, host, "Bo", "Ada", "psp-p", "rrrrr")
	}
	f := form(t, host, "Bo")
	arcadetest.Equal(t, "his moves", f.Moves.String()+"; "+f.Openings.String(), "paper 19, scissors 9; paper 7")
	for who, want := range map[*arcadetest.Window]string{host.As("Ada"): "You", host.As("Bo"): "They", host.Visitor(): "They", host: "They"} {
		f := form(t, who, "Ada")
		arcadetest.Equal(t, "the tells", f.TellLines(), []string{want + " favour rock: 34 of 34 times."})
		arcadetest.Equal(t, "the latest", fmt.Sprint(len(f.Latest), f.Latest[0]), "5 lost to Bo 2-3")
	}
}

func TestARatingIsProvisionalUntilFiveRatedDuels(t *testing.T) {
	host := arcadetest.Open(t, nil)
	var provisional []bool
	for i := range 7 { // a day's fourth and fifth are not rated
		host.SetTime(noon.AddDate(0, 0, i/5))
		provisional = append(provisional, arcadetest.Duel(t, host, "Ada", "Bo", "ppp", "rrr").Ratings[0].Provisional)
	}
	arcadetest.Equal(t, "provisional", provisional, []bool{true, true, true, true, true, true, false})
}

func TestTheLeadersSentenceCallsARatingProvisional(t *testing.T) {
	host := arcadetest.Open(t, nil)
	arcadetest.Duel(t, host, "Ada", "Bo", "ppp", "rrr")
	_, text := arcadetest.Standings(t, host).Ranking(duels.Game).Leader()
	arcadetest.Equal(t, "the sentence", text, "leads with a provisional 1216 after 1 duel.")
}
