package ui

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/exp/teatest"

	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/dailies"
	"roshambo/internal/arcade/rpsplay"
	"roshambo/internal/game/daily"
	"roshambo/internal/game/dungeon"
	"roshambo/internal/game/quabble"
	"roshambo/internal/terminal"
	"roshambo/internal/text/wording"
	"roshambo/ui/internal/screentest"
)

const (
	theDay   = "tab:daily enter "
	theBout  = theDay + "1 enter "
	theBoard = theDay + "2 enter "
	theMaze  = theDay + "3 enter "
)

var (
	rigsDay   = daily.New(daily.NewDate(2026, 1, 2), "")
	dayWords  = rigsDay.NewRound(quabble.Progress{}, rand.New(rand.NewPCG(0, 0))).Left()
	firstWord = dayWords[0].Text
	newcomers = files{noSeed: ""}
	// Lisa Smith is midway through the day, and John Doe won last month.
	regulars = files{noSeed: "", "progress.json": `{"version":1,"players":{"Lisa Smith":{"daily":{"v":1,` +
		`"days":[{"date":"2026-01-01","bout":{"started":true,"ended":true,"score":76},"board":{"started":true}},` +
		`{"date":"2026-01-02","bout":{"started":true,"ended":true,"score":64},"maze":{"started":true}}],` +
		`"months":[{"first":"2025-12-01","total":410},{"first":"2026-01-01","total":290}],` +
		`"played":[{"from":"2025-12-30","streak":"2025-12-30","to":"2026-01-02"}]}},` +
		`"John Doe":{"daily":{"v":1,"days":[{"date":"2025-12-24"}],"months":[{"first":"2025-12-01","total":2150}],` +
		`"played":[{"from":"2025-12-10","streak":"2025-12-10","to":"2025-12-24"}]}}}}`}
)

func typeWords(words []quabble.Word) (script string) {
	for _, word := range words {
		script += word.Text + " enter "
	}
	return script
}

// parRoute returns the keys that escape from the day's maze in par.
func parRoute() string { return screentest.ParKeys(rigsDay.Maze, dungeon.WASD) }

// walkScript presses the keys of a script at ten a second.
func (r *rig) walkScript(script string) *rig {
	for key := range strings.FieldsSeq(script) {
		r.pass(100 * time.Millisecond).keys(key)
	}
	return r
}

// throwDaily plays rounds of the bout, at a person's pace.
func (r *rig) throwDaily(rounds int) *rig {
	for i := range rounds {
		r.pass(time.Second).keys("rps"[i%3:][:1])
	}
	return r
}

// breakSaving makes every save fail, as the folder unsavable does.
func (r *rig) breakSaving() *rig {
	arcadetest.BreakSaving(r.t, r.dir)
	return r
}

func (r *rig) wantFarewell(texts ...string) {
	r.t.Helper()
	farewell, err := r.finish()
	r.must(err)
	for _, text := range texts {
		if strings.Count(farewell, text) != 1 {
			r.t.Errorf("%q is not once in the farewell:\n%s", text, farewell)
		}
	}
}

func TestAWholeDailyIsCopiedAndPrinted(t *testing.T) {
	t.Parallel()
	r := start(t, newcomers).keys(theMaze).walkScript(parRoute()).shows("100 of 100")
	r.keys("wasd space enter 2 enter " + typeWords(dayWords) + "q enter").pass(time.Second).at("screen.Result").shows("Total 200")
	r.keys("enter right enter").throwDaily(daily.Rounds+2).shows("daily bout", " won, ").keys("enter").at("daily.dayView")

	_, cmd := r.Update(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune("x")})
	copied, _ := cmd().(terminal.CopyMsg)
	if !strings.HasPrefix(string(copied), "roshambo daily, 2 January 2026\n") || !strings.Contains(string(copied), "🟩 maze 100\n") {
		t.Fatalf("copied %q", copied)
	}
	r.keys("1 enter 3 enter").at("daily.dayView").keys("2 enter").shows(firstWord)
	r.keys("esc esc").shows("> ★ 1 Lisa Smith").keys("tab enter").wantFarewell(string(copied))
}

func BenchmarkDailyMazeKey(b *testing.B) { start(b, newcomers).keys(theMaze).benchmarkKeys(b, "d a") }

