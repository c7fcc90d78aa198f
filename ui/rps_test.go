package ui

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
)

func TestBidding(t *testing.T) {
	t.Parallel()
	for script, want := range map[string]string{
		"":                             "win → 115 lose → 95",
		"7":                            "win → 112",
		"up up down right":             "win → 126",
		"left left":                    "win → 106",
		"<":                            "lose → 79",
		"> up":                         "lose → 0",
		"0 enter":                      "The smallest bid is 1.",
		"-4 enter":                     "The smallest bid is 1.",
		"quit enter":                   "┃ quit ┃",
		"1.5 enter":                    "whole number from 1 to 105",
		"ctrl+u enter":                 "whole number from 1 to 105",
		strings.Repeat("9", 30):        "You have only 105",
		"20 enter r space y":           "│ 20 │",
		"20 enter r space enter 3":     "│ 3 │",
		"enter enter enter enter down": "Choose your hand",
	} {
		start(t, nil).keys("enter " + script).shows(want)
	}
}

func TestProofOpensTheSeal(t *testing.T) {
	t.Parallel()
	r := start(t, nil).keys("enter enter")
	seal := regexp.MustCompile(`sealed: (\w{32})`).FindStringSubmatch(r.text())[1]
	proof := regexp.MustCompile(`printf '((\w+):\w+)'`).FindStringSubmatch(r.keys("p space").text())
	if sum := fmt.Sprintf("%x", sha256.Sum256([]byte(proof[1]))); !strings.HasPrefix(sum, seal) {
		t.Errorf("%s hashes to %s, not %s", proof[1], sum, seal)
	}
	r.shows("Random: " + proof[2])
}

func TestRoundIsSavedBeforeTheShakeAndNothingTicksAfterIt(t *testing.T) {
	t.Parallel()
	r := start(t, nil).keys("j k / a esc enter 5 enter")
	if len(r.alarms) > 0 {
		t.Fatal("a timer runs while nothing moves")
	}
	r.keys(losingMove).hides("You lose!").hides("100")
	if !strings.Contains(r.read("output.txt"), "17 13 3 1 100") {
		t.Errorf("not saved yet: %q", r.read("output.txt"))
	}
	if r.pass(600 * time.Millisecond).shows("You lose!"); len(r.alarms) > 0 {
		t.Error("a timer runs after the shake")
	}
}

func TestTicksOfASkippedShakeDoNotHurryTheNext(t *testing.T) {
	t.Parallel()
	start(t, nil).keys("enter enter r space y enter r").pass(500 * time.Millisecond).shows("Ro-sham-bo!")
}

func TestKeysTypedAheadWaitForTheirView(t *testing.T) {
	t.Parallel()
	r := start(t, nil)
	_, sit := r.Update(tea.KeyMsg{Type: tea.KeyEnter})
	r.keys("33 enter")
	r.feed(sit())
	r.shows("33 of 105 at stake")
}

func TestQuittingDuringASaveFinishesIt(t *testing.T) {
	t.Parallel()
	r := start(t, nil).keys("enter enter")
	r.Update(keyMessages(winningMove)[0]) // its command never runs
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

func TestRunningOutOfPoints(t *testing.T) {
	t.Parallel()
	start(t, lastPoint).keys("enter n").shows("Player Name")
	r := start(t, lastPoint).keys("enter enter " + losingMove + " space").shows("ran out of points")
	r.keys("y").shows("ran out of points")
	r.keys("enter enter").shows("Player Name", "no points")
}

func BenchmarkPlayKey(b *testing.B) {
	b.Run("bid", func(b *testing.B) { start(b, nil).keys("enter").benchmarkKeys(b, "up down") })
	b.Run("hands", func(b *testing.B) { start(b, nil).keys("enter enter").benchmarkKeys(b, "left right") })
}

func TestARoundFollowsItsPlayerThroughRenames(t *testing.T) {
	t.Parallel()
	r := start(t, nil).keys("enter enter")
	elsewhere := r.otherWindow().Host()
	_, errFirst := elsewhere.Rename("Lisa Smith", "Lisa")
	_, errSecond := elsewhere.Rename("John Doe", "Lisa Smith")
	r.must(errors.Join(errFirst, errSecond))
	if r.keys(winningMove); !strings.HasPrefix(r.read("output.txt"), "Lisa Smith\n5 4 0 1 70\nLisa\n17 14 2 1 115\n") {
		t.Errorf("saved %q", r.read("output.txt"))
	}
}

var rpsScenes = []scene{
	{"bid", nil, "enter =", 0},
	{"bid-too-high", nil, "enter 500 enter", 0},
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
	{"rookie-secret", nil, "o enter enter r space esc", 0},
}
