package ui

import (
	"os"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade/dungeonplay"
	"roshambo/rps/opponent"
)

// comeBack starts the program again in the same folder.
func (r *rig) comeBack(options Options) *rig {
	r.must(r.end())
	r.games = r.otherWindow()
	session := r.session(&options)
	r.begin(session, colourful, options)
	r.feed(tea.WindowSizeMsg{Width: 80, Height: 24})
	return r
}

func TestAChoiceMadeJustBeforeQuittingIsKept(t *testing.T) {
	t.Parallel()
	r := start(t, files{noSeed: ""}).keys("a Sam enter")
	r.Update(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune("o")}) // whose command never runs
	r.comeBack(Options{}).shows("opponent: rookie")
}

// rocks plays some rounds of rock, from the choice of a hand.
func (r *rig) rocks(rounds int) *rig {
	for range rounds {
		r.pass(time.Second).keys("r space")
	}
	return r
}

func TestTheGameOpensWithWhoeverLastPlayed(t *testing.T) {
	t.Parallel()
	r := start(t, files{noSeed: ""}).keys("a Sam enter").comeBack(Options{}).shows("> 2 Sam")
	r.keys("G "+toBout+" enter").comeBack(Options{}).shows("[Ladder]", "> 1 Andrew Whittaker")
	r.comeBack(Options{Tab: dungeonplay.Game}).shows("[Dungeon]", "> - Andrew Whittaker")

	_, err := r.games.Host().Remove("Andrew Whittaker")
	r.must(err)
	r.comeBack(Options{}).shows("[Rock Paper Scissors]", "> ★ 1 Lisa Smith")
}

func TestEachPlayerHasTheirOwnOpponent(t *testing.T) {
	t.Parallel()
	r := start(t, nil).keys("enter o o 1 enter").rocks(1)
	r.comeBack(Options{}).shows("opponent: oracle").keys("down").shows("opponent: random")
	r.comeBack(Options{Opponent: opponent.Rookie}).shows("opponent: rookie").keys("enter 1 enter").rocks(1)
	r.comeBack(Options{}).shows("opponent: oracle").keys("o").comeBack(Options{}).shows("opponent: random")
}

func TestAServerRemembersAPlayersOpponentAndOpensOnToday(t *testing.T) {
	t.Parallel()
	r := start(t, asJohn).keys("tab:rps o tab:dungeon enter").comeBack(Options{}).shows("[Today]")
	r.keys("tab:rps").shows("opponent: rookie")
}

func TestLookingWritesNothing(t *testing.T) {
	t.Parallel()
	r := start(t, nil).keys("down o enter o esc tab enter esc tab i esc")
	r.must(r.end())
	if left, _ := os.ReadDir(r.dir); len(left) > 0 {
		t.Errorf("it left %v", left)
	}
}

func TestAChoiceThatCannotBeSavedIsNoError(t *testing.T) {
	t.Parallel()
	start(t, nil).keys("a Sam enter").breakSaving().keys("o").shows("opponent: rookie").notifies(true).hides("Error").keys("enter").shows("[Rookie]")
}

func TestTheLocalLeaderboardNamesTheKeyToWhatWaits(t *testing.T) {
	t.Parallel()
	r := start(t, files{noSeed: ""}).shows("For Lisa Smith: C opens today's daily").keys("C").at("daily.dayView")
	r.keys("1 enter").comeBack(Options{}).click("the rest of the daily").at("daily.dayView")
	start(t, nil).hides("today's daily").keys("C").at("list.model") // it cannot be played under a seed
}

func TestAWindowThatIsTooSmallNamesLineMode(t *testing.T) {
	t.Parallel()
	for command, folder := range map[string]files{"roshambo classic": nil, "ssh HOST classic": asJohn} {
		r := start(t, folder)
		if r.feed(tea.WindowSizeMsg{Width: 50, Height: 10}); !strings.Contains(r.text(), command) {
			t.Errorf("it shows:\n%s", r.text())
		}
	}
}
