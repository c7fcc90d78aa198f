package dungeonplay_test

import (
	"fmt"
	"strings"
	"testing"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/dungeonplay"
	"roshambo/internal/arcade/quabbleplay"
	"roshambo/internal/game/dungeon"
	"roshambo/rps"
)

// firstLevel wins the first level, for 105 points if no time passes.
const firstLevel = "ddddddddddddssaaaaaaaassaaaa"

func finishRun(t *testing.T, a *arcadetest.Window, route string, ticks int) dungeonplay.Finished {
	t.Helper()
	run, err := dungeonplay.Start(a.Session, a.ID("Bo"), 1)
	arcadetest.Must(t, err)
	for i, key := range route {
		run.Step(dungeon.Direction(strings.IndexRune("wasd", key)))
		if i < ticks {
			run.Tick()
		}
	}
	result, err := dungeonplay.Finish(a.Session, run)
	arcadetest.Must(t, err)
	return result
}

func TestOnlyTheFirstWinEarnsAndUnlocks(t *testing.T) {
	a := arcadetest.Open(t, nil, arcadetest.Unseeded)
	for _, c := range []struct {
		route string
		ticks int
		want  string
	}{
		{"ddd", 0, "{0 40 false} []"},
		{firstLevel, 9, "{60 100 true} [96]"},
		{firstLevel, 0, "{0 100 true} [105]"},
		{firstLevel, 3, "{0 100 false} [105]"},
	} {
		result := finishRun(t, a, c.route, c.ticks)
		if got := fmt.Sprintf("{%d %d %t} %v", result.Earned, result.Points, result.NewBest, arcadetest.RecordsOf(t, a, "Bo").Dungeon.Best); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
	for level, unlocked := range map[int]bool{0: false, 2: true, 3: false} {
		if _, err := dungeonplay.Start(a.Session, a.ID("Bo"), level); (err == nil) != unlocked {
			t.Errorf("level %d: %v", level, err)
		}
	}
	arcadetest.Must(t, a.Write(arcade.AsPlayer("Bo"), func(tx *arcade.Tx) error { return tx.Settle("Bo", 100, rps.Loss) }))
	if result := finishRun(t, a, firstLevel, 0); result.Points != 0 {
		t.Errorf("a second win earned %d", result.Points)
	}
}

func TestASeededEscapeOnlyUnlocks(t *testing.T) {
	a := arcadetest.Open(t, nil)
	arcadetest.Equal(t, "reward", finishRun(t, a, firstLevel, 0).Reward, arcade.Reward{Points: 40})
	arcadetest.Equal(t, "scores", arcadetest.RecordsOf(t, a, "Bo").Dungeon.Best, []int64{0})
	_, err := dungeonplay.Start(a.Session, a.ID("Bo"), 2)
	arcadetest.Must(t, err)

	unseeded := finishRun(t, a.Reopen(arcadetest.Unseeded), firstLevel, 9)
	arcadetest.Equal(t, "the first reward with no seed", unseeded.Reward, arcade.Reward{Earned: 60, Points: 100, NewBest: true})
	arcadetest.Equal(t, "best after a better seeded run", finishRun(t, a.Reopen(arcadetest.Seeded), firstLevel, 0).Best, 96)
}

func TestAGameUnderWayFollowsThePlayerAndNotTheName(t *testing.T) {
	a := arcadetest.Open(t, nil)
	rename := func(from, to string) {
		_, err := a.Rename(a.ID(from), to)
		arcadetest.Must(t, err)
	}
	rename("Bo", "Cy") // before the games, so of no account to them
	rename("Ada", "Bo")
	run, err := dungeonplay.Start(a.Session, a.ID("Bo"), 1)
	arcadetest.Must(t, err)
	run.Step(dungeon.Up)
	series, _ := arcadetest.StartBoards(t, a, quabbleplay.Options{}, "Bo")
	rename("Bo", "Di")
	rename("Cy", "Bo")

	result, err := dungeonplay.Finish(a.Session, run)
	arcadetest.Must(t, err)
	_, err = series.Finish()
	arcadetest.Must(t, err)
	next, err := series.Deal()
	arcadetest.Must(t, err)
	if played := arcadetest.RecordsOf(t, a, "Di").Quabble.Played; result.Player.Name != "Di" || next.Players[0].Name != "Di" || played != 1 {
		t.Errorf("the run went to %s, the next board to %s, and Di has played %d", result.Player.Name, next.Players[0].Name, played)
	}

	_, err = a.Remove(a.ID("Di"))
	arcadetest.Must(t, err)
	_, err = a.Add("Di")
	arcadetest.Must(t, err)
	_, runErr := dungeonplay.Finish(a.Session, run)
	if _, boardErr := series.Finish(); runErr == nil || boardErr == nil {
		t.Errorf("a newcomer was credited: %v, %v", runErr, boardErr)
	}
}

func TestTheBestMedalAndTheBestScoreAreEachKept(t *testing.T) {
	a := arcadetest.Open(t, arcadetest.Files{"progress.json": `{"version":1,"players":{` +
		`"Ada":{"dungeon":{"v":1,"best":[500,500]}},"Bo":{"dungeon":{"v":1,"best":[90,90]}}}}`}, arcadetest.Unseeded)
	arcadetest.Equal(t, "ranks", arcadetest.Ranked(t, a, dungeonplay.Game), []string{"Ada", "Bo"})
	arcadetest.Equal(t, "medal", finishRun(t, a, firstLevel, 9).Medal, dungeon.Silver)
	arcadetest.Equal(t, "medal", finishRun(t, a, "dadada"+firstLevel, 0).Medal, dungeon.Bronze)
	r := arcadetest.RecordsOf(t, a, "Bo").Dungeon
	arcadetest.Equal(t, "scores", r.Best, []int64{105, 90})
	arcadetest.Equal(t, "medals", []dungeon.Medal{r.Medal(1), r.Medal(2), r.Medal(3)}, []dungeon.Medal{dungeon.Silver, dungeon.Bronze, dungeon.NoMedal})
	arcadetest.Equal(t, "ranks", arcadetest.Ranked(t, a, dungeonplay.Game), []string{"Bo", "Ada"})
	arcadetest.Equal(t, "seeded medal", finishRun(t, arcadetest.Open(t, nil), firstLevel, 9).Medal, dungeon.Bronze)
}
