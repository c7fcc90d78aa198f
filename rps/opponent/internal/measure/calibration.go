package main

import (
	"fmt"
	"strings"

	"roshambo/rps"
	"roshambo/rps/opponent/internal/oracle"
)

// calibration sets how sure the oracle was beside how often it was right, for
// each tenth of sureness.
type calibration [10]struct{ rounds, said, right float64 }

func (c *calibration) String() string {
	var text strings.Builder
	for _, band := range c {
		if band.rounds > 0 {
			fmt.Fprintf(&text, "said %.0f%%, right %.0f%% of %.0f rounds\n", 100*band.said/band.rounds, 100*band.right/band.rounds, band.rounds)
		}
	}
	return text.String()
}

// gauged is an oracle whose expectations are counted.
type gauged struct {
	*oracle.Oracle
	into *calibration
}

func (g gauged) Learn(round rps.Round) {
	if expected, chance, ok := g.Expected(); ok {
		band := &g.into[min(int(10*chance), 9)]
		band.rounds++
		band.said += chance
		if expected == round.Other {
			band.right++
		}
	}
	g.Oracle.Learn(round)
}
