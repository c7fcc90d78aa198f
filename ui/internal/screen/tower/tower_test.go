package tower

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/game/tower"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/screentest"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/bout"
)

// open shows the stairs to Ada, whose run has cleared some floors and has two lives left.
func open(t *testing.T, cleared int) (*screentest.Driver, *climb) {
	t.Helper()
	progress := fmt.Sprintf(`{"version":2,"players":{"Ada":{"name":"Ada","games":{"tower":`+
		`{"v":1,"best":%d,"runs":2,"bouts":40,"run":{"cleared":%[1]d,"lives":2}}}}}}`, cleared)
	fixedDice := func(c *arcade.Config) { c.Entropy = arcadetest.DiceOfSeed(1) }
	return enter(screentest.New(t, arcadetest.Open(t, arcadetest.Files{"progress.json": progress}, arcadetest.Unseeded, fixedDice)))
}

func enter(d *screentest.Driver) (*screentest.Driver, *climb) {
	d.Do(Open(d.Env)(d.Select("Ada")))
	return d, d.Screen.(*climb)
}

// win plays out one of the lowest floors.
func win(t *testing.T, d *screentest.Driver, c *climb) {
	t.Helper()
	for !c.state.Bout.Over() {
		d.Pass(time.Second).Press(arcadetest.ReadPlainHabit(c.state.Bout.Rounds).String()[:1])
	}
	arcadetest.Equal(t, "won", c.state.Bout.Won(), true)
}

// wantSaved checks the run that Ada finds on coming back.
func wantSaved(t *testing.T, d *screentest.Driver, want tower.Run) {
	t.Helper()
	_, c := enter(d)
	got := c.state.Progress.Run
	arcadetest.Equal(t, "the saved run", tower.Run{Cleared: got.Cleared, Lives: got.Lives, Open: got.Open}, want)
}

func TestAFloorIsSavedAndTheRunWaits(t *testing.T) {
	d, c := open(t, 1)
	win(t, d.Press("enter"), c)
	screentest.Current[*screen.Result](d.Pass(time.Second).Press("r p s"))
	screentest.Current[stairsView](d.Press("esc"))
	if waits, _ := Offer(d.Env)(d.Select("Ada")); !strings.Contains(waits, "3") {
		t.Errorf("what waits is %q, and not floor 3", waits)
	}
	wantSaved(t, d, tower.Run{Cleared: 2, Lives: 2})
}

func TestARunEndsWithItsLastLife(t *testing.T) {
	d, c := open(t, 4)
	d.Press("enter esc y enter esc y enter")
	arcadetest.Equal(t, "ended", screentest.Current[stairsView](d).ended(), true)
	waits, _ := Offer(d.Env)(d.Select("Ada"))
	arcadetest.Equal(t, "what waits", waits, "")
	screentest.Current[*bout.Model](d.Press("enter"))
	arcadetest.Equal(t, "the floor of the next run", c.state.Floor, 1)
}

func TestQuittingOnAFloorCostsALifeAndBetweenFloorsNone(t *testing.T) {
	for script, lives := range map[string]int{"enter r": 1, "": 2} {
		d, _ := open(t, 4)
		_, err := d.Press(script).Screen.Leave()
		arcadetest.Must(t, err)
		wantSaved(t, d, tower.Run{Cleared: 4, Lives: lives})
	}
}

func TestAKillOnAFloorCostsALife(t *testing.T) {
	d, _ := open(t, 4)
	wantSaved(t, d.Press("enter"), tower.Run{Cleared: 4, Lives: 1, Open: true})
}

func TestAClearedFloorWhoseSaveFailsIsKept(t *testing.T) {
	d, c := open(t, 1)
	d.Press("enter")
	mend := arcadetest.BreakSaving(t, d.Game.Dir)
	win(t, d, c)
	if failure, _ := screentest.Requested[view.Failure](d.Press("enter")); failure.Err == nil || !c.pending {
		t.Fatalf("pending is %v after %v", c.pending, failure.Err)
	}
	mend()
	d.Press("enter")
	arcadetest.Equal(t, "a new best", c.state.NewBest, true)
	wantSaved(t, d, tower.Run{Cleared: 2, Lives: 2})
}

func TestOnlyARoundIsCountedOnAFloorThatIsGivenUp(t *testing.T) {
	d, _ := open(t, 3)
	d.Press("enter esc y").Hides("0 rounds").Press("enter r esc y").Shows("after 1 round")
}

func TestTheTabNamesTheTowersKeyToWhoeverCanPlay(t *testing.T) {
	d, _ := open(t, 3)
	aside := Join(d.Env, screen.Tab{}).Aside
	arcadetest.Equal(t, "named to a player", aside(d.Select("Ada")) != "", true)
	arcadetest.Equal(t, "the aside with no player", aside(screen.Selection{}), "")
}
