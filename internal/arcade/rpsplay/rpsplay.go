// Package rpsplay holds Rock Paper Scissors for points, against one of the computer's opponents.
package rpsplay

import (
	"errors"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/seating"
	"roshambo/internal/game/purse"
	"roshambo/roster"
	"roshambo/rps"
	"roshambo/rps/opponent"
)

// Sitting is one player's series of rounds against one opponent. Call Commit and then Play for each
// round. It is not safe for concurrent use.
type Sitting struct {
	session  *arcade.Session
	person   *seating.Keyboard
	opponent *seating.Observer
	seat     *purse.Seat // the opponent, limited by its purse
	referee  *rps.Referee
	bid      int64 // of the committed round; 0 if there is none
	state    State
}

// Settled is a round that has been played and saved.
type Settled struct {
	rps.Result
	Guess         seating.Guess
	Wary          bool // the opponent threw at random to spare its purse
	Before, After State
}

// Start seats a player across from an opponent.
func Start(s *arcade.Session, id roster.ID, against opponent.Name) (*Sitting, error) {
	if err := s.Check(arcade.AsPlayer(id)); err != nil {
		return nil, err
	}
	sitting := &Sitting{session: s, person: seating.NewKeyboard(), state: State{Player: arcade.Player{ID: id}, Opponent: against}}
	if _, err := sitting.Refresh(); err != nil {
		return nil, err
	}
	dice := s.Dice()
	computer, err := opponent.New(against, dice)
	if err != nil {
		return nil, err
	}
	sitting.opponent = &seating.Observer{Seat: computer}
	sitting.seat = purse.NewSeat(sitting.opponent, sitting.state.Purse, dice)
	if against == opponent.Oracle {
		if err := seating.WarmUp(s, sitting.opponent, id); err != nil {
			s.Notify(err.Error())
		}
	}
	return sitting, nil
}

// State returns the state after the last action.
func (s *Sitting) State() State { return s.state }

// Secret returns the habit that the opponent reveals when the player leaves. It is empty if there
// is none, or no round was played.
func (s *Sitting) Secret() string {
	if s.state.Score.Rounds() == 0 {
		return ""
	}
	return opponent.Secret(s.opponent.Seat)
}

// Tells returns the player's habits in the rounds that the opponent has seen, the clearest first.
func (s *Sitting) Tells() []rps.Tell { return s.opponent.Tells() }

// Refresh reads the player and the purse again, which another window may have
// changed. It fails if the player has gone or has no points.
func (s *Sitting) Refresh() (State, error) {
	state, err := s.session.Read()
	if err == nil {
		err = s.read(state)
	}
	if err != nil {
		return State{}, err
	}
	return s.state, s.state.Player.CheckBid(1)
}

func (s *Sitting) read(state arcade.State) (err error) {
	current := s.state
	if current.Player, current.Rank, err = state.Ranked(current.Player.ID); err != nil {
		return err
	}
	current.Purse, err = s.readPurse(state)
	if err == nil {
		s.state = current
	}
	return err
}

// Commit fixes the computer's move for the next round, at a bid. Calling it again before Play
// returns the same commitment, unless the bid or the purse has changed.
func (s *Sitting) Commit(bid int64) (rps.Commitment, error) {
	if err := s.state.checkBid(bid); err != nil {
		return rps.Commitment{}, err
	}
	if outdated := s.seat.Bid(s.state.stake(bid), s.state.Purse); outdated || bid != s.bid {
		s.referee, s.bid = rps.NewReferee(s.person, s.seat), 0
	}
	commitment, err := s.referee.Commit(s.session.Entropy())
	if err == nil {
		s.bid = bid
	}
	return commitment, err
}

// Play plays the committed round and saves it. After an error the round does not count, and its
// moves must not be shown. After ErrPurseChanged, call Commit again.
func (s *Sitting) Play(move rps.Move) (Settled, error) {
	if s.bid == 0 {
		return Settled{}, errors.New("the computer's move has not been fixed")
	}
	var round Settled
	err := s.session.Write(arcade.AsPlayer(s.state.Player.ID), func(tx *arcade.Tx) (err error) {
		if round, err = s.settle(tx, move); err != nil {
			return err
		}
		return tx.Log(round.After.Player, seating.RoundEvent{
			Opponent: s.state.Opponent,
			Move:     round.Own, OpponentMove: round.Other, Bid: round.After.LastBid, Points: round.After.Player.Points,
			Nonce: round.Proof.Nonce, Seeded: s.session.Seeded(),
		})
	})
	if err != nil {
		return Settled{}, err
	}
	round.Wary = s.seat.Last().Random
	if !round.Wary {
		round.Guess = s.opponent.Guess()
	}
	round.After.count(round)
	s.state = round.After
	return round, nil
}

func (s *Sitting) settle(tx *arcade.Tx, move rps.Move) (round Settled, err error) {
	if err := s.read(tx.State); err != nil {
		return round, err
	}
	bid, current := s.bid, s.state
	if err := current.checkBid(bid); err != nil {
		return round, err
	}
	if outdated := s.seat.Bid(current.stake(bid), current.Purse); outdated {
		return round, ErrPurseChanged
	}
	s.person.Choose(move)
	if round.Result, err = s.referee.Play(); err != nil {
		return round, err
	}
	s.bid = 0
	if err := tx.Settle(current.Player.ID, bid, round.Outcome()); err != nil {
		return round, err
	}
	round.Before, round.After = current, current
	round.After.LastBid, round.After.Purse = bid, current.Purse.Add(s.seat.Last().Change)
	if round.After.Player, round.After.Rank, err = tx.Ranked(current.Player.ID); err != nil {
		return round, err
	}
	return round, s.writePurse(tx, round.After.Purse)
}
