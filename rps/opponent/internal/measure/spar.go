package main

import (
	"fmt"
	"io"
	"math"
	"math/rand/v2"

	"roshambo/rps"
	"roshambo/rps/opponent/internal/oracle"
	"roshambo/rps/opponent/internal/sparring"
)

const bouts = 20

func newOracle(dice *rand.Rand) rps.Seat { return oracle.New(&oracle.People, dice) }

func spar(w io.Writer) error {
	row := func(name string, value float64) { fmt.Fprintf(w, "%-28s %6.0f\n", name, value) }
	pool, sum := sparring.Pool(), 0.0
	for _, partner := range pool {
		mean, err := sparring.Return(newOracle, partner.New, bouts)
		if err != nil {
			return err
		}
		row(partner.Name, mean)
		sum += mean
	}
	fmt.Fprintf(w, "%-28s %8.1f\n", "mean of the pool", sum/float64(len(pool)))

	worst := math.Inf(1)
	for _, cycle := range sparring.Cycles() {
		mean, err := sparring.Return(newOracle, sparring.Cycle(cycle...), 2)
		if err != nil {
			return err
		}
		worst = min(worst, mean)
	}
	row("worst cycle of up to 4", worst)

	mean, err := sparring.Return(newOracle, sparring.Spy(newOracle), 5*bouts)
	row("a copy of its code", mean)
	return err
}
