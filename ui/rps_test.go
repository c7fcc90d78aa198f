package ui

import (
	"strings"
	"testing"
	"time"

	"roshambo/internal/text/wording"
	"roshambo/rps"

	tea "github.com/charmbracelet/bubbletea"
)

// throw plays a round for each letter, and lets its shake end.
func (r *rig) throw(letters string) *rig {
	for _, letter := range letters {
		r.keys(string(letter)).pass(time.Second)
	}
	return r
}

func (r *rig) wantRounds(want int) *rig {
	r.t.Helper()
	if got := strings.Count(r.history(), "\n"); got != want {
		r.t.Fatalf("%d rounds were played, want %d:\n%s", got, want, r.text())
	}
	return r
}

func TestAHeldOrPastedKeyPlaysNoRunOfRounds(t *testing.T) {
	t.Parallel()
	for animate, held := range map[bool]int{true: 1, false: 2} {
		sit := func() *rig {
			r := start(t, nil)
			standings, err := r.env.Session.Standings()
			r.must(err)
			r.env.Animate = animate
			r.Model = newModel(t.Context(), r.env, standings, Options{}, r)
			r.feed(tea.WindowSizeMsg{Width: 80, Height: 24})
			return r.keys("enter 1 enter")
		}
		r := sit().keys("r").pass(400 * time.Millisecond)
		for range 100 {
			r.keys("r").pass(30 * time.Millisecond)
		}
		r.wantRounds(held)

		r = sit().keys("rpsrpsrps").pass(time.Second).wantRounds(1)
		r.feed(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune("r"), Paste: true})
		r.wantRounds(1)

		_, save := r.Update(r.keyMessages("r")[0])
		r.keys("psrpsr").pass(time.Second).feed(save())
		r.wantRounds(2)
	}
}

func TestRoundIsSavedBeforeTheShakeAndNothingTicksAfterIt(t *testing.T) {
	t.Parallel()
	r := start(t, nil).keys("j k / a esc enter 5 enter")
	if len(r.alarms) > 0 {
		t.Fatal("a timer runs while nothing moves")
	}
	r.keys(losingMove).hides(wording.Verdict(rps.Loss)).hides("100")
	if !strings.Contains(r.read("output.txt"), "17 13 3 1 100") {
		t.Errorf("not saved yet: %q", r.read("output.txt"))
	}
	if r.pass(600 * time.Millisecond).shows(wording.Verdict(rps.Loss)); len(r.alarms) > 0 {
		t.Error("a timer runs after the shake")
	}
}

func TestKeysTypedAheadWaitForTheirView(t *testing.T) {
	t.Parallel()
	r := start(t, nil)
	_, sit := r.Update(tea.KeyMsg{Type: tea.KeyEnter})
	r.keys("33 enter")
	r.feed(sit())
	r.at("rps.chooseView").throw(winningMove).shows("+33 → 138 points")
}

func TestQuittingDuringASaveFinishesIt(t *testing.T) {
	t.Parallel()
	r := start(t, nil).keys("enter enter")
	r.Update(r.keyMessages(winningMove)[0]) // its command never runs
	r.keys("ctrl+c")
	if err := r.end(); err != nil || !r.quit || !strings.Contains(r.read("output.txt"), " 115\n") {
		t.Errorf("got %v, quit %v, saved %q", err, r.quit, r.read("output.txt"))
	}
}

func TestRoundIsRefusedAfterAnotherWindowsChange(t *testing.T) {
	t.Parallel()
	for saved, want := range map[string]string{
		"Lisa Smith\n0 0 0 0 5\n": "can bid from 1 to 5",
		"Other\n0 0 0 0 5\n":      "no such player",
	} {
		r := start(t, nil).keys("enter enter")
		r.write("output.txt", saved)
		if r.keys("r").shows(want); r.read("output.txt") != saved {
			t.Errorf("the refused round saved %q", r.read("output.txt"))
		}
	}
}

func BenchmarkPlayKey(b *testing.B) {
	b.Run("bid", func(b *testing.B) { start(b, nil).keys("enter").benchmarkKeys(b, "up down") })
	b.Run("hands", func(b *testing.B) { start(b, nil).keys("enter enter").benchmarkKeys(b, "left right") })
	b.Run("result", func(b *testing.B) {
		start(b, rockLover).keys("o o enter 1 enter").throw(strings.Repeat("r", 30)).benchmarkKeys(b, "x")
	})
	b.Run("throw and save", func(b *testing.B) {
		r := start(b, files{"players.txt": "Ada\n0 0 0 0 1000000\n"}).keys("o o enter 1 enter")
		for b.Loop() {
			r.throw("r").View()
		}
	})
	b.Run("proof", func(b *testing.B) { start(b, nil).keys("enter enter").throw("r").benchmarkKeys(b, "v") })
}

var (
	rockLover = files{
		"players.txt": "Ada\n30 0 30 0 200\n",
		"history.jsonl": strings.Repeat(`{"v":1,"type":"round","player":"Ada","opponent":"random",`+
			`"move":"rock","opponent_move":"paper","bid":1,"points":200}`+"\n", 30),
	}
	drained = files{"progress.json": `{"version":2,"players":{"Lisa Smith":{"name":"Lisa Smith",` +
		`"games":{"rps":{"v":1,"purses":{"rookie":{"amount":0,"refilled":"2026-01-02"}}}}}}}`}
)

// twelveRounds goes by way of the bid, since a scene's clock stands still.
var twelveRounds = "1 enter r space " + strings.Repeat("y enter r space ", 7) + "y enter s space y enter p space y enter r space y enter r space "

var rpsScenes = []scene{
	{"bid", nil, "enter =", 0},
	{"bid-too-high", nil, "enter 500 enter", 0},
	{"bid-no-number", nil, "enter 1.5 enter", 0},
	{"play-too-few-left", nil, "enter 100 enter " + losingMove + " space", 0},
	{"bid-last-point", lastPoint, "enter", 0},
	{"play", nil, "enter enter", 0},
	{"play-selected", nil, "enter enter right right", 0},
	{"play-shake", nil, "enter enter r", 0},
	{"play-rock", nil, "down enter 50 enter r space", 0},
	{"play-paper", nil, "down enter 50 enter p space", 0},
	{"play-scissors", nil, "down enter 50 enter s space", 0},
	{"play-out-of-points", lastPoint, "enter y " + losingMove + " space", 0},
	{"play-unsaved", unsavable, "enter enter r", 0},
	{"opponent", nil, "o", 0},
	{"bid-rookie", nil, "o enter 11", 0},
	{"bid-wary", rockLover, "o o enter enter r space y 80", 0},
	{"play-wary", drained, "o enter enter r space", 0},
	{"play-oracle", rockLover, "o o enter " + twelveRounds, 0},
	{"play-proof", nil, "enter enter r space v", 0},
	{"play-no-purse", files{"progress.json": `{"version":1,"players":{"Lisa Smith":{"rps":{"v":0}}}}`}, "o o enter", 0},
	{"review-oracle", rockLover, "o o enter " + twelveRounds + "esc", 0},
	{"review-rookie", nil, "o enter " + twelveRounds + "esc", 0},
	{"rookie-secret", nil, "o enter enter r space esc", 0},
}

func TestAClickOnAFaceChangesTheOpponent(t *testing.T) {
	t.Parallel()
	start(t, nil).keys("enter").click("Oracle").shows("[Oracle]").keys("esc").shows("opponent: oracle")
}
