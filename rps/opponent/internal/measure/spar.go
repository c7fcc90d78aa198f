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

func newOracle(dice *rand.Rand) rps.Seat { return oracle.New(oracle.People(), dice) }

func spar(w io.Writer) error {
	if err := printReturns(w, "pool", sparring.Pool(), bouts); err != nil {
		return err
	}

	worst := math.Inf(1)
	for _, cycle := range sparring.Cycles() {
		mean, err := sparring.Return(newOracle, sparring.Cycle(cycle...), 2)
		if err != nil {
			return err
		}
		worst = min(worst, mean)
	}
	printRow(w, "worst cycle of up to 4", worst)

	mean, err := sparring.Return(newOracle, sparring.LongCycle(100), 5*bouts)
	if err != nil {
		return err
	}
	printRow(w, "cycle of 100", mean)

	mean, err = sparring.Return(newOracle, sparring.Spy(newOracle), 5*bouts)
	printRow(w, "a copy of its code", mean)
	return err
}

// printReturns prints the oracle's mean return against each partner, and against them all.
func printReturns(w io.Writer, name string, partners []sparring.Partner, bouts int) error {
	sum := 0.0
	for _, partner := range partners {
		mean, err := sparring.Return(newOracle, partner.New, bouts)
		if err != nil {
			return err
		}
		printRow(w, partner.Name, mean)
		sum += mean
	}
	printRow(w, "mean of the "+name, sum/float64(len(partners)))
	return nil
}

func printRow(w io.Writer, name string, mean float64) { fmt.Fprintf(w, "%-30s %6.1f\n", name, mean) }