func TestADailyWordIsSavedBeforeItIsShown(t *testing.T) {
	t.Parallel()
	r := start(t, newcomers).keys(theBoard + firstWord)
	_, save := r.Update(tea.KeyMsg{Type: tea.KeyEnter})
	r.hides(firstWord + " +")
	r.feed(save())
	if r.shows(firstWord + " +"); !strings.Contains(r.records(), `"`+firstWord+`"`) {
		t.Errorf("saved %s", r.records())
	}
	r.keys("esc 2").shows(fmt.Sprintf("1 of %d words", len(dayWords))).keys("enter " + firstWord + " enter").shows("already found").wantFarewell("so far")
	r.begin(r.otherWindow().Host(), colourful, Options{Tab: rpsplay.Game})
	r.feed(tea.WindowSizeMsg{Width: 80, Height: 24})
	r.keys(theBoard).shows(firstWord)
}

func TestMidnightInAnOpenWindow(t *testing.T) {
	t.Parallel()
	r := start(t, regulars).keys("tab:daily").shows("Lisa Smith 64 - 0 4 290")
	r.pass(24 * time.Hour).keys("g").shows("Lisa Smith - - - 4 290")
	r.keys("enter 3").pass(48*time.Hour).keys("enter").shows(wording.Sentence(dailies.ErrNewDay), "5 January").keys("1").shows("Streak 4 days") // from Friday to Monday
	r.pass(24*time.Hour).keys("enter 1").shows("6 January", "Total 0").hides("Streak")

	r = start(t, newcomers).keys(theMaze).pass(24*time.Hour).walkScript(parRoute()+"enter").shows("3 January", "Total 0", "Month 100")
	r.wantFarewell("2 January 2026", "maze 100")
}

func TestEachPlayersResultIsPrintedUnderTheirName(t *testing.T) {
	t.Parallel()
	start(t, newcomers).keys(theBoard+"esc esc G enter 2 enter").wantFarewell("Lisa Smith:\n", "Andrew Whittaker:\n")
}

func TestTheDailyBoutToItsEnd(t *testing.T) {
	t.Parallel()
	for _, size := range []tea.WindowSizeMsg{{Width: 60, Height: 20}, {Width: 80, Height: 24}} {
		t.Run(fmt.Sprintf("%dx%d", size.Width, size.Height), func(t *testing.T) {
			t.Parallel()
			r := start(t, newcomers)
			r.feed(size)
			midway := r.keys(theBout).throwDaily(12).text()
			teatest.RequireEqualOutput(t, []byte(midway+"\n"+r.throwDaily(daily.Rounds-12).text()+"\n"))
		})
	}
}

var dailyScenes = []scene{
	{"daily-tab", regulars, "tab:daily", 0},
	{"daily-seeded", nil, theDay, 0},
	{"daily-day", newcomers, theDay, 0},
	{"daily-midway", regulars, theDay + "right", 0},
	{"daily-bout", newcomers, theBout, 0},
	{"daily-bout-given-up", newcomers, theBout + "esc y", 0},
	{"daily-board", newcomers, theBoard + typeWords(dayWords[:3]), 0},
	{"daily-board-aside", newcomers, theBoard + typeWords(dayWords[:3]) + "esc 2", 0},
	{"daily-board-given-up", newcomers, theBoard + typeWords(dayWords[:3]) + "! y", 0},
	{"daily-yesterday", regulars, theDay + "e", 0},
	{"daily-maze", newcomers, theMaze, 0},
	{"daily-maze-escaped", newcomers, theMaze + parRoute(), 0},
	{"daily-profile", regulars, "down i end", 0},
}

func TestTheDailyTabCountsDownToTheNextDay(t *testing.T) {
	t.Parallel()
	r := start(t, regulars).keys("tab:daily j k").shows("20h 56m left", "Lisa Smith 64 - 0 4 290")
	r.pass(time.Minute).shows("20h 55m left").keys("a esc").pass(time.Minute).shows("20h 54m left")
	if r.pass(21*time.Hour).shows("23h 54m left", "Lisa Smith - - - 4 290"); len(r.alarms) != 1 {
		t.Errorf("the alarms are %v", r.alarms)
	}
}

func TestTheDailysMazeIsWholeInTheNarrowestWindow(t *testing.T) {
	t.Parallel()
	for name, look := range looks {
		r := newRig(t, look, newcomers)
		r.feed(tea.WindowSizeMsg{Width: 44, Height: 24})
		pictures := r.keys(theDay + "3 enter").Frame().Pictures
		if len(pictures) != 1 || pictures[0].Height != 13 || pictures[0].Width != 40 {
			t.Errorf("%s: the map of 27 by 13 squares takes %v:\n%s", name, pictures, r.text())
		}
	}
}
