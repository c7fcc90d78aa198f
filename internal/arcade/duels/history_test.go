package duels_test

import (
	"fmt"
	"testing"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/duels"
	"roshambo/roster"
)

var noon = time.Date(2027, 1, 8, 12, 0, 0, 0, time.UTC)

func figures(t *testing.T, w *arcadetest.Window, id roster.ID) string {
	t.Helper()
	standings := arcadetest.Standings(t, w)
	ranking, at := standings.Ranking(duels.Game), int32(standings.Index(id))
	return fmt.Sprint(ranking.Value(at, 0), ranking.Value(at, 1), ranking.Value(at, 2), ranking.Value(at, 3))
}

func TestEachDuelIsFoundAgainWithItsThrows(t *testing.T) {
	host := arcadetest.Open(t, nil)
	var all []duels.Finished
	for i, throws := range [][2]string{{"prp-p", "rrsr-"}, {"sss", "ppp"}, {"", ""}, {"r", "r"}} {
		host.SetTime(noon.Add(-time.Duration(i/2) * time.Hour)) // two in one second, and a clock that is set back
		all = append(all, arcadetest.Duel(t, host, "Ada", "Bo", throws[0], throws[1]))
	}
	for _, finished := range all {
		saved, err := duels.Read(t.Context(), host.Reopen().Visitor().Session, finished.Ref)
		arcadetest.Must(t, err)
		arcadetest.Equal(t, string(finished.Ref), fmt.Sprint(saved.Rounds, saved.Result, saved.Score), fmt.Sprint(finished.Rounds, finished.Result, finished.Score()))
	}
	for _, ref := range []duels.Ref{"", "x", "1-1"} {
		if saved, err := duels.Read(t.Context(), host.Session, ref); err == nil {
			t.Errorf("%q is %+v", ref, saved)
		}
	}
}

func TestADuelWhoseLoserNeverThrewEarnsTheWinnerNothing(t *testing.T) {
	for _, throws := range [][2]string{{"", ""}, {"rr", "--"}} {
		host := arcadetest.Open(t, nil)
		saved, err := duels.Read(t.Context(), host.Session, arcadetest.Duel(t, host, "Ada", "Bo", throws[0], throws[1]).Ref)
		arcadetest.Must(t, err)
		got := []string{figures(t, host, "Ada"), figures(t, host, "Bo"), fmt.Sprint(saved.LoserNeverThrew, saved.Moved)}
		arcadetest.Equal(t, throws[1], got, []string{"0 0 0 1200", "0 1 0 1184", "true [0 -16]"})
	}
}

func FuzzParse(f *testing.F) {
	f.Add(`{"against_id":"Bo","outcome":"win","ending":"left","duel":"1-1","moves":"r-","opponent_moves":"sp"}`)
	f.Add(`{"outcome":"draw","ending":""}`)
	f.Fuzz(func(t *testing.T, line string) {
		if saved, ok := duels.Parse(arcade.Line{Kind: duels.Kind, JSON: []byte(line)}); ok && !saved.Result.Counts() {
			t.Errorf("%s is %+v", line, saved)
		}
	})
}

func TestReplaysStayWhenTheOpponentIsRemoved(t *testing.T) {
	w := arcadetest.Open(t, nil)
	ref := arcadetest.Duel(t, w, "Ada", "Bo", "ppp", "rrr").Ref
	_, err := w.Remove("Bo")
	arcadetest.Must(t, err)
	latest, err := duels.Latest(t.Context(), w.Session, "Ada", 5)
	if err != nil || len(latest) != 1 || latest[0].Ref != ref {
		t.Errorf("got %+v, %v", latest, err)
	}
}
