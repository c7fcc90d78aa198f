package rps

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// simulate returns the tells of a player who follows p 60% of the time.
func simulate(dice *rand.Rand, rounds int, p pattern) []Tell {
	var habits Habits
	last := Round{Move(dice.IntN(3)), Move(dice.IntN(3))}
	habits.ObserveFirst(last.Own)
	for range rounds - 1 {
		move := Move(dice.IntN(3))
		if p.when.has(last) {
			if move = p.move(last); dice.Float64() >= 0.6 {
				move = (move + 1 + Move(dice.IntN(2))) % 3
			}
		}
		habits.Observe(last, move)
		last = Round{move, Move(dice.IntN(3))}
	}
	return habits.Tells()
}

func TestAtMost50Of1000RandomPlayersAreToldOfAHabit(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	for _, rounds := range []int{20, 100, 250, 2000} {
		told := 0
		for range 1000 {
			told += min(len(simulate(dice, rounds, pattern{})), 1)
		}
		if t.Logf("%d rounds: %d of 1000 told", rounds, told); told > 50 {
			t.Fail()
		}
	}
}

func TestEachHabitIsFoundNineTimesInTen(t *testing.T) {
	dice, worst := rand.New(rand.NewPCG(2, 2)), 500
	for _, p := range patterns() {
		rounds, found := 250, 0
		switch {
		case p.when == everyRound:
			rounds = 100
		case !strings.HasPrefix(p.words, "After a "):
			rounds = 400 // a habit after a move feeds on itself, and first looks like a favourite move
		}
		for range 500 {
			if slices.ContainsFunc(simulate(dice, rounds, p), func(tell Tell) bool { return tell.Habit == p.words }) {
				found++
			}
		}
		if worst = min(worst, found); found < 450 {
			t.Errorf("%s: found %d times of 500 in %d rounds", p.words, found, rounds)
		}
	}
	t.Logf("the hardest habit was found %d times of 500", worst)
}

func TestOneHabitIsToldOnce(t *testing.T) {
	var habits Habits
	habits.ObserveFirst(Rock)
	for i := range 59 {
		if i+1 < RoundsForHabits && habits.Tells() != nil {
			t.Fatalf("a habit after %d rounds", i+1)
		}
		habits.Observe(Round{Rock, Move(i % 3)}, Rock)
	}
	if got := fmt.Sprint(habits.Tells()); got != "[You favour rock: 60 of 60 times]" {
		t.Errorf("got %s", got)
	}
}

func TestExplainNeedsAProvedHabitThatAppliesAndNamesTheMove(t *testing.T) {
	var habits Habits
	loss, win := Round{Rock, Paper}, Round{Rock, Scissors}
	if tell, ok := habits.Explain(loss, Paper); ok {
		t.Errorf("with no rounds: %v", tell)
	}
	for i := range 9 * 12 {
		last, move := situation(i%9), Move(i/9%3)
		if last.Outcome() == Loss {
			move = Paper
		}
		habits.Observe(last, move)
	}
	for _, c := range []struct {
		last Round
		move Move
		want string
	}{
		{loss, Paper, "After a loss you play paper: 36 of 36 times"},
		{loss, Rock, ""},
		{win, Paper, ""},
		{Round{Rock, 3 + Scissors}, Paper, ""},
	} {
		if tell, ok := habits.Explain(c.last, c.move); ok != (c.want != "") || ok && tell.String() != c.want {
			t.Errorf("%v after %v: got %q, %v; want %q", c.move, c.last, tell, ok, c.want)
		}
	}
}

func TestLogChance(t *testing.T) {
	for counts, want := range map[[2]int]float64{{1, 1}: 1.0 / 3, {2, 3}: 7.0 / 27, {3, 4}: 9.0 / 81, {10, 10}: 1.0 / 59049} {
		if got := math.Exp(logChance(counts[0], counts[1])); math.Abs(got/want-1) > 1e-9 {
			t.Errorf("%v: got %v, want %v", counts, got, want)
		}
	}
}
