package ui

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/exp/teatest"

	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/ladderplay"
	"roshambo/rps"
)

const (
	toTower = "tab:ladder t"
	toFloor = toTower + " enter"
)

// onFloor has Lisa Smith, who plays without a seed, on a floor of a run with two lives.
func onFloor(floor int) files {
	record := fmt.Sprintf(`{"v":1,"best":%d,"runs":2,"bouts":40,"run":{"cleared":%d,"lives":2}}`, floor+1, floor-1)
	return files{noSeed: "", "progress.json": `{"version":2,"players":{"Lisa Smith":{"name":"Lisa Smith","games":{"tower":` + record + `}}}}`}
}

// clearFloor reads one of the lowest floors from the hands on the screen.
func (r *rig) clearFloor() *rig {
	r.t.Helper()
	var rounds []rps.Round
	for thrown := regexp.MustCompile(`You: \w+ +(\w+)`); ; {
		own := arcadetest.ReadPlainHabit(rounds)
		hands := thrown.FindStringSubmatch(r.throws(own.String()[:1]).text())
		if hands == nil {
			return r.at("screen.Result")
		}
		other, err := rps.ParseMove(hands[1])
		r.must(err)
		rounds = append(rounds, rps.Round{Own: own, Other: other})
	}
}

func TestAClearedFloorShowsOnTheLeaderboard(t *testing.T) {
	t.Parallel()
	r := start(t, newcomer).keys(toTower).shows("Bag", "floor 1 ♥♥♥").keys("enter").clearFloor().shows("new best")
	r.throws("rps").at("screen.Result").keys("enter").shows("floor 2 ♥♥♥", "24 rounds left")
	r.keys("esc").shows("y yes").keys("y").at("screen.Result").shows("floor 2 ♥♥♡", "2 lives").hides("why")
	r.keys("esc").at("tower.stairsView").shows("Visor").keys("esc").shows("Rungs▼ Tower", "Lisa Smith 0 0 0 1")
	r.wantSavedAsShown()
	r.keys("t").shows("floor 2 ♥♥♡")
}

func TestACommandOpensTheTower(t *testing.T) {
	t.Parallel()
	r := newRig(t, colourful, newcomer, func(s *Options) { s.Tab, s.Press = ladderplay.Game, "t" })
	r.feed(r.Init()())
	r.feed(tea.WindowSizeMsg{Width: 80, Height: 24})
	r.at("tower.stairsView").shows("John Doe", "floor 1").keys("esc").shows("[Ladder]")
}

func TestAReviewStepsThroughEveryKindOfBout(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		folder files
		keys   string
	}{{climbed("3,3,2"), toBout}, {belowTop, toBout}, {onFloor(14), toFloor}, {newcomers, theBout}} {
		r := start(t, c.folder).keys(c.keys).throws("rrpsp").keys("esc y").shows("why", "to win", "? random")
		result := r.text()
		r.keys("w g left").shows("Round 1:").keys("right l").shows("Round 3:").keys("G right").shows("Round 5:")
		if r.keys("esc"); r.text() != result {
			t.Errorf("it went back to:\n%s", r.text())
		}
	}
}

// The highest floors have the longest confessions.
func TestAConfessionAndItsReviewFitTheSmallestWindow(t *testing.T) {
	t.Parallel()
	for rival := range 20 {
		r := start(t, onFloor(21))
		r.feed(tea.WindowSizeMsg{Width: 60, Height: 20})
		for range rival {
			r.env.Session.Dice() // every rig starts with the same dice
		}
		r.keys(toFloor).throws("rrpsp").keys("esc y").shows("You gave up", "to win", "? random")
		r.keys("w G").shows("round 1 2", "Round 5:", "won.")
	}
}

// A scene's clock stands still, so these, which take many rounds, are played apart.
func TestTowerSnapshots(t *testing.T) {
	t.Parallel()
	const blind = "rrppssrpsrsprrrrrrrrrrrr"
	for name, c := range map[string]struct {
		folder files
		play   func(*rig) *rig
	}{
		"midway":        {onFloor(14), func(r *rig) *rig { return r.keys(toFloor).throws(blind[:9]) }},
		"cleared":       {onFloor(3), func(r *rig) *rig { return r.keys(toFloor).clearFloor() }},
		"lost":          {onFloor(14), func(r *rig) *rig { return r.keys(toFloor).throws(blind) }},
		"review":        {onFloor(14), func(r *rig) *rig { return r.keys(toFloor).throws(blind).keys("w right right") }},
		"review-ladder": {climbed("3,3,2"), func(r *rig) *rig { return r.keys(toBout).throws(blind + blind).keys("w G") }},
		"review-oracle": {belowTop, func(r *rig) *rig { return r.keys(toBout).throws(blind + blind).keys("w") }},
	} {
		r, mono := start(t, c.folder), newRig(t, looks["mono"], c.folder)
		c.play(r)
		for _, size := range []tea.WindowSizeMsg{{Width: 60, Height: 20}, {Width: 80, Height: 24}} {
			t.Run(fmt.Sprintf("%s-%dx%d", name, size.Width, size.Height), func(t *testing.T) {
				r.feed(size)
				teatest.RequireEqualOutput(t, []byte(r.text()+"\n"))
			})
		}
		mono.feed(tea.WindowSizeMsg{Width: 60, Height: 20})
		if text := c.play(mono).text(); strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }) {
			t.Errorf("%s is not ASCII:\n%s", name, text)
		}
	}
}

// BenchmarkFloorKey is seeded, so nothing is saved. Enter goes on when a floor has ended.
func BenchmarkFloorKey(b *testing.B) {
	r := start(b, nil).keys(toFloor)
	for i := 0; b.Loop(); i++ {
		r.throws("rrpss"[i%5 : i%5+1]).keys("enter").View()
	}
}

func BenchmarkReviewKey(b *testing.B) {
	start(b, onFloor(14)).keys(toFloor).throws("rrppssrpsrsprrrrrrrrrrrr").keys("w").benchmarkKeys(b, "right left")
}

var towerScenes = []scene{
	{"tower", newcomer, toTower, 0},
	{"tower-midway", onFloor(14), toTower, 0},
	{"tower-seeded", nil, toTower, 0},
	{"tower-greeting", onFloor(7), toFloor, 0},
	{"tower-given-up", onFloor(7), toFloor + " r esc y", 0},
	{"tower-review", onFloor(7), toFloor + " r esc y w", 0},
	{"tower-last-life", onFloor(7), toFloor + " esc y enter esc", 0},
	{"tower-lost", onFloor(7), toFloor + " esc y enter esc y", 0},
	{"tower-over", onFloor(7), toFloor + " esc y enter esc y enter", 0},
}
