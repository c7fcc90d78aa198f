package ui

import (
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/assets"
	"roshambo/internal/refill"
	"roshambo/internal/text/wording"
)

// The rig's first board has the quabs O and U, and the tiles C J N R T Y.
const allWords = "count enter country enter county enter court enter our enter out enter " +
	"outcry enter rout enter tour enter unto enter you enter your enter"

const timedBoard = "tab:quabble o right enter"

func TestClearingABoardEarnsPointsBack(t *testing.T) {
	t.Parallel()
	r := start(t, files{sameDice: "", "players.txt": "Ada\n1 0 1 0 0\n"})
	r.keys("tab:quabble enter "+allWords).shows("100%", "Ada 79 24 103", "10.0%", "+100 → 100 points")
	r.pass(time.Second).keys("enter esc y").shows("2 boards", "Ada 0 0 0 103")
	r.keys("esc").shows("> ★ 1 Ada 100 2 1 103")
	if got := r.read("output.txt"); got != "Ada\n1 0 1 0 100\n" {
		t.Errorf("saved %q", got)
	}
}

func TestTheResultSaysWhatTheDaysLimitDid(t *testing.T) {
	t.Parallel()
	r := start(t, refilled).keys("tab:quabble enter country enter esc y").shows("+10 → 10 points", wording.Limit(refill.Lifted))
	r.keys("esc tab enter enter").walk(escape).shows(wording.Limit(refill.Capped)).hides("→")
}

func TestTheTimerStopsWhileTheBoardIsOutOfSight(t *testing.T) {
	t.Parallel()
	r := start(t, nil).keys(timedBoard).pass(10500 * time.Millisecond).shows("0:50")
	r.keys("esc").pass(time.Hour).hides("quabs").keys("n")
	r.keys("?").pass(time.Hour).keys("esc").shows("Paused").keys("enter")
	r.feed(tea.WindowSizeMsg{Width: 20, Height: 5})
	r.pass(time.Hour).feed(tea.WindowSizeMsg{Width: 80, Height: 24})
	r.keys("p").pass(49499 * time.Millisecond).shows("0:01")
	r.pass(time.Millisecond).keys("quit enter").at("screen.Result")
	r.pass(time.Second).keys("enter").shows("board 2", "1:00")
	if r.quit {
		t.Error("a word that the timer cut into has quit the game")
	}
}

func TestABrokenConfigurationLeavesTheOtherGames(t *testing.T) {
	t.Parallel()
	r := start(t, files{"quabble.cfg": "8 9\n"}).keys("tab:quabble enter").shows("quabble.cfg: line 1: there are more quabs")
	r.keys("tab enter enter").shows("Loot left 3")
	start(t, files{"quabble.cfg": "2 1\nw\nQ 5 1\n", "w": "aid"}).keys("tab:quabble enter").shows("quabble.cfg: no word of the dictionary can be made")
}

func TestWordsOfOnesOwnAreNotRanked(t *testing.T) {
	t.Parallel()
	r := start(t, files{sameDice: "", "my-words.txt": "oujcnrty"}).keys("down tab:quabble enter oujcnrty enter").shows("oujcnrty +40")
	r.keys("our enter esc y").shows("John Doe 3 0 3 +40", "+3 → 73 points").keys("esc").shows("John Doe 73 1 0 3")
}

func BenchmarkBoardKey(b *testing.B) {
	start(b, nil).keys("tab:quabble enter court enter tab").benchmarkKeys(b, "o backspace")
}

var (
	spellers = files{"progress.json": `{"version":1,"players":{` +
		`"Lisa Smith":{"quabble":{"v":1,"best":155,"played":9,"cleared":1}},` +
		`"John Doe":{"quabble":{"v":2,"best":88,"played":3,"cleared":1,"recent":{"dealt":3,"shares":[100,0,47]}}}}}`}
	payingUnsavable = files{sameDice: "", ".roshambo.db.part/x": ""}
	// John Doe has earned back all that the day allows, and lost it.
	refilled = files{sameDice: "", "players.txt": "John Doe\n1 0 1 0 0\n",
		"progress.json": `{"version":1,"players":{"John Doe":{"refill":{"v":1,"day":20260102,"earned":100}}}}`}
	spellChecker = files{"quabble.cfg": "3 1\nw.dic\nA 1 1\nE 1 1\nT 1 1\n", "w.dic": "3\ntea/S\neat/G\nx-ray/S"}
)

var quabbleScenes = []scene{
	{"quabble-list-shares", spellers, "tab:quabble", 0},
	{"board-clues", nil, "tab:quabble enter country enter / tab /", 0},
	{"board-clocks", crowd(5), "tab:quabble o right up right up right right up left enter court enter", 7 * time.Second},
	{"board-notice", spellChecker, "tab:quabble enter", 0},
	{"board-perfect", nil, "tab:quabble enter " + allWords, time.Second},
	{"quabble-list", nil, "tab:quabble enter court enter esc y esc", 0},
	{"quabble-list-empty", nobody, "tab:quabble", 0},
	{"quabble-broken", files{"quabble.cfg": "8 2\nwords.txt\nA nine 1\n"}, "tab:quabble enter", 0},
	{"options", crowd(5), "tab:quabble o right down down down right", 0},
	{"options-error", nil, "tab:quabble o up Bo enter", 0},
	{"board", nil, "tab:quabble enter", 0},
	{"board-help", nil, "tab:quabble enter ?", 0},
	{"board-typing", nil, timedBoard + " court enter cornu enter cot enter you", 5 * time.Second},
	{"board-hints", nil, "tab:quabble enter court enter ouj enter tab", 0},
	{"board-turns", crowd(5), "tab:quabble o up right up right right up left enter court enter", 0},
	{"board-twenty-tiles", files{"quabble.cfg": strings.Replace(assets.QuabbleConfig(), "8 2", "20 6", 1)}, "tab:quabble enter", 0},
	{"board-leaving", nil, "tab:quabble enter esc", 0},
	{"board-lifted", refilled, "tab:quabble enter country enter cornu enter esc y", 0},
	{"board-capped", refilled, "tab:quabble enter country enter cornu enter esc y enter bead enter abed enter esc y", 0},
	{"board-given-up", paying, "down tab:quabble enter court enter cornu enter esc y", 0},
	{"board-cleared", crowd(5), "tab:quabble o up right up right right up left enter " + allWords, 0},
	{"board-time-up", nil, timedBoard, time.Hour},
	{"board-unsaved", unsavable, "down tab:quabble enter court enter esc y", 0},
}
