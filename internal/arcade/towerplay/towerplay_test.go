package towerplay_test

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"testing"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/ladderplay"
	"roshambo/internal/arcade/seating"
	"roshambo/internal/arcade/towerplay"
	"roshambo/internal/game/tower"
	"roshambo/rps"
)

var noon = time.Date(2026, 1, 2, 12, 0, 0, 0, time.UTC)

// open returns a window with no seed but fixed dice.
func open(t *testing.T) *arcadetest.Window {
	t.Helper()
	w := arcadetest.Open(t, nil, func(c *arcade.Config) { c.Seed, c.Entropy = nil, rand.NewChaCha8([32]byte{}) })
	w.SetTime(noon)
	return w
}

func enter(t *testing.T, w *arcadetest.Window) *towerplay.Visit {
	t.Helper()
	visit, err := towerplay.Start(w.Session, w.ID("Bo"))
	arcadetest.Must(t, err)
	return visit
}

func must(t *testing.T, action func() (towerplay.State, error)) towerplay.State {
	t.Helper()
	state, err := action()
	arcadetest.Must(t, err)
	return state
}

// win begins a floor and wins it, but leaves it unfinished.
func win(t *testing.T, visit *towerplay.Visit) {
	t.Helper()
	state := must(t, visit.Begin)
	for !state.Bout.Over() {
		state = must(t, func() (towerplay.State, error) { return visit.Play(arcadetest.ReadPlainHabit(state.Bout.Rounds)) })
	}
	if !state.Bout.Won() || state.Review.Confession != "" {
		t.Fatalf("%s, and before the finish it says %q", state.Bout.LeadText(), state.Review.Confession)
	}
}

type runLine struct {
	Floors       int
	Began, Ended time.Time
}

// runsIn returns the ends of Bo's runs.
func runsIn(t *testing.T, w *arcadetest.Window) (runs []runLine) {
	t.Helper()
	for line, err := range w.History(t.Context(), arcade.Query{Player: w.ID("Bo"), Kinds: []arcade.Kind{"tower"}}) {
		var run runLine
		arcadetest.Must(t, err)
		arcadetest.Must(t, json.Unmarshal(line.JSON, &run))
		runs = append(runs, run)
	}
	return runs
}

func TestARunIsPutAsideTakenUpAndEnded(t *testing.T) {
	w := open(t)
	visit := enter(t, w)
	win(t, visit)
	if state := must(t, visit.Finish); !state.NewBest || len(state.Review.Notes) != len(state.Bout.Rounds) {
		t.Errorf("got %+v", state)
	}

	w.SetTime(noon.AddDate(0, 0, 3))
	visit = enter(t, w.Reopen())
	for range tower.Lives {
		arcadetest.Equal(t, "the runs that have ended", runsIn(t, w), nil)
		arcadetest.Equal(t, "the floor", must(t, visit.Begin).Floor, 2)
		must(t, visit.Finish)
		must(t, visit.Finish) // which saves nothing more
	}
	arcadetest.Equal(t, "the runs that have ended", runsIn(t, w), []runLine{{1, noon, noon.AddDate(0, 0, 3)}})

	win(t, visit)
	state := must(t, visit.Finish)
	if state.Floor != 1 || state.NewBest || state.Progress.Run.Lives != tower.Lives {
		t.Errorf("the next run has %+v", state)
	}
}

