package arcade_test

import (
	"errors"
	"testing"
	"time"

	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/dailies"
	"roshambo/internal/arcade/duels"
	"roshambo/internal/arcade/dungeonplay"
	"roshambo/internal/arcade/quabbleplay"
	"roshambo/internal/arcade/rpsplay"
	"roshambo/internal/arcade/towerplay"
	"roshambo/internal/game/dungeon"
	"roshambo/roster"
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

func TestNobodyLeadsAGameByLosingOrByTakingPart(t *testing.T) {
	w := arcadetest.Open(t, nil, arcadetest.Unseeded)
	w.SetTime(noon)
	arcadetest.Duel(t, w, "Ada", "Bo", "", "") // Bo leaves, which earns Ada nothing
	climb, err := towerplay.Start(w.Session, "Bo")
	arcadetest.Must(t, err)
	arcadetest.Must(t, errors.Join(failure(climb.Begin()), failure(climb.Finish())))
	maze, err := dailies.StartMaze(w.Session, "Bo", today)
	arcadetest.Must(t, err)
	run, err := dungeonplay.Start(w.Session, "Bo", 1)
	arcadetest.Must(t, err)
	run.Step(dungeon.Right)
	series, _ := arcadetest.StartBoards(t, w, quabbleplay.Options{}, "Bo")
	arcadetest.Must(t, errors.Join(failure(maze.Finish()), failure(dungeonplay.Finish(w.Session, run)), failure(series.Finish())))

	standings, err := w.CatchUp(t.Context())
	arcadetest.Must(t, err)
	for _, game := range w.Games() {
		if _, leads := standings.Ranking(game).Leader(); leads != "" && game != rpsplay.Game { // whose winner is by points alone
			t.Errorf("in %s somebody %s", game.Name, leads)
		}
	}
}

func TestTheLeaderOfTheDuelsIsTheHighestWhoHasWon(t *testing.T) {
	w := arcadetest.Open(t, nil)
	arcadetest.Must(t, failure(w.Add("Cy")))
	for day, pair := range [][2]roster.ID{{"Cy", "Ada"}, {"Bo", "Cy"}, {"Cy", "Bo"}, {"Cy", "Bo"}, {"Cy", "Bo"}} {
		w.SetTime(noon.AddDate(0, 0, day))
		arcadetest.Duel(t, w, pair[0], pair[1], "ppp", "rrr")
	}
	arcadetest.Must(t, failure(w.Remove("Cy")))
	standings := arcadetest.Standings(t, w)
	leader, _ := standings.Ranking(duels.Game).Leader()
	arcadetest.Equal(t, "the order, and the leader", append(arcadetest.Ranked(t, w, duels.Game), standings.Players[leader].Name), []string{"Ada", "Bo", "Bo"})
}
