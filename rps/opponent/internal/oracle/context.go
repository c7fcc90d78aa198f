package oracle

import "roshambo/rps"

const maxContext = 6

// history is the latest moves of the side being forecast and of its rival, newest first. Before the
// first round it is all rocks.
type history struct {
	subject, rival [maxContext]rps.Move
	rounds         int
}

func (p *history) push(subject, rival rps.Move) {
	copy(p.subject[1:], p.subject[:])
	copy(p.rival[1:], p.rival[:])
	p.subject[0], p.rival[0] = subject, rival
	p.rounds++
}

// context is a way to tell situations apart.
type context struct {
	subject, rival int  // how many of each side's last moves count
	relative       bool // moves count as steps (stay, up, down) from the last one
	period         int  // if not 0, the place in a rhythm of this many rounds counts too
}

// situations returns how many the context tells apart.
func (c context) situations() int {
	count := max(c.period, 1)
	for range c.subject + c.rival {
		count *= 3
	}
	if c.relative {
		count /= 3
	}
	return count
}

// locate returns the present situation, and the move that steps count from.
// It is not ok until there have been enough rounds.
func (c context) locate(p *history) (situation int, origin rps.Move, ok bool) {
	subject, rival := p.subject[:c.subject], p.rival[:c.rival]
	switch {
	case c.relative && c.subject > 0:
		origin, subject = subject[0], subject[1:]
	case c.relative:
		origin, rival = rival[0], rival[1:]
	}
	if c.period > 0 {
		situation = p.rounds % c.period
	}
	for _, move := range subject {
		situation = 3*situation + int(step(origin, move))
	}
	for _, move := range rival {
		situation = 3*situation + int(step(origin, move))
	}
	return situation, origin, p.rounds >= max(c.subject, c.rival)
}

func step(from, to rps.Move) rps.Move { return (to + 3 - from) % 3 }

// from turns a forecast of steps from origin into one of moves.
func (f Forecast) from(origin rps.Move) Forecast {
	return Forecast{f[step(origin, 0)], f[step(origin, 1)], f[step(origin, 2)]}
}
