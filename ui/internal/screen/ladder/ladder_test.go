package ladder

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/game/ladder"
	"roshambo/rps"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/screentest"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/bout"
)

// open shows the rungs to Ada, who has won the given stars on the lowest.
func open(t *testing.T, stars string) (*screentest.Driver, *climb) {
	t.Helper()
	progress := `{"version":2,"players":{"Ada":{"name":"Ada","games":{"ladder":{"v":1,"stars":[` + stars + `],"bouts":12}}}}}`
	fixedDice := func(c *arcade.Config) { c.Entropy = rand.NewChaCha8([32]byte{}) }
	return enter(screentest.New(t, arcadetest.Open(t, arcadetest.Files{"progress.json": progress}, arcadetest.Unseeded, fixedDice)))
}

func enter(d *screentest.Driver) (*screentest.Driver, *climb) {
	d.Do(Tab(d.Env).Play(d.Select("Ada")))
	return d, d.Screen.(*climb)
}

// win plays out a bout on the first rung, whose rival has a favourite move.
func win(t *testing.T, d *screentest.Driver, c *climb) *screen.Result {
	t.Helper()
	for !c.state.Bout.Over() {
		var thrown [3]int
		for _, round := range c.state.Bout.Rounds {
			thrown[round.Other]++
		}
		favourite := rps.Move(slices.Index(thrown[:], slices.Max(thrown[:])))
		d.Pass(time.Second).Press(favourite.Counter().String()[:1])
	}
	arcadetest.Equal(t, "won", c.state.Bout.Won(), true)
	return screentest.Current[*screen.Result](d)
}

// unlocked returns the highest rung that is open to Ada on coming back.
func unlocked(d *screentest.Driver) ladder.Rung {
	_, c := enter(d)
	return c.state.Progress.Unlocked()
}

func TestOnlyUnlockedRungsCanBeSelected(t *testing.T) {
	for script, want := range map[string]ladder.Rung{"": 3, "up up": 3, "down": 2, "G down": 1, "G g": 3} {
		d, _ := open(t, "3,1")
		arcadetest.Equal(t, "the rung after "+script, screentest.Current[*rungsView](d.Press(script)).selected, want)
	}
}

func TestAWinIsSavedAndUnlocksTheNextRung(t *testing.T) {
	d, c := open(t, "0")
	result := win(t, d.Press("enter"), c)
	arcadetest.Equal[view.View](t, "the view after a throw too many", d.Pass(time.Second).Press("r p s").View, result)
	arcadetest.Equal(t, "selected", screentest.Current[*rungsView](d.Press("enter")).selected, 2)
	arcadetest.Equal(t, "unlocked", unlocked(d), 2)
}

func TestASeededClimbCountsForNothing(t *testing.T) {
	d, c := enter(screentest.New(t, arcadetest.Open(t, nil)))
	win(t, d.Press("enter"), c)
	arcadetest.Equal(t, "selected", screentest.Current[*rungsView](d.Press("enter")).selected, 2)
	arcadetest.Equal(t, "unlocked", unlocked(d), 1)
	arcadetest.Equal(t, "saved", arcadetest.SavedRecords(t, d.Game.Dir)+arcadetest.SavedHistory(t, d.Game.Dir), "")
}

func TestAWinWhoseSaveFailsIsKept(t *testing.T) {
	for name, retry := range map[string]func(*screentest.Driver){
		"enter": func(d *screentest.Driver) { d.Press("enter") },
		"quitting": func(d *screentest.Driver) {
			_, err := d.Screen.Leave()
			arcadetest.Must(t, err)
		},
	} {
		d, c := open(t, "0")
		d.Press("enter")
		mend := arcadetest.BreakSaving(t, d.Game.Dir)
		win(t, d, c)
		if failure, _ := screentest.Requested[view.Failure](d.Press("y enter")); failure.Err == nil || !c.pending {
			t.Fatalf("pending is %v after %v", c.pending, failure.Err)
		}
		mend()
		retry(d)
		arcadetest.Equal(t, "unlocked after "+name, unlocked(d), 2)
		arcadetest.Equal(t, "lines after "+name, strings.Count(arcadetest.SavedHistory(t, d.Game.Dir), "\n"), 1)
	}
}

func TestABoutThatCannotBeCountedDoesNotStart(t *testing.T) {
	d, _ := open(t, "0")
	arcadetest.BreakSaving(t, d.Game.Dir)
	screentest.Current[*rungsView](d.Press("enter"))
	if failure, _ := screentest.Requested[view.Failure](d); failure.Err == nil {
		t.Error("no error is shown")
	}
}

func TestAHeldOrPastedKeyPlaysNoRunOfRounds(t *testing.T) {
	d, c := open(t, "0")
	d.Press("enter r").Pass(500 * time.Millisecond)
	for range 100 {
		d.Press("r").Pass(30 * time.Millisecond)
	}
	arcadetest.Equal(t, "rounds of a held key", len(c.state.Bout.Rounds), 2)
	d.Pass(time.Second).Press("rpsrpsrps").Pass(time.Second).Send(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune("r"), Paste: true})
	arcadetest.Equal(t, "with a burst and a paste", len(c.state.Bout.Rounds), 3)
}

func TestGivingUpAsksFirstAndYPlaysAgain(t *testing.T) {
	d, c := open(t, "3,1")
	d.Press("down enter r esc").Pass(time.Second).Press("p enter")
	arcadetest.Equal(t, "rounds", len(c.state.Bout.Rounds), 1)
	screentest.Current[*screen.Result](d.Press("esc y"))
	screentest.Current[*bout.Model](d.Press("y"))
	if c.state.Rung != 2 || c.state.Progress.Bouts != 14 {
		t.Errorf("rung %d, after %d bouts", c.state.Rung, c.state.Progress.Bouts)
	}
}

func TestEachMoveWasSealedFirst(t *testing.T) {
	d, _ := open(t, "1,1,1,1,1,1,1,1")
	d.Press("enter")
	for range 3 {
		d.Shows("You: rock " + d.Pass(time.Second).ProveRound() + " Oracle")
	}
}

func TestPassingTheOracleLeadsToTheEnding(t *testing.T) {
	const luckyMoves = "rpssrprrspsppsrsrrppssrpsrrpspprsrssprpr" // on these dice
	d, _ := open(t, "1,1,1,1,1,1,1,1")
	d.Press("enter")
	for _, move := range luckyMoves {
		d.Pass(time.Second).Press(string(move))
	}
	screentest.Current[*endingView](d.Press("enter").Shows("MASTER READER", "13 bouts", "> Oracle <"))
	d.Press(strings.Repeat("enter ", 20)).Shows("> Biscuit <").Press("esc *").Shows("> Oracle <")
}

func TestTheEndingIsForThoseWhoHavePassedTheOracle(t *testing.T) {
	d, _ := open(t, "1,1,1,1,1,1,1,1")
	screentest.Current[*rungsView](d.Press("*"))
	d, _ = open(t, "1,1,1,1,1,1,1,1,1")
	arcadetest.Equal(t, "the last page", screentest.Current[*endingView](d.Press("* left"+strings.Repeat(" enter", 20))).page, ladder.Top-1)
	arcadetest.Equal(t, "selected", screentest.Current[*rungsView](d.Press("esc")).selected, ladder.Top)
}
