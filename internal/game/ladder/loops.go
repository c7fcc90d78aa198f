package ladder

import (
	"math/rand/v2"
	"strings"

	"roshambo/rps"
)

// loop repeats some moves whatever the player does. A slip takes the place of
// a move, so the beat is never lost.
type loop struct {
	moves []rps.Move
	next  int
	words string
}

func drawFavourite(dice *rand.Rand) habit {
	move := anyMove(dice)
	return &loop{moves: []rps.Move{move}, words: "I threw " + move.String() + " whenever I could."}
}

func drawCycle(dice *rand.Rand) habit {
	first, way := anyMove(dice), turn(dice)
	order := []rps.Move{first, way.from(first), way.from(way.from(first))}
	words := "I went round " + spell(order)
	if dice.IntN(2) == 0 {
		return &loop{moves: order, words: words + "."}
	}
	twice := []rps.Move{order[0], order[0], order[1], order[1], order[2], order[2]}
	return &loop{moves: twice, words: words + ", throwing each twice."}
}

// drawRhythm uses every move and none thrice, so that it is no favourite.
func drawRhythm(dice *rand.Rand) habit {
	extra := anyMove(dice)
	moves := []rps.Move{rps.Rock, rps.Paper, rps.Scissors, extra}
	if dice.IntN(2) == 0 {
		moves = append(moves, extra.Counter())
	}
	dice.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	return &loop{moves: moves, words: "I played " + spell(moves) + ", over and over."}
}

func (l *loop) urge() (rps.Move, bool) { return l.moves[l.next], true }

func (l *loop) learn(rps.Round) { l.next = (l.next + 1) % len(l.moves) }

func (l *loop) confession() string { return l.words }

func spell(moves []rps.Move) string {
	names := make([]string, len(moves))
	for i, move := range moves {
		names[i] = move.String()
	}
	return strings.Join(names, ", ")
}
