package oracle

import (
	"math"

	"roshambo/rps"
)

// echoReach is how many rounds back an echo can be.
const echoReach = 1000

// An echo matches the other side's moves, the oracle's own, or both.
const (
	otherEcho = iota
	ownEcho
	bothEcho
	echoKinds
)

// echoSignals forecast both sides' moves from each kind of echo, at two strengths.
const echoSignals = echoKinds * 2 * 2

// echo is the longest earlier stretch of rounds that matches the present one.
type echo struct {
	length int
	ago    int       // rounds between its end and the present
	next   rps.Round // the round that followed it
	// surprise is by how many rounds it is longer than chance would make it, or 0.
	surprise float64
}

// echoes finds the echoes in one pass a move, by keeping the length of the match at every distance.
type echoes struct {
	past    [echoReach]rps.Round // newest first
	held    int
	lengths [echoReach][bothEcho]int32 // a match of both is the shorter of the two
	longest [echoKinds]echo
}

func (e *echoes) learn(round rps.Round) {
	// A mask keeps or clears a length without a branch, which random play would mispredict.
	var sameOther, sameOwn [4]int32
	sameOther[round.Other], sameOwn[round.Own] = -1, -1
	var top [echoKinds]int32
	var at [echoKinds]int
	for back, then := range e.past[:e.held] {
		lengths, other, own := &e.lengths[back], sameOther[then.Other&3], sameOwn[then.Own&3]
		a, b := (lengths[otherEcho]+1)&other, (lengths[ownEcho]+1)&own
		c := min(a, b)
		lengths[otherEcho], lengths[ownEcho] = a, b
		if a > top[otherEcho] {
			top[otherEcho], at[otherEcho] = a, back
		}
		if b > top[ownEcho] {
			top[ownEcho], at[ownEcho] = b, back
		}
		if c > top[bothEcho] {
			top[bothEcho], at[bothEcho] = c, back
		}
	}
	copy(e.past[1:], e.past[:])
	e.past[0], e.held = round, min(e.held+1, echoReach)

	// Among n random rounds the longest match of one side is about log3(n), and of both half that.
	byChance := math.Log(float64(e.held)) / math.Log(3)
	for kind, sides := range [echoKinds]float64{otherEcho: 1, ownEcho: 1, bothEcho: 2} {
		e.longest[kind] = echo{int(top[kind]), at[kind] + 1, e.past[at[kind]], max(sides*float64(top[kind])-byChance, 0)}
	}
}

// halfSure is the surprise at which an echo has half of its full strength.
const halfSure = 4

func (e *echoes) forecast(into []Forecast) {
	clear(into)
	for kind, echo := range e.longest {
		if echo.length == 0 {
			continue
		}
		growing := echo.surprise / (echo.surprise + halfSure)
		copy(into[4*kind:], []Forecast{
			naming(echo.next.Other, extremeStrength), naming(echo.next.Other, growing),
			naming(echo.next.Own, extremeStrength), naming(echo.next.Own, growing),
		})
	}
}

// naming returns a forecast of one move. At a strength of 1 it is certain.
func naming(move rps.Move, strength float64) Forecast {
	f := Forecast{-strength / 3, -strength / 3, -strength / 3}
	f[move] += strength
	return f
}

// telling is the surprise at which an echo is worth a mention. Dice seldom reach it.
const telling = 2.5

// pointTo reports whether the other side is repeating a telling run, which went on with this move.
// One move over and over matches itself a round ago, but nobody would call that a repeated run.
func (e *echoes) pointTo(move rps.Move) bool {
	echo := e.longest[otherEcho]
	return echo.surprise >= telling && echo.ago > 1 && echo.next.Other == move
}
