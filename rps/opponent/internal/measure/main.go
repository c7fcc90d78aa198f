// Measure scores the oracle and fits its prior.
//
//	measure spar               returns against the sparring pool, and the floors
//	measure replay GAMES       edge and calibration on recorded people, cross-validated by person
//	measure fit GAMES OUT.go   fits the prior on everyone and writes it as Go
//
// GAMES has a line for each person: their moves as r, p and s, a tab, and the
// moves played against them.
package main

import (
	"errors"
	"log"
	"math/rand/v2"
	"os"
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
	case len(args) == 2 && args[0] == "replay":
		games, err := readGames(args[1])
		if err != nil {
			return err
		}
		return crossValidate(os.Stdout, games)
	case len(args) == 3 && args[0] == "fit":
		games, err := readGames(args[1])
		if err != nil {
			return err
		}
		return writePrior(args[2], games)
	}
	return errors.New("usage: measure spar | measure replay GAMES | measure fit GAMES OUT.go")
}

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }
