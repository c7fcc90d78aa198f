package ui

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/exp/teatest"
)

const (
	toRungs = "tab:ladder enter"
	toBout  = toRungs + " enter"
)

// climbed has Lisa Smith, who plays without a seed, win some stars on the lowest rungs.
func climbed(stars string) files {
	return files{noSeed: "", "progress.json": `{"version":2,"players":{"Lisa Smith":{"name":"Lisa Smith","games":{"ladder":{"v":1,"stars":[` + stars + `],"bouts":12}}}}}`}
}

var (
	newcomer = files{noSeed: ""}
	belowTop = climbed("3,3,2,1,2,3,1,2")
	finished = climbed("3,3,2,1,2,3,1,2,1")
)

// throws presses letters at a person's pace.
func (r *rig) throws(letters string) *rig {
	for _, letter := range letters {
		r.pass(time.Second).keys(string(letter))
	}
	return r
}

// beatBiscuit reads the favourite from the first rounds on the strip, and plays against it.
func (r *rig) beatBiscuit() *rig {
	r.t.Helper()
	row := regexp.MustCompile(`Biscuit ((?:.[RPS].){5})`).FindStringSubmatch(r.throws("rpsrp").text())[1]
	for favourite, answer := range map[string]string{"R": "p", "P": "s", "S": "r"} {
		if strings.Count(row, favourite) >= 3 {
			r.throws(strings.Repeat(answer, 35))
		}
	}
	return r.at("screen.Result")
}

func TestAWonBoutShowsOnTheLeaderboard(t *testing.T) {
	t.Parallel()
	r := start(t, newcomer).keys("G "+toRungs+" up up").shows("> 1 Biscuit", "2 Sprocket locked").keys("enter")
	r.beatBiscuit().keys("enter").shows("> 2 Sprocket", "3 Squawk locked").keys("esc").shows("> ★ 1 Andrew Whittaker 1 ", "1 rung")
	r.wantSavedAsShown()
}

func TestLeavingABoutAsksFirstAndLosesIt(t *testing.T) {
	t.Parallel()
	r := start(t, newcomer).keys(toBout).throws("rp")
	if saved := r.records(); !strings.Contains(saved, `"bouts":1`) {
		t.Errorf("a kill would leave %q", saved)
	}
	r.keys("esc").shows("y yes").throws("rps").keys("enter").shows("38 rounds left")
	r.keys("v q").shows("y yes").keys("y")
	if err := r.end(); err != nil || !r.quit || !strings.Contains(r.history(), `"stars":0,"moves":"rp"`) {
		t.Errorf("got %v, quit %v, and %q", err, r.quit, r.history())
	}
}

// luckyMoves pass the oracle on the rig's dice.
const luckyMoves = "rpssrprrspsppsrsrrppssrpsrrpspprsrssprpr"

// A scene's clock stands still, so these, which take many rounds, are played apart.
func TestLadderSnapshots(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		folder files
		play   func(*rig) *rig
	}{
		"midway":      {climbed("3,3,2,1"), func(r *rig) *rig { return r.throws("rrrrrrrrrrpspspr") }},
		"won":         {newcomer, (*rig).beatBiscuit},
		"lost":        {climbed("3,3,2"), func(r *rig) *rig { return r.throws(strings.Repeat("r", 40)) }},
		"oracle":      {belowTop, func(r *rig) *rig { return r.throws("rrrrrrrr") }},
		"oracle-lost": {belowTop, func(r *rig) *rig { return r.throws(strings.Repeat("r", 40)) }},
	} {
		r := c.play(start(t, c.folder).keys(toBout))
		for _, size := range []tea.WindowSizeMsg{{Width: 60, Height: 20}, {Width: 80, Height: 24}, {Width: 160, Height: 45}} {
			t.Run(fmt.Sprintf("%s-%dx%d", name, size.Width, size.Height), func(t *testing.T) {
				r.feed(size)
				teatest.RequireEqualOutput(t, []byte(r.text()+"\n"))
			})
		}
		mono := newRig(t, looks["mono"], c.folder)
		mono.feed(tea.WindowSizeMsg{Width: 60, Height: 20})
		if text := c.play(mono.keys(toBout)).text(); strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }) {
			t.Errorf("%s is not ASCII:\n%s", name, text)
		}
	}
}

func BenchmarkBoutKey(b *testing.B) {
	start(b, belowTop).keys(toBout).throws(luckyMoves[:30]).benchmarkKeys(b, "x")
}

var ladderScenes = []scene{
	{"ladder", finished, "tab:ladder", 0},
	{"rungs", climbed("3,3,2,1"), toRungs + " down", 0},
	{"rungs-seeded", nil, toRungs, 0},
	{"bout-greeting", belowTop, toBout, 0},
	{"bout-round", newcomer, toBout + " r", 0},
	{"bout-proof", newcomer, toBout + " r v", 0},
	{"bout-leaving", newcomer, toBout + " r esc", 0},
	{"bout-given-up", climbed("3,3,2,1,2,3"), toBout + " r esc y", 0},
	{"ladder-ending", finished, toRungs + " *", 0},
	{"ladder-ending-last", finished, toRungs + " * " + strings.Repeat("enter ", 8), 0},
	{"versus-rival", nil, "m rival:4 down left enter r space", 0},
}

func TestInASCIIANameStaysBelowItsDrawingInALargeWindow(t *testing.T) {
	t.Parallel()
	r := newRig(t, looks["mono"], newcomer)
	r.feed(tea.WindowSizeMsg{Width: 160, Height: 45})
	teatest.RequireEqualOutput(t, []byte(r.keys(toBout+" r").text()+"\n"))
}
