package main

import (
	"math"
	"runtime"
	"testing"

	"roshambo/rps"
	"roshambo/rps/opponent/internal/oracle"
)

func TestTrainingIsTheSameOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	alone := train(6)
	runtime.GOMAXPROCS(4)
	if *train(6) != *alone {
		t.Error("the critics differ")
	}
}

// chanceOfRock returns what a critic's blend expects after some rocks.
func chanceOfRock(critic *oracle.Critic) float64 {
	r := oracle.NewReader(critic)
	for range 20 {
		r.Learn(rps.Round{})
	}
	return r.Blend.Last[rps.Rock] + 1.0/3
}

func TestALittleTrainingTeachesTheCriticToTrustWhatWasRight(t *testing.T) {
	before, after := chanceOfRock(train(0)), chanceOfRock(train(60))
	if after < max(before, 0.9) {
		t.Errorf("after 20 rocks it gave rock %.2f, and once trained %.2f", before, after)
	}
}

// The critic changes only before the last round, so that its facts stay as they were.
func TestTheGradientMatchesSmallChanges(t *testing.T) {
	const nudge = 1e-6
	after := func(change func(*oracle.Critic)) (*oracle.Critic, *oracle.Blend) {
		critic, dice := *oracle.Trained(), seeded(1)
		r := oracle.NewReader(&critic)
		for range 30 {
			r.Learn(rps.Round{Own: rps.Move(dice.IntN(3)), Other: rps.Move(dice.IntN(3))})
		}
		change(&critic)
		r.Learn(rps.Round{})
		return &critic, &r.Blend
	}
	var gradient oracle.Critic
	critic, blend := after(func(*oracle.Critic) {})
	addGradient(&gradient, critic, blend, rps.Paper)
	for _, row := range []int{0, 1, 2, biasRows - 1, biasRows, biasRows + factRows - 1, criticRows - 2, criticRows - 1} {
		for i, got := range rowOf(&gradient, row) {
			_, nudged := after(func(c *oracle.Critic) { rowOf(c, row)[i] += nudge })
			want := math.Log((nudged.Last[rps.Paper]+1.0/3)/(blend.Last[rps.Paper]+1.0/3)) / nudge
			if math.Abs(got-want) > 1e-4*(math.Abs(want)+1e-3) {
				t.Errorf("row %d, weight %d: got %g, want %g", row, i, got, want)
			}
		}
	}
}

func TestFitLearnsWhatPeopleShare(t *testing.T) {
	dice := seeded(1)
	copycats := make([]game, 40)
	for i := range copycats {
		last := rps.Round{}
		for range 20 {
			last = rps.Round{Own: rps.Move(dice.IntN(3)), Other: last.Own}
			copycats[i] = append(copycats[i], last)
		}
	}
	prior := fitPrior(study(copycats), dice)
	for move := range rps.Move(3) {
		o := oracle.New(prior, dice)
		o.Learn(rps.Round{Own: move, Other: rps.Rock})
		if got, _ := o.Move(); got != move.Counter() {
			t.Errorf("after its %v it answers a copycat with %v", move, got)
		}
	}
}
