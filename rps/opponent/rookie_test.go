package opponent

import (
	"math/rand/v2"
	"strings"
	"testing"

	"roshambo/rps"
)

func TestRookieFollowsTheHabitThatItTellsSixTimesInTen(t *testing.T) {
	secrets := map[string]bool{}
	for seed := range uint64(60) {
		dice := rand.New(rand.NewPCG(seed, 0))
		r := newRookie(dice)
		secrets[Secret(r)] = true
		followed, chances := 0.0, 0.0
		for range 6000 {
			urge, urged := r.habit.urge(r.last)
			move, _ := r.Move()
			if urged {
				chances++
			}
			if urged && move == urge {
				followed++
			}
			r.Learn(rps.Round{Own: move, Other: anyMove(dice)})
		}
		if share := followed / chances; share < 0.56 || share > 0.64 {
			t.Errorf("%s: followed %.2f of the time", Secret(r), share)
		}
	}
	if len(secrets) != len(rookieHabits) {
		t.Errorf("drew only %v", secrets)
	}
}

func TestAnUnknownNameListsTheKnownOnes(t *testing.T) {
	if _, err := New("wizard", nil); err == nil || !strings.Contains(err.Error(), "random, rookie, oracle") {
		t.Errorf("got %v", err)
	}
}
