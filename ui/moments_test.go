package ui

import (
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/exp/teatest"

	"roshambo/internal/arcade/ladderplay"
)

// moments pin the words that no scene shows. Each is drawn at one size only, which keeps it cheap.
var moments = map[string]struct {
	folder files
	play   func(*rig) *rig
}{
	"out-of-points":  {files{noSeed: "", "players.txt": "Ada\n1 0 1 0 0\n"}, typing("")},
	"waiting":        {onFloor(5), func(r *rig) *rig { return r.keys(theBout).comeBack(Options{}) }},
	"another-layout": {nil, typing("tab:quabble enter ф")},

	"invitation":        {nil, func(r *rig) *rig { return r.keys("enter 1 enter").rocks(10) }},
	"invitation-review": {nil, func(r *rig) *rig { return r.keys("enter 1 enter").rocks(10).keys("esc") }},
	"oracle-farewell":   {rockLover, func(r *rig) *rig { return r.keys("o o enter 1 enter").rocks(10) }},

	"bout-quitting": {newcomer, typing(toBout + " r q")},
	"oracle-beaten": {belowTop, func(r *rig) *rig { return r.keys(toBout).throws(luckyMoves) }},
	"floor-leaving": {onFloor(5), typing(toFloor + " esc")},
	"floor-killed": {onFloor(5), func(r *rig) *rig {
		r.keys(toFloor).begin(r.otherWindow().Host(), colourful, Options{Tab: ladderplay.Game})
		r.feed(tea.WindowSizeMsg{Width: 80, Height: 24})
		return r.keys("t")
	}},

	"daily-over":          {newcomers, typing(theBout + "esc y enter 2 enter ! y enter 3 enter esc y enter")},
	"daily-spent":         {regulars, typing(theDay + "1")},
	"daily-word-unsaved":  {newcomers, func(r *rig) *rig { return r.keys(theBoard).breakSaving().keys(firstWord + " enter x") }},
	"daily-board-unsaved": {newcomers, func(r *rig) *rig { return r.keys(theBoard).breakSaving().keys("! y x") }},

	"word-extra":           {nil, typing("tab:quabble enter cornu enter")},
	"word-own":             {files{"my-words.txt": "oujcnrty"}, typing("tab:quabble enter oujcnrty enter")},
	"word-added":           {nil, typing("tab:quabble enter ouj enter +")},
	"word-title":           {nil, typing("tab:quabble enter country enter")},
	"turn-passed":          {nil, typing("tab:quabble o down down down right enter .")},
	"turn-timed-out":       {nil, func(r *rig) *rig { return r.keys("tab:quabble o right down down down right enter").pass(time.Minute) }},
	"board-leaving-ranked": {paying, typing("tab:quabble enter esc")},

	"run-leaving": {nil, typing(firstLevel + " d esc")},
	"run-seeded":  {nil, func(r *rig) *rig { return r.keys(firstLevel).walk(escape) }},
}

func typing(script string) func(*rig) *rig { return func(r *rig) *rig { return r.keys(script) } }

// Each snapshot ends with what quitting would print.
func TestMomentSnapshots(t *testing.T) {
	t.Parallel()
	for name, moment := range moments {
		t.Run(name, func(t *testing.T) {
			r := moment.play(start(t, moment.folder))
			frame := r.text()
			farewell, _ := r.finish() // some moments cannot be saved
			teatest.RequireEqualOutput(t, []byte(strings.TrimRight(frame+"\n"+farewell, "\n")+"\n"))
		})
	}
}
