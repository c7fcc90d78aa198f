package ladder

import (
	"fmt"
	"math/rand/v2"

	"roshambo/rps"
)

// mood steps from its last move in a way that depends on how that move fared.
type mood struct {
	won, lost, tied step
	last            rps.Round
	begun           bool
}

// drawMood leaves out the moods that lose to one move thrown over and over:
// those that keep a beaten move, or come straight back to it from a tie.
func drawMood(dice *rand.Rand) habit {
	for {
		m := &mood{won: anyStep(dice), lost: turn(dice), tied: anyStep(dice)}
		if m.won != m.lost && (m.lost != up || m.tied != down) {
			return m
		}
	}
}

func (m *mood) urge() (rps.Move, bool) {
	next := m.tied
	switch m.last.Outcome() {
	case rps.Win:
		next = m.won
	case rps.Loss:
		next = m.lost
	case rps.Tie:
	}
	return next.from(m.last.Own), m.begun
}

func (m *mood) learn(round rps.Round) { m.last, m.begun = round, true }

func (m *mood) confession() string {
	// The order of the moves is spelt out once for each way.
	said := map[step]bool{}
	say := func(s step) string {
		if said[s] {
			return [...]string{"kept it too", "stepped on", "stepped back"}[s]
		}
		said[s] = true
		return s.walking()
	}
	return fmt.Sprintf("When I lost I %s. When I won I %s. After a tie I %s.", say(m.lost), say(m.won), say(m.tied))
}

// switcher steps from its last move in one of two ways, and takes up the other
// whenever it has lost a few rounds. It waits a round to do so, or it would stay
// on the very move that was beaten.
type switcher struct {
	ways     [2]step
	patience int
	losses   int
	way      int
	last     rps.Move
	begun    bool
}

func drawSwitch(dice *rand.Rand) habit {
	first := anyStep(dice)
	return &switcher{ways: [2]step{first, (first + turn(dice)) % 3}, patience: 4 + dice.IntN(2)}
}

func (s *switcher) urge() (rps.Move, bool) { return s.ways[s.way].from(s.last), s.begun }

func (s *switcher) learn(round rps.Round) {
	s.last, s.begun, s.way = round.Own, true, s.losses/s.patience%2
	if round.Outcome() == rps.Loss {
		s.losses++
	}
}

func (s *switcher) confession() string {
	return fmt.Sprintf("First I %s, then I %s. I swapped a round after every %d wins of yours.",
		s.ways[0].walking(), s.ways[1].walking(), s.patience)
}
