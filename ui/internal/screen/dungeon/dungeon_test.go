package dungeon

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/muesli/termenv"

	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/game/dungeon"
	"roshambo/internal/text/wording"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/screentest"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/run"
)

// escape leaves the first level in 28 steps, where par is 26.
const escape = "ddddddddddddssaaaaaaaassaaaa"

// open shows the levels to Bo, who has 40 points.
func open(t *testing.T, folder arcadetest.Files) (*screentest.Driver, *game) {
	t.Helper()
	d := screentest.New(t, arcadetest.Open(t, folder, arcadetest.Unseeded))
	d.Do(Tab(d.Env).Play(d.Select("Bo")))
	return d, d.Screen.(*game)
}

func practise(t *testing.T, text string) (*screentest.Driver, *game) {
	t.Helper()
	level, err := dungeon.ReadLevel(strings.NewReader(text))
	arcadetest.Must(t, err)
	d := screentest.New(t, arcadetest.Open(t, nil))
	d.Do(view.Open{Screen: Practice(d.Env, level, "")})
	return d, d.Screen.(*game)
}

// explorer is a folder in which Bo has escaped from some levels.
func explorer(levels int) arcadetest.Files {
	return arcadetest.Files{"progress.json": `{"version":1,"players":{"Bo":{"dungeon":{"v":1,"best":[90` + strings.Repeat(",90", levels-1) + `]}}}}`}
}

// walk presses keys at five a second.
func walk(d *screentest.Driver, route string) *screentest.Driver {
	for _, step := range route {
		d.Press(string(step)).Pass(200 * time.Millisecond)
	}
	return d
}

func TestOnlyUnlockedLevelsCanBeSelected(t *testing.T) {
	for script, want := range map[string]int{"": 15, "down down": 15, "up": 14, "g up": 1, "g pgdown": 11} {
		d, _ := open(t, explorer(14))
		m := screentest.Current[*levelsView](d.Press(script))
		if m.selected != want || m.selected < m.first || m.selected >= m.first+rowsInSight {
			t.Errorf("after %q level %d is selected, want %d; level %d is at the top", script, m.selected, want, m.first)
		}
	}
}

func TestAnEscapeIsSavedAndUnlocksTheNextLevel(t *testing.T) {
	d, g := open(t, nil)
	screentest.Current[*screen.Result](walk(d.Press("enter"), escape).Press("wasd space up"))
	if bo := arcadetest.RecordsOf(t, d.Game, "Bo"); bo.Points != 100 || bo.Dungeon.BestOn(1) != 100 || bo.Dungeon.Medal(1) != dungeon.Silver {
		t.Errorf("saved %d points and %+v", bo.Points, bo.Dungeon)
	}
	d.Press("y")
	arcadetest.Equal(t, "the level after y", g.run.Number, 1)
	walk(d, escape).Press("enter")
	arcadetest.Equal(t, "the level after enter", g.run.Number, 2)
}

func TestASeededEscapeIsABronzeAndPaysNothing(t *testing.T) {
	d := screentest.New(t, arcadetest.Open(t, nil))
	play := func() *screentest.Driver { return d.Do(Tab(d.Env).Play(d.Select("Bo"))) }
	walk(play().Press("enter"), escape).Shows("Bronze", wording.Seeded).Hides("→")
	play().Shows("- bronze")
}

func TestTheCampaignEndsAndTheEndlessLevelsFollow(t *testing.T) {
	d, g := open(t, explorer(dungeon.CampaignLevels-1))
	d.Press("enter " + screentest.ParKeys(dungeon.Numbered(dungeon.CampaignLevels), dungeon.WASD) + "enter wasd space")
	screentest.Current[*endingView](d.Shows("Bo", "10 gold medals"))
	d.Press("enter")
	arcadetest.Equal(t, "the next level", g.run.Number, dungeon.CampaignLevels+1)
}

func TestACutOffMapShowsThatItGoesOn(t *testing.T) {
	open, walled := strings.Repeat(".", 99)+"\n", strings.Repeat("#", 99)+"\n"
	d, _ := practise(t, "X"+open[1:]+strings.Repeat(open, 30)+walled[:49]+"."+walled[50:]+open[:49]+"@"+open[50:]+strings.Repeat(open, 30))
	d.Shows("← ↑ ↑", "↑ ↑ →", "← ↓ ↓", " ░░██", "██░░ ", "← · ·", "· · →")
}

