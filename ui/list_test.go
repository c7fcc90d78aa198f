package ui

import (
	"fmt"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade/duels"
)

func TestListIsReadAgainOnReturning(t *testing.T) {
	t.Parallel()
	r := start(t, nil).keys("enter")
	r.write("output.txt", "Elsewhere\n1 1 0 0 100\n")
	r.keys("esc").shows("> ★ 1 Elsewhere")
	r.write("output.txt", "Broken\n1 2 3\n")
	r.keys("a esc").shows("output.txt: line 2: expected five numbers")
}

func TestAPasteIsTextAndNeverKeys(t *testing.T) {
	t.Parallel()
	paste := func(text string) tea.Msg { return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(text), Paste: true} }
	r := start(t, nil)
	before := r.text()
	r.feed(paste("q"))
	r.feed(paste("dy"))
	if r.quit || r.text() != before {
		t.Fatalf("a paste acted:\n%s", r.text())
	}
	r.keys("a").feed(paste("Ada\x1b[31m\u202e\n"))
	r.at("list.nameView").shows("Ada[31m")
}

func TestTooSmallRecovers(t *testing.T) {
	t.Parallel()
	r := start(t, nil).keys("enter enter")
	r.feed(tea.WindowSizeMsg{Width: 43, Height: 24})
	r.keys("r").shows("43x24")
	r.feed(tea.WindowSizeMsg{Width: 60, Height: 20})
	r.at("rps.chooseView").hides("44x24").wantRounds(0)
}

func TestAllSevenTabsShowIn60Columns(t *testing.T) {
	t.Parallel()
	for _, folder := range []files{nil, {noSeed: ""}} {
		r := newRig(t, colourful, folder, func(s *Options) { s.Tab = duels.Game })
		r.feed(tea.WindowSizeMsg{Width: 60, Height: 20})
		r.shows("RPS Ladder Daily Quabble Dungeon [Duels] Season").keys("tab tab")
		if r.shows("[RPS]", "Duels", r.current.Chrome().Aside); folder == nil {
			r.shows("seeded")
		}
	}
}

func TestTheHelpShowsEveryKeyWithoutScrolling(t *testing.T) {
	t.Parallel()
	for _, folder := range []files{nil, asJohn} {
		r := start(t, folder).keys("tab:rps")
		r.feed(tea.WindowSizeMsg{Width: 60, Height: 20})
		r.keys("?").shows("enter play", "o opponent", "G last", "ctrl+z suspend")
	}
}

func BenchmarkListKey(b *testing.B) {
	for _, key := range []struct{ name, before, there, back string }{
		{"move", "", "down", "up"}, {"sort", "", "s", "S"}, {"filter", "/", "a", "backspace"},
	} {
		for _, players := range []int{30, 10_000} {
			b.Run(fmt.Sprintf("%s/players=%d", key.name, players), func(b *testing.B) {
				start(b, crowd(players)).keys(key.before).benchmarkKeys(b, key.there+" "+key.back)
			})
		}
	}
	b.Run("move/200x60", func(b *testing.B) {
		r := start(b, crowd(10_000))
		r.feed(tea.WindowSizeMsg{Width: 200, Height: 60})
		r.benchmarkKeys(b, "down up")
	})
}

// benchmarkKeys times one key and its redraw, taking the script's keys in turn.
func (r *rig) benchmarkKeys(b *testing.B, script string) {
	msgs := r.keyMessages(script)
	for i := 0; b.Loop(); i++ {
		r.feed(msgs[i%len(msgs)])
		r.View()
	}
}

func TestDirectionMarksInOldNamesReachNoScreen(t *testing.T) {
	t.Parallel()
	r := start(t, files{"players.txt": "Ada\u200f\n0 0 0 0 100\n"})
	for _, script := range []string{"", "i", "esc enter", "esc d"} {
		r.keys(script).shows("Ada").hides("\u200f")
	}
}

var listScenes = []scene{
	{"list", nil, "", 0},
	{"list-empty", nobody, "", 0},
	{"list-long", crowd(100), "pgdown pgdown", 0},
	{"list-wide-letters", awkward, "", 0},
	{"list-warning", files{"players.txt": "Ada\n9 1 1 1 50\n"}, "", 0},
	{"list-sorted", nil, "s S", 0},
	{"list-filter", nil, "/ JO", 0},
	{"list-no-match", nil, "/ zzz enter", 0},
	{"list-no-points", awkward, "G", 0},
	{"help", nil, "?", 0},
	{"add", nil, "a quinn", 0},
	{"add-taken", nil, "a john space doe enter", 0},
	{"add-unsaved", unsavable, "a Ada enter", 0},
	{"rename", nil, "r", 0},
	{"remove", nil, "d", 0},
}

func TestTheCursorFollowsAPlayerWhoseRankHasChanged(t *testing.T) {
	t.Parallel()
	start(t, nil).keys("down enter > enter " + losingMove + " space esc").shows("> 3 John Doe")
}

func TestTheTabsScrollInANarrowWindow(t *testing.T) {
	t.Parallel()
	r := start(t, asJohn)
	r.feed(tea.WindowSizeMsg{Width: 44, Height: 24})
	r.hides("←").click("→").shows("←")
}
