package programs

import (
	"math/rand/v2"
	"slices"
	"testing"

	"roshambo/rps"
	"roshambo/rps/opponent/internal/sparring"
)

func TestASeedGivesOneLegalProgram(t *testing.T) {
	for _, family := range slices.Concat(Training(), HeldOut()) {
		play := func(seed uint64) (moves string) {
			dice := rand.New(rand.NewPCG(seed, 0))
			referee := rps.NewReferee(family.New(dice), sparring.MarkovTwo(dice))
			for range 100 {
				result, err := referee.Play()
				if err != nil {
					t.Fatalf("%s, seed %d: %v", family.Name, seed, err)
				}
				moves += result.Own.String()
			}
			return moves
		}
		games := map[string]bool{}
		for seed := range uint64(30) {
			games[play(seed)], games[play(seed)] = true, true
		}
		if len(games) != 30 {
			t.Errorf("%s: 30 seeds, played twice, gave %d games", family.Name, len(games))
		}
	}
}

func TestPredictorsLearnACycle(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 0))
	for name, predict := range map[string]predictor{
		"a table":          countTable(0, 1, 0.9, false),
		"a table of steps": countTable(0, 0, 1, true),
		"a matcher":        matcher(dice, 10, true),
		"a perceptron":     perceptron(dice),
		"a compressor":     compressor(dice),
	} {
		var past []rps.Round
		right := 0
		for round := range 300 {
			move := rps.Move(round % 3)
			if best(predict(past), rps.Rock) == move {
				right++
			}
			past = append(past, rps.Round{Own: move, Other: move})
		}
		if right < 240 {
			t.Errorf("%s was right in %d of 300 rounds", name, right)
		}
	}
}
