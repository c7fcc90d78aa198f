package arcade_test

import (
	"testing"
	"time"

	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/dailies"
	"roshambo/internal/arcade/duels"
	"roshambo/internal/arcade/rpsplay"
)

func TestOnlyTheFirstGameRanksWhoeverHasNotPlayed(t *testing.T) {
	standings := arcadetest.Standings(t, arcadetest.Open(t, nil))
	for _, summary := range standings.Summaries(1) {
		want := 0
		if summary.Game == rpsplay.Game {
			want = 2
		}
		arcadetest.Equal(t, summary.Game.Name, [2]int{summary.Rank, standings.Ranking(summary.Game).Rank(1)}, [2]int{want, want})
	}
}

func TestALoserStandsAboveThoseWhoNeverDuelled(t *testing.T) {
	w := arcadetest.Open(t, nil)
	arcadetest.Must(t, failure(w.Add("Cy")))
	arcadetest.Duel(t, w, "Bo", "Cy", "ppp", "rrr")
	arcadetest.Equal(t, "the order", arcadetest.Ranked(t, w, duels.Game), []string{"Bo", "Cy", "Ada"})
}

func TestLastMonthsDailiesGiveNoRankInThisOne(t *testing.T) {
	w := arcadetest.Open(t, nil, arcadetest.Unseeded)
	w.SetTime(noon)
	arcadetest.Must(t, failure(dailies.StartMaze(w.Session, "Bo", today)))
	for days, want := range map[time.Duration]int{0: 1, 31: 0} {
		w.SetTime(noon.Add(days * 24 * time.Hour))
		arcadetest.Equal(t, "the rank", arcadetest.Standings(t, w).Ranking(dailies.Game).Rank(1), want)
	}
}
