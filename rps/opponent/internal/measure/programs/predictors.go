package programs

import (
	"math"
	"math/rand/v2"

	"roshambo/rps"
	"roshambo/rps/opponent/internal/sparring"
)

// predictor weighs the other side's next move. It is called once a round.
type predictor func(past []rps.Round) weights

// answering plays against a predictor in one of three ways. The sparring partners have a fourth:
// they beat the likeliest move, and break ties with dice.
func answering(dice *rand.Rand, predict predictor) sparring.Strategy {
	switch way := dice.IntN(5); {
	case way < 2:
		favourite := sparring.AnyMove(dice)
		return func(past []rps.Round) rps.Move { return best(predict(past), favourite).Counter() }
	case way < 4:
		return func(past []rps.Round) rps.Move {
			w := predict(past)
			gains := weights{w[rps.Scissors] - w[rps.Paper], w[rps.Rock] - w[rps.Scissors], w[rps.Paper] - w[rps.Rock]}
			return best(gains, sparring.AnyMove(dice))
		}
	default:
		return func(past []rps.Round) rps.Move { return sparring.Roll(dice, shares(predict(past))).Counter() }
	}
}

// mirrored turns a predictor on its own side.
func mirrored(predict predictor) predictor {
	var swapped []rps.Round
	return func(past []rps.Round) weights {
		if len(past) > 0 {
			swapped = append(swapped, sparring.Last(past).Swap())
		}
		return predict(swapped)
	}
}

func anyPredictor(dice *rand.Rand) predictor {
	if oneIn(dice, 3) {
		return matcher(dice, int(between(dice, 2, 50)), oneIn(dice, 2))
	}
	return table(dice)
}

// table draws a count table of order 0 to 6, more often a low one.
func table(dice *rand.Rand) predictor {
	order := int(between(dice, 1, 8)) - 1
	own, other := 0, order
	switch dice.IntN(6) {
	case 0:
		own, other = order, 0
	case 1:
		own = dice.IntN(order + 1)
	case 2:
		own = order
	}
	return countTable(own, other, drawMemory(dice), oneIn(dice, 8))
}

// countTable counts what followed the last moves of each side, as moves or as steps from the other
// side's last.
func countTable(own, other int, memory float64, inSteps bool) predictor {
	table := map[int]*weights{}
	counts, origin := new(weights), rps.Rock
	return func(past []rps.Round) weights {
		latest := sparring.Last(past).Other
		for step := range counts {
			counts[step] *= memory
		}
		counts[(latest+3-origin)%3]++
		if inSteps {
			origin = latest
		}
		key := situation(past, own, other, origin)
		if table[key] == nil {
			table[key] = new(weights)
		}
		counts = table[key]
		return weights{counts[(3-origin)%3], counts[(4-origin)%3], counts[(5-origin)%3]}
	}
}

// loneMatcher follows only the latest match if its reach is short. With a long reach, that would be
// a sparring partner.
func loneMatcher(dice *rand.Rand) sparring.Strategy {
	reach := int(between(dice, 2, 50))
	return answering(dice, matcher(dice, reach, reach < 5))
}

// matcher finds the longest earlier stretches like the present one, up to its reach. It counts what
// followed the latest of them, or else the earliest or all.
func matcher(dice *rand.Rand, reach int, latest bool) predictor {
	sides, all := dice.IntN(3), oneIn(dice, 2)
	alike := func(a, b rps.Round) bool { return (sides == 0 || a.Own == b.Own) && (sides == 1 || a.Other == b.Other) }
	return func(past []rps.Round) (followed weights) {
		longest := 1
		for next := 1; next < len(past); next++ {
			length := 0
			for length < min(reach, next) && alike(past[next-1-length], past[len(past)-1-length]) {
				length++
			}
			if length > longest || length == longest && latest {
				longest, followed = length, weights{}
			}
			if length == longest && (all || followed == weights{}) {
				followed[past[next].Other]++
			}
		}
		return followed
	}
}

// blend adds up several predictors, by fixed weights or by their recent success.
func blend(dice *rand.Rand) predictor {
	type member struct {
		predict     predictor
		said        weights
		base, score float64
	}
	members := make([]member, 2+dice.IntN(5))
	for i := range members {
		members[i] = member{predict: anyPredictor(dice), base: between(dice, 1, 4)}
	}
	memory, keenness := 1-between(dice, 0.01, 0.3), float64(dice.IntN(2))*between(dice, 0.1, 1)
	return func(past []rps.Round) (sum weights) {
		for i := range members {
			m := &members[i]
			m.score = memory*m.score + m.said[sparring.Last(past).Other] - 1.0/3
			m.said = shares(m.predict(past))
			for move, share := range m.said {
				sum[move] += m.base * math.Exp(keenness*m.score) * share
			}
		}
		return sum
	}
}

// chooser follows whichever of several strategies has lately done best. To second-guess, it also
// predicts itself, and tries each strategy in three rotations.
func chooser(dice *rand.Rand, secondGuesses bool) sparring.Strategy {
	var advisers []sparring.Strategy
	rotations := 1
	for range 2 + dice.IntN(4) {
		advisers = append(advisers, answering(dice, anyPredictor(dice)))
		if secondGuesses {
			advisers, rotations = append(advisers, answering(dice, mirrored(anyPredictor(dice)))), 3
		}
	}
	advice, scores := make([]rps.Move, len(advisers)), make([]weights, len(advisers))
	memory, unforgiving := drawMemory(dice), oneIn(dice, 6)
	return func(past []rps.Round) (choice rps.Move) {
		top := math.Inf(-1)
		for i, advise := range advisers {
			advised := advice[i]
			advice[i] = advise(past)
			for turn := range rps.Move(rotations) {
				outcome := rps.Round{Own: (advised + turn) % 3, Other: sparring.Last(past).Other}.Outcome()
				score := memory*scores[i][turn] + float64(outcome)
				if unforgiving && outcome == rps.Loss {
					score = 0
				}
				scores[i][turn] = score
				if score > top {
					top, choice = score, (advice[i]+turn)%3
				}
			}
		}
		return choice
	}
}

// perceptron is a softmax regression on the moves of the last few rounds.
func perceptron(dice *rand.Rand) predictor {
	depth, rate := 1+dice.IntN(8), between(dice, 0.02, 1)
	links := make([][2][3]weights, depth) // by rounds back, side and move
	var active []*weights
	var said weights
	return func(past []rps.Round) weights {
		for _, link := range active {
			for move, share := range said {
				link[move] -= rate * share
			}
			link[sparring.Last(past).Other] += rate
		}
		active = active[:0]
		for back := range min(depth, len(past)) {
			round := past[len(past)-1-back]
			active = append(active, &links[back][0][round.Own], &links[back][1][round.Other])
		}
		var sum weights
		for _, link := range active {
			sum = weights{sum[0] + link[0], sum[1] + link[1], sum[2] + link[2]}
		}
		said = shares(weights{1, math.Exp(sum[1] - sum[0]), math.Exp(sum[2] - sum[0])})
		return said
	}
}
