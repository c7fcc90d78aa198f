package arcade

import (
	"roshambo/rps"
	"roshambo/rps/opponent"
)

// Contender is who takes a seat in a match.
type Contender struct {
	Name    string
	Program bool // Name is an opponent's
}

// Match is a game for no points between people at one keyboard or opponents.
// It is for one goroutine at a time.
type Match struct {
	arcade  *Arcade
	seats   [2]rps.Seat
	referee *rps.Referee
	state   MatchState
}

// MatchState is how a match stands between rounds.
type MatchState struct {
	Contenders [2]Contender
	BestOf     int
	Score      rps.Score      // of the first seat
	Last       rps.Result     // the round just played
	Seal       rps.Commitment // to the program's next move, where a person meets one
	Secret     string         // what a rookie owns up to afterwards
}

// Over reports whether the match is decided. Ties are played again, unless
// the match is a single round.
func (s MatchState) Over() bool {
	return 2*max(s.Score.Wins, s.Score.Losses) > s.BestOf || s.BestOf == 1 && s.Score.Ties > 0
}

// Sealed reports whether a person meets a program, whose moves are then sealed.
func (s MatchState) Sealed() bool { return s.Contenders[0].Program != s.Contenders[1].Program }

// NewMatch seats two contenders for the best of an odd number of rounds.
func (a *Arcade) NewMatch(contenders [2]Contender, bestOf int) (_ *Match, err error) {
	m := &Match{arcade: a, state: MatchState{Contenders: contenders, BestOf: bestOf}}
	for i, c := range contenders {
		if !c.Program {
			m.seats[i] = newKeyboard()
			continue
		}
		if m.seats[i], err = a.Opponent(opponent.Name(c.Name), contenders[1-i].Person()); err != nil {
			return nil, err
		}
		if m.state.Sealed() {
			m.state.Secret = opponent.Secret(m.seats[i])
		}
	}
	m.referee = rps.NewReferee(m.seats[0], m.seats[1])
	return m, m.seal()
}

// Person returns the contender's name, or nothing for a program.
func (c Contender) Person() string {
	if c.Program {
		return ""
	}
	return c.Name
}

// State returns the match as it stands.
func (m *Match) State() MatchState { return m.state }

// Play plays a round with the people's moves; a program's is ignored.
func (m *Match) Play(moves [2]rps.Move) (_ MatchState, err error) {
	for i, seat := range m.seats {
		if person, ok := seat.(*keyboard); ok {
			person.choose(moves[i])
		}
	}
	if m.state.Last, err = m.referee.Play(); err != nil {
		return m.state, err
	}
	m.state.Score = m.referee.Score()
	err = m.seal()
	return m.state, err
}

func (m *Match) seal() (err error) {
	if m.state.Sealed() {
		m.state.Seal, err = m.referee.Commit(m.arcade.config.Entropy)
	}
	return err
}
