// Package matches holds Rock Paper Scissors for no points, between any two people or programs.
package matches

import (
	"errors"
	"fmt"
	"io"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/seating"
	"roshambo/internal/game/tournament"
	"roshambo/roster"
	"roshambo/rps"
)

// Contender is who takes a seat in a match: a player, a guest or a program.
type Contender struct {
	Name    string
	Program bool
	Seat    rps.Seat // nil for a built-in program, or a person whose moves are passed to Play
}

// Length is how long a match lasts. Only one of the two is set.
type Length struct {
	Rounds int // ties included
	BestOf int // an odd number; ties are played again
}

// Match is a game for no points. It is not safe for concurrent use.
type Match struct {
	entropy io.Reader
	seats   [2]rps.Seat
	referee *rps.Referee
	state   State
}

// State is a snapshot of a match between rounds.
type State struct {
	Contenders [2]Contender
	Length
	Score  rps.Score      // of the first seat
	Last   rps.Result     // the round just played
	Seal   rps.Commitment // commits to the program's next move, if the match is Sealed
	Secret string         // the program's habit, to show a person after the match
}

// Over reports whether the match is decided.
func (s State) Over() bool {
	if s.BestOf > 0 {
		return 2*max(s.Score.Wins, s.Score.Losses) > s.BestOf
	}
	return s.Score.Rounds() >= s.Rounds
}

// Sealed reports whether a person at the screen plays a built-in program, which then commits to
// each move in advance.
func (s State) Sealed() bool {
	first, second := s.Contenders[0], s.Contenders[1]
	return first.Program != second.Program && first.Seat == nil && second.Seat == nil
}

// Start starts a match between two contenders.
func Start(s *arcade.Session, contenders [2]Contender, length Length) (_ *Match, err error) {
	var players [2]roster.ID
	for i, c := range contenders {
		if players[i], err = identify(s, c); err != nil {
			return nil, err
		}
	}
	m := &Match{entropy: s.Entropy(), state: State{Contenders: contenders, Length: length}}
	for i, c := range contenders {
		switch {
		case c.Seat != nil:
			m.seats[i] = c.Seat
		case !c.Program:
			m.seats[i] = seating.NewKeyboard()
		default:
			if m.seats[i], err = Program(s, c.Name, players[1-i]); err != nil {
				return nil, err
			}
		}
	}
	m.referee = rps.NewReferee(m.seats[0], m.seats[1])
	return m, m.seal()
}

// identify returns a contender's ID, which is empty for a guest or a program.
func identify(s *arcade.Session, c Contender) (roster.ID, error) {
	if c.Program {
		return "", nil
	}
	player, err := s.Find(c.Name)
	if err == nil {
		return player.ID, s.Check(arcade.AsPlayer(player.ID))
	}
	if !errors.Is(err, roster.ErrNotFound) { // a match needs no roster
		s.Notify(err.Error())
	}
	return "", s.CheckNotCode(c.Name)
}

// State returns the match as it stands.
func (m *Match) State() State { return m.state }

// Play plays a round. It uses moves only for the people who have no Seat.
func (m *Match) Play(moves [2]rps.Move) (_ State, err error) {
	for i, seat := range m.seats {
		if person, ok := seat.(*seating.Keyboard); ok {
			person.Choose(moves[i])
		}
	}
	m.state.Last, err = m.referee.Play()
	if fault, ok := errors.AsType[*rps.SeatError](err); ok {
		return m.state, fmt.Errorf("%s forfeits in round %d: %w", m.state.Contenders[fault.Seat].Name, m.state.Score.Rounds()+1, fault.Err)
	}
	m.state.Score = m.referee.Score()
	for i, c := range m.state.Contenders {
		if c.Program && !m.state.Contenders[1-i].Program {
			m.state.Secret = secret(c.Name, m.seats[i])
		}
	}
	err = m.seal()
	return m.state, err
}

func (m *Match) seal() (err error) {
	if m.state.Sealed() {
		m.state.Seal, err = m.referee.Commit(m.entropy)
	}
	return err
}

// SeedTournament seeds a tournament from the arcade's dice, so that Config.Seed makes it
// repeatable.
func SeedTournament(s *arcade.Session, t tournament.Tournament) tournament.Tournament {
	t.Seed = s.Dice().Uint64()
	return t
}
