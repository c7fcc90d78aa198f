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
	// answers are to the player's opening move, to the move that beats that, and to
	// the third. The first is never down, or one move thrown over and over would win.
	answers [3]step
	opening rps.Move
	which   string
}

func drawEcho(dice *rand.Rand) habit {
	answer := stayOrUp(dice)
	return &echo{memory: memory{span: 1}, answers: [3]step{answer, answer, answer}, which: "your last move"}
}

// drawLateEcho gives each move an answer of its own, so that each has to be tried.
func drawLateEcho(dice *rand.Rand) habit {
	tables := [...][3]step{{stay, stay, stay}, {up, up, up}, {stay, up, down}, {up, down, stay}}
	return &echo{memory: memory{span: 2}, answers: tables[dice.IntN(len(tables))], which: "your move before last"}
}

func (e *echo) learn(round rps.Round) {
	if len(e.moves) == 0 {
		e.opening = round.Other
	}
	e.memory.learn(round)
}

func (e *echo) answer(move rps.Move) rps.Move { return e.answers[(move+3-e.opening)%3].from(move) }

func (e *echo) urge() (rps.Move, bool) {
	if len(e.moves) < e.span {
		return 0, false
	}
	return e.answer(e.moves[0]), true
}

func (e *echo) confession() string {
	if e.answers[0] == e.answers[1] {
		return "I " + e.answers[0].answering(e.which) + "."
	}
	return fmt.Sprintf("I answered %s: rock with %v, paper with %v, and scissors with %v.",
		e.which, e.answer(rps.Rock), e.answer(rps.Paper), e.answer(rps.Scissors))
}

// count answers the commonest move that it remembers, or the latest of several.
type count struct {
	memory
	answer step
}

func drawCount(dice *rand.Rand) habit {
	return &count{memory{span: 4 + dice.IntN(3)}, stayOrUp(dice)}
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
