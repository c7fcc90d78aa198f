// Measure scores the oracle and fits its weights.
//
//	measure spar            returns against the sparring pool, and the floors
//	measure judge           returns against generated programs that it has not met, by family
//	measure replay GAMES    edge and calibration on recorded people, cross-validated by person
//	measure train OUT       trains the critic on generated programs, to make critic.bin
//	measure fit GAMES OUT   fits the prior on everyone, to make people.bin
//
// GAMES has a line for each person: their moves as r, p and s, a tab, and the
// moves played against them. The prior hears the built-in critic, so fit after train.
package main

import (
	"encoding/binary"
	"errors"
	"log"
	"math/rand/v2"
	"os"

	"roshambo/rps/opponent/internal/oracle"
)

func main() {
	log.SetFlags(0)
	if err := run(os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}

func run(args []string) error {
	switch {
	case len(args) == 1 && args[0] == "spar":
		return spar(os.Stdout)
	case len(args) == 1 && args[0] == "judge":
		return judge(os.Stdout)
	case len(args) == 2 && args[0] == "replay":
		games, err := readGames(args[1])
		if err != nil {
			return err
		}
		return crossValidate(os.Stdout, games)
	case len(args) == 2 && args[0] == "train":
		return save(args[1], train(trainingSteps))
	case len(args) == 3 && args[0] == "fit":
		games, err := readGames(args[1])
		if err != nil {
			return err
		}
		return save(args[2], fitPrior(study(games), seeded(0)))
	}
	return errors.New("usage: measure spar | judge | replay GAMES | train OUT | fit GAMES OUT")
}

// save writes weights as the oracle embeds them.
func save[Weights oracle.Critic | oracle.Prior](path string, weights *Weights) error {
	file, err := binary.Append(nil, binary.LittleEndian, weights)
	if err != nil {
		return err
	}
	return os.WriteFile(path, file, 0o666)
}

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }
