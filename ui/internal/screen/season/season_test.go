package season

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"

	"roshambo/assets"
	"roshambo/internal/arcade"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/game/season"
	"roshambo/roster"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/screentest"
	"roshambo/ui/internal/view"
)

// bout is a line of the history: a daily's bout on a date.
func bout(date, player string, score int) string {
	return fmt.Sprintf(`{"v":1,"type":"daily","time":"%sT01:00:00Z","id":%q,"player":%[2]q,"date":%[1]q,"part":"bout","score":%[3]d}`+"\n", date, player, score)
}

// twoSeasons returns the local game in January. Bo won November, and Ada December.
func twoSeasons(t *testing.T) *screentest.Driver {
	return screentest.New(t, arcadetest.Open(t, arcadetest.Files{
		"output.txt":    "Ada\n0 0 0 0 100\nBo\n0 0 0 0 90\n",
		"history.jsonl": bout("2025-11-03", "Bo", 50) + bout("2025-12-05", "Ada", 90) + bout("2025-12-05", "Bo", 70),
	}, arcadetest.Unseeded))
}

func tabOf(env screen.Env, contests Contests) screen.Tab {
	tab, _ := Tab(env, contests)
	return tab
}

func TestEachPlayerIsGreetedWithTheFinalTableOnce(t *testing.T) {
	d := twoSeasons(t)
	tab, offer := Tab(d.Env, Contests{})

	champion := screentest.Current[*championView](d.Do(tab.Greeting(d.Select("Ada"))))
	screentest.Current[*championView](d.Press("enter")) // that key was meant for the leaderboard
	d.Pass(time.Minute)
	arcadetest.Equal(t, "the confetti", champion.fallen, confettiSteps)
	arcadetest.Equal(t, "the month", screentest.Current[*finalView](d.Press("enter")).final.Month.Name(), "December")
	arcadetest.Equal(t, "the view after it", d.Press("enter").View, nil)

	what, open := offer(d.Select("Bo"))
	arcadetest.Equal(t, "what waits for Bo", what, "December's final table")
	screentest.Current[*finalView](d.Do(open()))

	restarted := tabOf(d.Env, Contests{})
	for _, name := range []string{"Ada", "Bo"} {
		arcadetest.Equal(t, "a second greeting for "+name, restarted.Greeting(d.Select(name)), nil)
	}
}

func TestAFinalTableThatCannotBeSavedIsNotShownAgainAndAgain(t *testing.T) {
	d := twoSeasons(t)
	tab, bo := tabOf(d.Env, Contests{}), d.Select("Bo")
	arcadetest.BreakSaving(t, d.Game.Dir)
	screentest.Current[*finalView](d.Do(tab.Play(bo)).CatchUp())
	_, failed := screentest.Requested[view.Failure](d)
	arcadetest.Equal(t, "an error is shown", failed, false)
	screentest.Current[*playerView](d.Do(tab.Play(bo)))
}

func TestEarlierSeasonsLeadToTheirChampionsAndBack(t *testing.T) {
	d := twoSeasons(t)
	tab := tabOf(d.Env, Contests{})
	d.Do(tab.Actions[0].Do(d.Select("Ada"))).Press("down down enter *")
	arcadetest.Equal(t, "November's champion", screentest.Current[*championView](d).final.Champions[0].Name, "Bo")
	arcadetest.Equal(t, "the cursor", screentest.Current[*earlierView](d.Press("enter esc")).menu.Cursor, 1)

	_, marked := tab.Marked(d.Select("Ada").Standings)
	arcadetest.Equal(t, "who wears the crown", marked, []roster.ID{"Ada"})
}

// recording returns contests that note which of them was opened, and for which row.
func recording(opened *[]string) Contests {
	note := func(contest string) opener {
		return func(s screen.Selection) view.Request {
			*opened = append(*opened, contest+" "+s.Row.Name)
			return nil
		}
	}
	return Contests{Daily: note("daily"), Tower: note("tower"), Duels: note("duels"), Cups: note("cups")}
}

func TestEachContestIsAKeyAwayFromOnesOwnSeason(t *testing.T) {
	screentest.Serve(t, func(t *testing.T, s *screentest.Server) {
		play := func(d *screentest.Driver, row string) (opened []string) {
			d.Do(tabOf(d.Env, recording(&opened)).Play(d.Select(row))).Press("enter t c u")
			return opened
		}
		arcadetest.Duel(t, s.Host, "Ada", "Bo", "ppp", "rrr") // so Cy is the one to challenge
		arcadetest.Equal(t, "in her own", play(s.Ada, "Ada"), []string{"daily Ada", "tower Ada", "duels Cy", "cups Ada"})
		arcadetest.Equal(t, "her rating's mark", screentest.Current[*playerView](s.Ada).ratingMark(), arcade.ProvisionalMark)
		arcadetest.Equal(t, "in another's", play(s.Ada, "Bo"), nil)
		arcadetest.Equal(t, "for a visitor", play(s.Visitor, "Ada"), nil)
	})
}

func TestTheLocalGameHasTwoContests(t *testing.T) {
	d := screentest.New(t, arcadetest.Open(t, nil, arcadetest.Unseeded))
	d.Do(tabOf(d.Env, Contests{}).Play(d.Select("Ada"))).CatchUp()
	arcadetest.Equal(t, "contests", screentest.Current[*playerView](d).shownContests(), []season.Contest{season.Daily, season.Tower})
}

func TestEveryPageHasALargeCrownInALargeWindow(t *testing.T) {
	d := twoSeasons(t)
	d.Size = layout.Size{Width: 158, Height: 40}
	tab := tabOf(d.Env, Contests{})
	d.Do(tab.Play(d.Select("Bo"))).Pass(time.Second) // the final table, this once
	crown := strings.Split(ansi.Strip(d.Env.Face(assets.Face("crown"), 2).String()), "\n")[assets.FaceHeight]
	check := func() {
		t.Helper()
		arcadetest.Equal(t, fmt.Sprintf("%T has it", d.View), strings.Contains(d.Text(), crown), true)
	}
	check()
	d.Do(tab.Play(d.Select("Bo"))).CatchUp()
	check()
	d.Press("e")
	check()
}

func TestAGoalNamesItsGainOnlyIfThereIsOne(t *testing.T) {
	var players, history string
	for i := range 12 {
		name := fmt.Sprint("P", i)
		players, history = players+name+"\n0 0 0 0 100\n", history+bout("2026-01-01", name, 90-i)
	}
	d := screentest.New(t, arcadetest.Open(t, arcadetest.Files{"output.txt": players, "history.jsonl": history}, arcadetest.Unseeded))
	for name, gains := range map[string]bool{"P9": true, "P11": false} {
		m := screentest.Current[*playerView](d.Do(tabOf(d.Env, Contests{}).Play(d.Select(name))).CatchUp())
		goal := m.goal(season.Daily, m.book.Row(m.player).Contests[season.Daily])
		arcadetest.Equal(t, goal, strings.Contains(goal, "+"), gains)
	}
}
