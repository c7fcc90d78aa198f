package ui

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/rps"
	"roshambo/rps/opponent"
)

// veteran plays paper after every loss.
var veteran = func() files {
	var history strings.Builder
	dice, points, lost := rand.New(rand.NewPCG(1, 1)), 100, false
	var score rps.Score
	for i := range 150 {
		round := rps.Round{Own: rps.Move(dice.IntN(3)), Other: rps.Move(dice.IntN(3))}
		if lost {
			round.Own = rps.Paper
		}
		points, lost = points+3*int(round.Outcome()), round.Outcome() == rps.Loss
		score.Add(round.Outcome())
		fmt.Fprintf(&history, `{"v":1,"type":"round","player":"Ada","opponent":%q,"move":"%v","opponent_move":"%v","bid":3,"points":%d}`+"\n",
			opponent.Names()[i/50], round.Own, round.Other, points)
	}
	return files{
		"players.txt":   fmt.Sprintf("Ada\n150 %d %d %d %d\n", score.Wins, score.Losses, score.Ties, points),
		"history.jsonl": history.String(),
	}
}()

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

var profileScenes = []scene{
	{"profile", veteran, "i", 0},
	{"profile-empty", nil, "i", 0},
	{"profile-error", files{"history.jsonl/x": ""}, "i", 0},
}
