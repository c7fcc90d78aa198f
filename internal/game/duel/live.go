package duel

import (
	"errors"
	"slices"

	"roshambo/rps"
)

// The rule of a live duel.
const (
	MaxRounds    = 15
	ThrowSeconds = 20
	throwTime    = ThrowSeconds * second
)

// Why a throw is refused, besides ErrOver.
var (
	ErrThrown = errors.New("you have already thrown")
	ErrLate   = errors.New("that round is over")
)

// Live is a duel played in real time. It holds a secret while only one side has thrown, so hand out
// only its views. It is not safe for concurrent use.
type Live struct {
	rounds   []Round // the challenger's move is Own
	moves    [2]rps.Move
	thrown   [2]bool
	deadline Time
	result   Result // the challenger's
	format   Format
}

// Start opens the first round of a Friendly duel.
func Start(now Time) *Live { return Friendly.Start(now) }

// Start opens the first round.
func (f Format) Start(now Time) *Live { return &Live{deadline: now + throwTime, format: f} }

// Throw takes a side's move for a round, numbered as in its View. The number
// keeps a throw that comes too late from being played in the next round.
func (l *Live) Throw(side Side, round int, move rps.Move, now Time) error {
	l.Advance(now)
	switch {
	case l.result.Over():
		return ErrOver
	case round != len(l.rounds)+1:
		return ErrLate
	case l.thrown[side]:
		return ErrThrown
	}
	if err := checkMove(move); err != nil {
		return err
	}
	l.moves[side], l.thrown[side] = move, true
	if l.thrown[side.Other()] {
		l.decide(now)
	}
	return nil
}

// Leave loses the duel for a side, unless it is over already.
func (l *Live) Leave(side Side, now Time) {
	l.Advance(now)
	if !l.result.Over() {
		l.thrown = [2]bool{}
		l.result = Result{Left, side.outcome(rps.Loss)}
	}
}

// Advance decides each round whose time has run out, and reports whether there
// was one. Call it when the Deadline comes.
func (l *Live) Advance(now Time) (changed bool) {
	for !l.result.Over() && now >= l.deadline {
		l.decide(l.deadline)
		changed = true
	}
	return changed
}

// Deadline returns when the open round's time runs out.
func (l *Live) Deadline() Time { return l.deadline }

func (l *Live) decide(at Time) {
	l.rounds = append(l.rounds, Round{
		Moves:     rps.Round{Own: l.moves[Challenger], Other: l.moves[Challenged]},
		OwnMissed: !l.thrown[Challenger], OtherMissed: !l.thrown[Challenged],
	})
	l.moves, l.thrown, l.deadline = [2]rps.Move{}, [2]bool{}, at+throwTime
	l.result = l.format.judge(l.rounds)
}

// judge returns how the rounds leave the duel for the side that played Own.
func judge(rounds []Round, winsNeeded int) Result {
	var ownGone, otherGone bool
	if n := len(rounds); n >= 2 {
		ownGone = rounds[n-1].OwnMissed && rounds[n-2].OwnMissed
		otherGone = rounds[n-1].OtherMissed && rounds[n-2].OtherMissed
	}
	switch score := tally(rounds); {
	case ownGone && otherGone && !slices.ContainsFunc(rounds, Round.anyThrown):
		return Result{Lapsed, rps.Tie}
	case ownGone && otherGone:
		return Result{Missed, rps.Tie}
	case ownGone:
		return Result{Missed, rps.Loss}
	case otherGone:
		return Result{Missed, rps.Win}
	case max(score.Wins, score.Losses) >= winsNeeded:
		return Result{PlayedOut, outcomeOf(score)}
	case len(rounds) >= MaxRounds:
		return Result{PlayedOut, rps.Tie}
	}
	return Result{}
}

// Format is the length of a live duel, and whether it can be drawn.
type Format int

// The formats. A cup's cannot be drawn: after MaxRounds the next round won decides it, and after
// twice as many the challenger wins, who is the higher seed.
const (
	Friendly Format = iota
	CupMatch
	CupFinal
)

// WinsNeeded returns how many rounds win the duel.
func (f Format) WinsNeeded() int {
	if f == CupFinal {
		return 5
	}
	return 3
}

// SuddenDeath reports whether whoever wins a round, numbered from 1, wins the duel.
func (f Format) SuddenDeath(round int) bool { return f != Friendly && round > MaxRounds }

// judge returns how the rounds leave the duel for the challenger.
func (f Format) judge(rounds []Round) Result {
	result, last := judge(rounds, f.WinsNeeded()), rounds[len(rounds)-1].Outcome()
	switch {
	case f == Friendly || !result.Counts():
		return result
	case result.Ending == Missed && result.Outcome == rps.Tie && outcomeOf(tally(rounds)) == rps.Loss:
		return Result{Missed, rps.Loss}
	case result.Ending == Missed && result.Outcome == rps.Tie:
		return Result{Missed, rps.Win}
	case result.Outcome != rps.Tie:
		return result
	case f.SuddenDeath(len(rounds)) && last != rps.Tie:
		return Result{PlayedOut, last}
	case len(rounds) >= 2*MaxRounds:
		return Result{PlayedOut, rps.Win}
	}
	return Result{}
}
