package opponent

import (
	"math/rand/v2"

	"roshambo/rps"
)

type random struct{ dice *rand.Rand }

func (r random) Move() (rps.Move, error) { return anyMove(r.dice), nil }

func (random) Learn(rps.Round) {}

func anyMove(dice *rand.Rand) rps.Move { return rps.Move(dice.IntN(3)) }
