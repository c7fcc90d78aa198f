package versus

import (
	"strings"
	"testing"
	"time"

	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/matches"
	"roshambo/rps/opponent"
	"roshambo/ui/internal/screentest"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/hands"
)

// open shows the line-up, which offers Ada against dice.
func open(t *testing.T) *screentest.Driver {
	t.Helper()
	d := screentest.New(t, arcadetest.Open(t, nil))
	return d.Do(view.Open{Screen: New(d.Env, d.Select("Ada"), opponent.Random)})
}

func TestWhoTakesTheSeats(t *testing.T) {
	ada, dice := matches.Contender{Name: "Ada"}, matches.Contender{Name: "random", Program: true}
	for script, want := range map[string][2]matches.Contender{
		"":             {ada, dice},
		"bo":           {ada, {Name: "Bo"}},
		"Guest":        {ada, {Name: "Guest"}},
		"rival:7":      {ada, {Name: "swindle", Program: true}},
		"up random":    {dice, dice},
		"Bo up rookie": {{Name: "rookie", Program: true}, {Name: "Bo"}},
	} {
		for seat, got := range screentest.Current[*matchView](open(t).Press(script + " enter")).state.Contenders {
			if !strings.EqualFold(got.Name, want[seat].Name) || got.Program != want[seat].Program {
				t.Errorf("after %q seat %d has %+v, want %+v", script, seat, got, want[seat])
			}
		}
	}
}

func TestABadLineUpIsRefused(t *testing.T) {
	for _, script := range []string{"ada", "ctrl+u", "rival:9"} {
		if screentest.Current[*lineup](open(t).Press(script+" enter")).form.Problem == "" {
			t.Errorf("%q is refused without a reason", script)
		}
	}
}

func TestTheFirstPersonsChoiceLeavesNoTrace(t *testing.T) {
	for _, rest := range []string{"", "enter", "enter right"} {
		rock, paper := open(t).Press("Bo enter r "+rest), open(t).Press("Bo enter right right enter p "+rest)
		arcadetest.Equal(t, "the body after "+rest, paper.View.Body(paper.Size).String(), rock.View.Body(rock.Size).String())
		arcadetest.Equal(t, "the chrome after "+rest, paper.View.Chrome(), rock.View.Chrome())
	}
}

func TestTheStripShowsOnlyFinishedRounds(t *testing.T) {
	d := open(t).Press("Bo enter r enter s").Shows("Ada · ·", "Bo · ·")
	d.Press("space").Shows("Ada [R] ·", "Bo S ·").Press("enter p enter").Shows("Ada [R] ·")
	if m := screentest.Current[*matchView](d); m.phase != choosing || m.turn != 1 {
		t.Errorf("phase %d, turn %d", m.phase, m.turn)
	}
}

func TestAHeldKeyDoesNotChooseForBoth(t *testing.T) {
	m := screentest.Current[*matchView](open(t).Press("Bo enter rrrrrrrr"))
	if m.phase != waiting || m.turn != 1 {
		t.Errorf("phase %d, turn %d", m.phase, m.turn)
	}
}

func TestMatchLengths(t *testing.T) {
	const win, tie = "r enter s space ", "r enter r space "
	state := func(d *screentest.Driver) matches.State { return screentest.Current[*matchView](d).state }
	arcadetest.Equal(t, "one round is over after a tie", state(open(t).Press("Bo down left enter "+tie)).Over(), true)

	d := open(t).Press("Bo down right enter " + win + "enter " + tie + "enter " + win)
	arcadetest.Equal(t, "a best of 5 is over at 2:0", state(d).Over(), false)
	arcadetest.Equal(t, "at 3:0", state(d.Press("enter "+win)).Over(), true)
	if rematch := state(d.Press("y")); rematch.BestOf != 5 || rematch.Score.Rounds() != 0 {
		t.Errorf("the rematch is %+v", rematch)
	}
	arcadetest.Equal(t, "history", arcadetest.SavedHistory(t, d.Game.Dir), "")
}

func TestOnlyAgainstAProgramOneKeyPlaysTheNextRound(t *testing.T) {
	for script, want := range map[string]int{"down right right enter r space": 2, "Bo enter r enter s space": 1} {
		d := open(t).Press(script + " rrrrrr").Pass(time.Second).Press("p")
		arcadetest.Equal(t, "rounds after "+script, len(screentest.Current[*matchView](d).rounds), want)
	}
}

func TestOnlyAProgramThatMeetsAPersonHasAProof(t *testing.T) {
	screentest.Current[*hands.Proof](open(t).Press("Bo up rookie enter p space v"))
	screentest.Current[*matchView](open(t).Press("up random enter enter space v"))
}

func TestALongConfessionTakesTheStripsPlaceInTheSmallestWindow(t *testing.T) {
	d := open(t).Press("rival:4 down left enter r space")
	d.Size = screentest.Smallest
	m := screentest.Current[*matchView](d)
	m.state.Secret = strings.Repeat("word ", 30) + "end"
	if lines := strings.Split(d.Shows("word end").Text(), "\n"); len(lines) > d.Size.Height || strings.Contains(d.Text(), " ·  · ") {
		t.Errorf("the page is crowded:\n%s", d.Text())
	}
}
