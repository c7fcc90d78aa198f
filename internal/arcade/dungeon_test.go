package arcade

import (
	"fmt"
	"strings"
	"testing"

	"roshambo/internal/game/dungeon"
	"roshambo/internal/store"
	"roshambo/rps"
)

// firstLevel wins the first level, for 105 points if no time passes.
const firstLevel = "ddddddddddddssaaaaaaaassaaaa"

func finishRun(t *testing.T, a *Session, route string, ticks int) FinishedRun {
	t.Helper()
	run, err := a.StartRun(idOf(t, a, "Bo"), 1)
	must(t, err)
	for i, key := range route {
		run.Step(dungeon.Direction(strings.IndexRune("wasd", key)))
		if i < ticks {
			run.Tick()
		}
	}
	result, err := a.FinishRun(run)
	must(t, err)
	return result
}

func TestOnlyTheFirstWinEarnsAndUnlocks(t *testing.T) {
	a := open(t, nil)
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
		if got := fmt.Sprint(result.Reward, " ", standing(t, a, "Bo").Dungeon.Best); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
	for level, unlocked := range map[int]bool{0: false, 2: true, 3: false} {
		if _, err := a.StartRun(idOf(t, a, "Bo"), level); (err == nil) != unlocked {
			t.Errorf("level %d: %v", level, err)
		}
	}
	_, err := a.arcade.folder.Update(func(c *store.Change) error {
		_, err := c.Roster.Settle("Bo", 100, rps.Loss)
		return err
	})
	must(t, err)
	if result := finishRun(t, a, firstLevel, 0); result.Points != 0 {
		t.Errorf("a second win earned %d", result.Points)
	}
}

func TestAGameUnderWayFollowsThePlayerAndNotTheName(t *testing.T) {
	a := open(t, nil)
	rename := func(from, to string) {
		_, err := a.Rename(idOf(t, a, from), to)
		must(t, err)
	}
	rename("Bo", "Cy") // before the games, so of no account to them
	rename("Ada", "Bo")
	run, err := a.StartRun(idOf(t, a, "Bo"), 1)
	must(t, err)
	run.Step(dungeon.Up)
	boards, _ := startBoards(t, a, BoardOptions{}, "Bo")
	rename("Bo", "Di")
	rename("Cy", "Bo")

	result, err := a.FinishRun(run)
	must(t, err)
	_, err = boards.Finish()
	must(t, err)
	next, err := boards.Deal()
	must(t, err)
	if played := standing(t, a, "Di").Quabble.Played; result.Player.Name != "Di" || next.Players[0].Name != "Di" || played != 1 {
		t.Errorf("the run went to %s, the next board to %s, and Di has played %d", result.Player.Name, next.Players[0].Name, played)
	}

	_, err = a.Remove(idOf(t, a, "Di"))
	must(t, err)
	_, err = a.Add("Di")
	must(t, err)
	_, runErr := a.FinishRun(run)
	if _, boardErr := boards.Finish(); runErr == nil || boardErr == nil {
		t.Errorf("a newcomer was credited: %v, %v", runErr, boardErr)
	}
}

func TestTheBestMedalAndTheBestScoreAreEachKept(t *testing.T) {
	a := unseeded(t, files{"progress.json": `{"version":1,"players":{` +
		`"Ada":{"dungeon":{"v":1,"best":[500,500]}},"Bo":{"dungeon":{"v":1,"best":[90,90]}}}}`})
	wantEqual(t, "ranks", ranked(t, a, Dungeon), []string{"Ada", "Bo"})
	wantEqual(t, "medal", finishRun(t, a, firstLevel, 9).Medal, dungeon.Silver)
	wantEqual(t, "medal", finishRun(t, a, "dadada"+firstLevel, 0).Medal, dungeon.Bronze)
	r := standing(t, a, "Bo").Dungeon
	wantEqual(t, "scores", r.Best, []int64{105, 90})
	wantEqual(t, "medals", []dungeon.Medal{r.Medal(1), r.Medal(2), r.Medal(3)}, []dungeon.Medal{dungeon.Silver, dungeon.Bronze, dungeon.NoMedal})
	wantEqual(t, "ranks", ranked(t, a, Dungeon), []string{"Bo", "Ada"})
	wantEqual(t, "seeded medal", finishRun(t, open(t, nil), firstLevel, 9).Medal, dungeon.Bronze)
}
