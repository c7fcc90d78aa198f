package main

import (
	"math/rand/v2"
	"sync"

	"roshambo/rps"
	"roshambo/rps/opponent/internal/measure/programs"
	"roshambo/rps/opponent/internal/oracle"
	"roshambo/rps/opponent/internal/sparring"
)

const (
	trainingSteps   = 40_000
	tablesPerFamily = 5
	roundsPerStep   = 5 // at each table
	// trainingStream keeps the training's seeds apart from those of every bout that is measured.
	trainingStream = 3
)

// train returns a critic that has played generated programs, to lower the blend's log loss on their
// next move. Each table has its own dice and gradient, and the gradients are added in a fixed order,
// so the result does not depend on the number of cores.
func train(steps int) *oracle.Critic {
	dice := rand.New(rand.NewPCG(0, trainingStream))
	critic := newCritic(dice)
	tables := newTables(critic, dice)
	learner := adam{critic: critic}
	for step := range steps {
		var playing sync.WaitGroup
		for _, t := range tables {
			playing.Go(t.play)
		}
		playing.Wait()
		for _, t := range tables {
			learner.collect(&t.gradient)
		}
		learner.step(min(float64(step+1)/warmUpSteps, 1) * (1 - float64(step)/float64(steps)))
	}
	return critic
}

func newCritic(dice *rand.Rand) *oracle.Critic {
	c := new(oracle.Critic)
	for u := range c.Output {
		c.Output[u] = 0.5 * float64(1-2*(u%2))
		for i := range c.Facts {
			c.Facts[i][u] = 0.2 * dice.NormFloat64()
		}
	}
	return c
}

// table is where the blend plays one program of a family after another.
type table struct {
	family   programs.Family
	critic   *oracle.Critic
	dice     *rand.Rand
	reader   *oracle.Reader
	program  rps.Seat
	left     int // rounds in this bout
	gradient oracle.Critic
}

func newTables(critic *oracle.Critic, dice *rand.Rand) []*table {
	families := programs.Training()
	tables := make([]*table, tablesPerFamily*len(families))
	for i := range tables {
		t := &table{family: families[i%len(families)], critic: critic, dice: rand.New(rand.NewPCG(dice.Uint64(), trainingStream))}
		// The first bouts are cut short, so that each step sees early rounds and late ones.
		t.seat((i + 1) * sparring.Rounds / len(tables))
		tables[i] = t
	}
	return tables
}

func (t *table) seat(rounds int) {
	t.reader, t.program, t.left = oracle.NewReader(t.critic), t.family.New(t.dice), rounds
}

func (t *table) play() {
	for range roundsPerStep {
		other, _ := t.program.Move() // a generated program cannot fail
		round := rps.Round{Own: t.reader.Blend.Last.Answer(t.dice), Other: other}
		addGradient(&t.gradient, t.critic, &t.reader.Blend, other)
		t.reader.Learn(round)
		t.program.Learn(round.Swap())
		t.left--
		if t.left == 0 {
			t.seat(sparring.Rounds)
		}
	}
}

// addGradient back-propagates the log likelihood of a move. It takes the facts as given, though
// some depend on the blend's earlier forecasts.
func addGradient(sum, critic *oracle.Critic, blend *oracle.Blend, actual rps.Move) {
	var blames [len(blend.Facts)]oracle.Rotations
	oracle.Regression(blames[:]).Learn(blend.Heard, blend.Last.Miss(actual, oracle.WeightScale))
	var shared oracle.Units
	for i, heard := range blend.Heard {
		if heard == (oracle.Forecast{}) {
			continue
		}
		for turn, blame := range blames[i] {
			facts, bias := &blend.Facts[i][turn], &sum.Bias[i][turn]
			charge := func(unit int, blame float64) {
				bias[unit] += blame
				shared[unit] += blame
				for f, fact := range facts {
					sum.Facts[f][unit] += blame * fact
				}
			}
			for unit, hidden := range &blend.Hidden[i][turn] {
				if hidden > 0 {
					sum.Output[unit] += blame * hidden
					charge(unit, blame*critic.Output[unit])
				}
			}
			charge(len(critic.Output), blame) // the direct term
		}
	}
	for i, mood := range blend.Mood {
		for unit, blame := range shared {
			sum.Mood[i][unit] += mood * blame
		}
	}
}
