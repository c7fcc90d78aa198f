package run

import (
	"time"

	"roshambo/internal/game/dungeon"
	"roshambo/ui/internal/view"
)

const (
	stepTime = time.Second / dungeon.WalkingSpeed
	// maxWalks is the walk under way and those that wait. More would let a whole route be sent ahead.
	maxWalks = 3
)

// walks paces the walks that a tap or a swipe has asked for.
type walks struct {
	headings []dungeon.Direction // the first is under way
	rest     view.Timer          // runs after every step, so that no walk can hurry the next
}

func (m *Model) addWalk(heading dungeon.Direction) view.Request {
	if len(m.walks.headings) < maxWalks {
		m.walks.headings = append(m.walks.headings, heading)
	}
	if m.walks.rest.Running() {
		return nil
	}
	return m.walkOn()
}

// walkOn takes the next step, if there is one. A wall or an enemy also ends the walks that wait,
// since they were meant to start somewhere else.
func (m *Model) walkOn() view.Request {
	w := &m.walks
	if len(w.headings) == 0 {
		return nil
	}
	heading, before := w.headings[0], m.game.Steps()
	met, next, goesOn := m.game.Walk(heading)
	m.stepped(heading, met, before)
	switch {
	case m.game.Steps() == before:
		w.headings = nil
		return nil
	case goesOn:
		w.headings[0] = next
	default:
		w.headings = w.headings[1:]
	}
	return w.rest.Set(m.env.Now().Add(stepTime))
}
