package duel

import (
	"encoding/json"
	"errors"
	"fmt"
	"testing"

	"roshambo/roster"
	"roshambo/rps"
)

func moves(letters string) (all []rps.Move) {
	for _, letter := range letters {
		move, _ := rps.ParseMove(string(letter))
		all = append(all, move)
	}
	return all
}

// reloaded returns a value after it has been saved and read.
func reloaded[T any](t *testing.T, value T) (again T) {
	t.Helper()
	saved, err := json.Marshal(value)
	if err := errors.Join(err, json.Unmarshal(saved, &again)); err != nil {
		t.Fatal(err)
	}
	return again
}

func TestASealedHandSavedAfterEachRound(t *testing.T) {
	for _, c := range []struct {
		answers string
		after   Time
		want    Result
	}{
		{"", handTime - 1, Result{}},
		{"", handTime, Result{Lapsed, rps.Tie}},
		{"pppp", handTime - 1, Result{}},
		{"ppppss", handTime, Result{Left, rps.Win}},
		{"ppppssr", 0, Result{PlayedOut, rps.Loss}},
		{"srrrpps", 2 * handTime, Result{PlayedOut, rps.Win}},
		{"sprrpps", 0, Result{PlayedOut, rps.Tie}},
	} {
		hand, err := Seal("a", "b", moves("rrrrpps"), noon)
		for _, move := range moves(c.answers) {
			if err == nil {
				hand, err = reloaded(t, hand).Answer(move, noon)
			}
		}
		now := noon + c.after
		view := hand.View(Challenged, now)
		if err != nil || hand.Result(now) != c.want || view.Result != c.want.Swap() || len(view.Rounds) != len(c.answers) {
			t.Errorf("%+v: got %+v, %v", c, view, err)
		}
		for i, move := range moves(c.answers) {
			if want := (rps.Round{Own: move, Other: hand.Throws[i]}); view.Rounds[i].Moves != want {
				t.Errorf("%+v: round %d is %v", c, i+1, view.Rounds[i])
			}
		}
		if _, err := hand.Answer(rps.Rock, now); errors.Is(err, ErrOver) != c.want.Over() {
			t.Errorf("%+v: one more answer gave %v", c, err)
		}
	}
}

func TestSealRefuses(t *testing.T) {
	for name, c := range map[string]struct {
		to     roster.ID
		throws []rps.Move
	}{
		"oneself": {"a", moves("rrrrrrr")},
		"six":     {"b", moves("rrrrrr")},
		"eight":   {"b", moves("rrrrrrrr")},
		"no move": {"b", append(moves("rrrrrr"), 3)},
	} {
		if _, err := Seal("a", c.to, c.throws, noon); err == nil {
			t.Errorf("%s was sealed", name)
		}
	}
}

func TestChallengeLimits(t *testing.T) {
	var open []Challenge
	for i := range MaxChallenges {
		other := roster.ID(fmt.Sprint(i))
		for _, c := range []Challenge{{"busy", other}, {other, "popular"}} {
			if err := c.Check(open); err != nil {
				t.Fatalf("%v: %v", c, err)
			}
			open = append(open, c)
		}
	}
	for c, want := range map[Challenge]error{
		{"a", "a"}: ErrSelf, {"0", "popular"}: ErrOpen, {"busy", "a"}: ErrTooMany,
		{"popular", "0"}: nil, {"a", "popular"}: nil,
	} {
		if err := c.Check(open); !errors.Is(err, want) {
			t.Errorf("%v: got %v, want %v", c, err, want)
		}
	}
}