func TestTheBestRunIsOnTheLaddersTab(t *testing.T) {
	w := open(t)
	visit := enter(t, w)
	win(t, visit)
	must(t, visit.Finish)
	climb, err := ladderplay.Start(w.Session, w.ID("Ada"))
	arcadetest.Must(t, err)
	_, err = climb.Begin(1)
	arcadetest.Must(t, err)
	ranking := arcadetest.Standings(t, w).Ranking(ladderplay.Game)
	arcadetest.Equal(t, "the column that ranks", ladderplay.Game.Columns[ladderplay.Game.RanksBy()].Title, "Rungs")
	arcadetest.Equal(t, "Ada's and Bo's ranks, by fewest bouts", []int{ranking.Rank(0), ranking.Rank(1)}, []int{2, 1})
	for _, summary := range arcadetest.Standings(t, w).Summaries(1) {
		if summary.Game == ladderplay.Game {
			arcadetest.Equal(t, "bouts, stars, rungs and tower", summary.Values, []int64{0, 0, 0, 1})
			arcadetest.Equal(t, "the facts", summary.Facts, []arcade.Fact{{Label: "Tower runs", Text: "1, now on floor 2"}})
		}
	}
}

func TestAKillCostsALifeAndShowsThatRivalNoMore(t *testing.T) {
	w := open(t)
	met := map[string]bool{}
	for lives := tower.Lives; lives > 0; lives-- {
		visit := enter(t, w.Reopen())
		arcadetest.Equal(t, "lives", visit.State().Progress.Next().Lives, lives)
		state := must(t, visit.Begin)
		met[state.Mask.Name], met[state.Seal.String()] = true, true
	}
	arcadetest.Equal(t, "masks and seals", len(met), 2*tower.Lives)

	w.SetTime(noon.Add(time.Hour))
	must(t, enter(t, w).Begin)
	arcadetest.Equal(t, "the runs that have ended", runsIn(t, w), []runLine{{0, noon, noon}})
}

func TestASecondWindowForfeitsTheFloorInTheFirst(t *testing.T) {
	w := open(t)
	first, second := enter(t, w), enter(t, w.Reopen())
	win(t, first)
	win(t, second)
	must(t, second.Finish)
	state, err := first.Finish()
	if run := state.Progress.Run; !errors.Is(err, tower.ErrOtherWindow) || state.Unsaved || state.NewBest || run.Cleared != 1 || run.Lives != 2 {
		t.Errorf("got %v and %+v", err, state)
	}
	arcadetest.Equal(t, "the first window's next floor", must(t, first.Begin).Floor, 2)
}

func TestNothingIsPlayedOutsideAFloor(t *testing.T) {
	visit := enter(t, open(t))
	_, before := visit.Play(rps.Rock)
	must(t, visit.Begin)
	must(t, visit.Finish)
	if _, after := visit.Play(rps.Rock); !errors.Is(before, seating.ErrNoBout) || !errors.Is(after, seating.ErrNoBout) {
		t.Errorf("got %v before, and %v after the confession", before, after)
	}
}

func TestASeededVisitSavesNothingAndSetsNoBest(t *testing.T) {
	w := open(t)
	visit := enter(t, w)
	win(t, visit)
	saved := must(t, visit.Finish).Progress

	seeded := enter(t, w.Reopen(arcadetest.Seeded))
	for floor := range tower.Floor(2) {
		win(t, seeded)
		if state := must(t, seeded.Finish); state.Floor != floor+1 || state.NewBest || state.Progress.Best != 1 {
			t.Errorf("got %+v", state)
		}
	}
	for range tower.Lives {
		must(t, seeded.Begin)
		must(t, seeded.Finish)
	}
	arcadetest.Equal(t, "the record", enter(t, w).State().Progress, saved)
	arcadetest.Equal(t, "the runs that have ended", runsIn(t, w), nil)
}

func TestAShutdownGivesBackOnlyAFloorThatIsUnderWay(t *testing.T) {
	w := open(t)
	visit := enter(t, w)
	win(t, visit)
	w.Arcade.BeginShutdown()
	if state := must(t, visit.Finish); state.GivenBack || state.Progress.Best != 1 {
		t.Errorf("a floor that was won: %+v", state)
	}
	must(t, visit.Begin)
	state := must(t, visit.Finish)
	if run := enter(t, w).State().Progress.Run; !state.GivenBack || state.Review.Confession != "" || run.Lives != tower.Lives || run.Open {
		t.Errorf("a floor under way: %+v, and then %+v", state, run)
	}
}
