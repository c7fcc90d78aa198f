package ladder

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"roshambo/rps"
)

// memory keeps the player's last few moves, the oldest first.
type memory struct {
	span  int
	moves []rps.Move
}

func (m *memory) learn(round rps.Round) {
	if len(m.moves) == m.span {
		m.moves = slices.Delete(m.moves, 0, 1)
	}
	m.moves = append(m.moves, round.Other)
}

// echo answers the oldest move that it remembers.
type echo struct {
	memory
	answer step
	which  string
}

func drawEcho(dice *rand.Rand) habit {
	return &echo{memory{span: 1}, stayOrUp(dice), "your last move"}
}

func drawLateEcho(dice *rand.Rand) habit {
	return &echo{memory{span: 2}, stayOrUp(dice), "your move before last"}
}

func (e *echo) urge() (rps.Move, bool) {
	if len(e.moves) < e.span {
		return 0, false
	}
	return e.answer.from(e.moves[0]), true
}

func (e *echo) confession() string { return "I " + e.answer.answering(e.which) + "." }

// count answers the commonest move that it remembers, or the latest of several.
type count struct {
	memory
	answer step
}

func drawCount(dice *rand.Rand) habit {
	return &count{memory{span: 3 + dice.IntN(3)}, stayOrUp(dice)}
}

func (c *count) urge() (rps.Move, bool) {
	var (
		times     [3]int
		commonest rps.Move
	)
	for _, move := range c.moves {
		if times[move]++; times[move] >= times[commonest] {
			commonest = move
		}
	}
	return c.answer.from(commonest), len(c.moves) > 0
}

func (c *count) confession() string {
	which := fmt.Sprintf("the commonest of your last %d moves", c.span)
	return "I " + c.answer.answering(which) + ", taking the latest of any that were level."
}
