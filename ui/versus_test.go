package ui

import (
	"testing"

	tea "github.com/charmbracelet/bubbletea"
)

func TestFirstPersonsChoiceLeavesNoTrace(t *testing.T) {
	t.Parallel()
	for _, rest := range []string{"", "enter", "enter right"} {
		rock := start(t, nil).keys("v Bo enter r " + rest).View()
		if paper := start(t, nil).keys("v Bo enter right right enter p " + rest).View(); paper != rock {
			t.Errorf("after %q the screen depends on the choice:\n%s\n%s", rest, rock, paper)
		}
	}
}

func TestAHeldKeyDoesNotChooseForBoth(t *testing.T) {
	t.Parallel()
	start(t, nil).keys("v Bo enter rrrrrrrr").shows("Over to Bo")
}

func TestMatchLengths(t *testing.T) {
	t.Parallel()
	const win, tie = "r enter s space ", "r enter r space "
	start(t, nil).keys("v Bo down left enter "+tie).shows("Tie!", "rematch")
	r := start(t, nil).keys("v Bo down right enter " + win + "enter " + tie + "enter " + win).shows("2 : 0").hides("rematch")
	r.keys("enter "+win).shows("Match over: Lisa Smith wins!", "3 : 0").keys("y").shows("0 : 0", "best of 5")
	if saved := r.read("output.txt") + r.read("history.jsonl"); saved != "" {
		t.Errorf("a match saved %q", saved)
	}
}

func TestAProgramTakesEitherSeat(t *testing.T) {
	t.Parallel()
	start(t, nil).keys("v Bo up rookie enter").shows("Bo, choose", "sealed").keys("p space").shows("Rookie: ", "Bo: paper", "sha256sum")
	start(t, nil).keys("v up random enter enter space").shows("Random 1: ", "Random 2: ").hides("sha256sum")
	start(t, nobody).keys("v enter").shows("A name cannot be empty.").keys("Guest enter").shows("Guest, choose")
}

func TestLeavingAProfileDoesNotWaitForIt(t *testing.T) {
	t.Parallel()
	r := start(t, veteran)
	_, read := r.Update(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune("i")})
	r.shows("Reading the history").keys("esc").shows("Player Name").keys("i")
	r.feed(read()) // cancelled, and late
	r.shows("After a loss you play paper")
}

func TestATallProfileScrolls(t *testing.T) {
	t.Parallel()
	r := start(t, veteran)
	r.feed(tea.WindowSizeMsg{Width: 60, Height: 20})
	r.keys("i").shows("more below").hides("Points over").keys("pgdown").shows("Points over 150 rounds", "more above")
}