func TestWithoutColourASmallEnemyIsItsLetter(t *testing.T) {
	d, _ := practise(t, "@E............X")
	*d.Env.Theme = *theme.New(theme.Look{Profile: termenv.Ascii})
	d.Press("d").Shows(" E ")
}

func TestOnlyFourKeysMoveAndPracticeSavesNothing(t *testing.T) {
	d, g := practise(t, "...\n.@.\n..X")
	_, ticks := screentest.Requested[view.Wake](d.Press("hjkl space enter tab 8 up left down right").Shows(run.KeysInWords(dungeon.WASD)))
	arcadetest.Equal(t, "the run has started", ticks || g.run.Started(), false)
	_, quits := screentest.Requested[view.Quit](d.Press("wasdsd esc"))
	_, err := g.Leave()
	saved, _ := os.ReadDir(d.Game.Dir)
	if g.run.Ending() != dungeon.Escaped || !quits || err != nil || len(saved) > 0 {
		t.Errorf("it ended %v, with quit %v and %v, and saved %v", g.run.Ending(), quits, err, saved)
	}
}

func TestChosenKeysMoveAndAreRemembered(t *testing.T) {
	for turns, keys := range dungeon.AllKeys() {
		d, _ := open(t, nil)
		tab := Tab(d.Env)
		d.Do(tab.Actions[0].Do(d.Select("Bo"))).Press(strings.Repeat("right ", turns) + "enter")
		d.Do(tab.Play(d.Select("Bo"))).Press("enter")
		for _, step := range "sw" + escape {
			d.Press(keys.For(dungeon.Direction(strings.IndexRune("wasd", step))))
		}
		if played := d.Screen.(*game).run; played.Ending() != dungeon.Escaped || played.Steps() != 30 {
			t.Errorf("%s: %v after %d steps", keys, played.Ending(), played.Steps())
		}
		arcadetest.Equal(t, string(keys)+" keeps q from quitting", d.View.Chrome().Input == view.Steering, keys == dungeon.ZQSD)
	}
}

func TestGoldDoesNotDependOnWhenTheClockTicks(t *testing.T) {
	for _, c := range []struct {
		before, held time.Duration
		want         dungeon.Medal
	}{{0, 250 * time.Millisecond, dungeon.Gold}, {900 * time.Millisecond, 250 * time.Millisecond, dungeon.Gold}, {0, 2 * time.Second, dungeon.Silver}} {
		d, g := practise(t, "@.E.X")
		d.Press("d").Pass(c.before).Press("d").Pass(c.held).Press("space ddd")
		arcadetest.Equal(t, fmt.Sprint(c), g.run.Medal(), c.want)
	}
}

func TestLateTicksAreAllCounted(t *testing.T) {
	d, g := practise(t, "@E.X")
	d.Press("d").Game.SetTime(screentest.Start.Add(3 * time.Second)) // with the tick still on its way
	d.Press("space dd")
	arcadetest.Equal(t, "the ending", g.run.Ending(), dungeon.OutOfHealth)
}

func TestLeavingARunAsksFirstAndIsGivingUp(t *testing.T) {
	d, g := open(t, nil)
	arcadetest.Equal(t, "the view after esc before a step", d.Press("enter esc").View, nil)
	d.Do(view.Open{Screen: g}).Press("enter d q wasd space n")
	screentest.Current[*run.Model](d)
	arcadetest.Equal(t, "steps", g.run.Steps(), 1)
	screentest.Current[*screen.Result](d.Press("esc y wasd space"))
	_, err := d.Press("enter d").Screen.Leave()
	arcadetest.Must(t, err)
	arcadetest.Equal(t, "runs given up", strings.Count(arcadetest.SavedHistory(t, d.Game.Dir), `"gave_up"`), 2)
}

func TestARunWhoseSaveFailsIsKept(t *testing.T) {
	for _, c := range []struct{ run, retry, ending string }{
		{escape, "enter", "escaped"}, {escape, "", "escaped"}, {"d esc y", "enter", "gave_up"},
	} {
		d, g := open(t, nil)
		mend := arcadetest.BreakSaving(t, d.Game.Dir)
		if screentest.Current[*screen.Result](d.Press("enter "+c.run+" y enter")).Retry == nil {
			t.Fatalf("%v: no retry is offered", c)
		}
		mend()
		d.Press(c.retry)
		arcadetest.Equal(t, "unsaved", g.unsaved, c.retry == "")
		_, err := g.Leave()
		arcadetest.Must(t, err)
		arcadetest.Equal(t, fmt.Sprint(c), strings.Count(arcadetest.SavedHistory(t, d.Game.Dir), c.ending), 1)
	}
}
