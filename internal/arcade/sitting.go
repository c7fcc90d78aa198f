package arcade

import (
	"errors"

	"roshambo/internal/game/purse"
	"roshambo/internal/store"
	"roshambo/rps"
	"roshambo/rps/opponent"
)

// Sitting is one player's run of rounds against one opponent. Each round is a
// Commit and then a Play. It is for one goroutine at a time.
type Sitting struct {
	session  *Session
	person   *keyboard
	opponent *observer
	seat     *purse.Seat // the opponent, held to its purse
	referee  *rps.Referee
	bid      int64 // of the sealed round; 0 if there is none
	table    Table
}

// Settled is a round that has been played and saved.
type Settled struct {
	rps.Result
	Guess         Guess
	Wary          bool // the opponent threw at random to spare its purse
	Before, After Table
}

// Sit seats a player across from an opponent.
func (s *Session) Sit(id ID, against opponent.Name) (*Sitting, error) {
	if err := s.allow(id); err != nil {
		return nil, err
	}
	sitting := &Sitting{session: s, person: newKeyboard(), table: Table{Player: Player{ID: id}, Opponent: against}}
	if _, err := sitting.Refresh(); err != nil {
		return nil, err
	}
	dice := s.arcade.dice()
	computer, err := opponent.New(against, dice)
	if err != nil {
		return nil, err
	}
	sitting.opponent = &observer{Seat: computer}
	sitting.seat = purse.NewSeat(sitting.opponent, sitting.table.purse, dice)
	if against == opponent.Oracle {
		if err := s.warmUp(sitting.opponent, id); err != nil {
			s.notify(err.Error())
		}
	}
	return sitting, nil
}

// Table returns the sitting as it stood after the last action.
func (s *Sitting) Table() Table { return s.table }

// Secret returns what the opponent owns up to when the player leaves, if it
// has a secret and they have played.
func (s *Sitting) Secret() string {
	if s.table.Score.Rounds() == 0 {
		return ""
	}
	return opponent.Secret(s.opponent.Seat)
}

// Tells returns the player's habits in the rounds that the opponent has seen, the clearest first.
func (s *Sitting) Tells() []rps.Tell { return s.opponent.now.habits.Tells() }

// Refresh reads the player and the purse again, which another window may have
// changed. It fails if the player has gone or has no points.
func (s *Sitting) Refresh() (Table, error) {
	state, err := s.session.load()
	if err == nil {
		err = s.read(state)
	}
	if err != nil {
		return Table{}, err
	}
	return s.table, s.table.Player.CheckBid(1)
}

func (s *Sitting) read(state *store.State) (err error) {
	table := s.table
	if table.Player, table.Rank, err = findRanked(state, table.Player.ID); err != nil {
		return err
	}
	if table.purse, err = s.readPurse(state); err == nil {
		s.table = table
	}
	return err
}

// Commit fixes the computer's move for the next round, at a bid. Until that round is
// played, the same bid and purse get the same seal, and others a new one.
func (s *Sitting) Commit(bid int64) (rps.Commitment, error) {
	if err := s.table.checkBid(bid); err != nil {
		return rps.Commitment{}, err
	}
	if outdated := s.seat.Bid(s.table.drawn(bid), s.table.purse); outdated || bid != s.bid {
		s.referee, s.bid = rps.NewReferee(s.person, s.seat), 0
	}
	commitment, err := s.referee.Commit(s.session.arcade.config.Entropy)
	if err == nil {
		s.bid = bid
	}
	return commitment, err
}

// Play plays the committed round and saves it. After an error the round does not
// count, and nothing of it may be shown. After ErrPurseChanged, Commit again.
func (s *Sitting) Play(move rps.Move) (Settled, error) {
	if s.bid == 0 {
		return Settled{}, errors.New("the computer's move has not been fixed")
	}
	var round Settled
	err := s.session.update(func(c *store.Change) (err error) {
		if round, err = s.settle(c, move); err != nil {
			return err
		}
		return logEvent(c, roundEvent{
			event: s.session.arcade.event(kindRound, round.After.Player), Opponent: s.table.Opponent,
			Move: round.Own, OpponentMove: round.Other, Bid: round.After.LastBid, Points: round.After.Player.Points,
			Nonce: round.Proof.Nonce, Seeded: s.session.Seeded(),
		})
	})
	if err != nil {
		return Settled{}, err
	}
	if round.Wary = s.seat.Last().Random; !round.Wary {
		round.Guess = s.opponent.guess()
	}
	round.After.count(round)
	s.table = round.After
	return round, nil
}

func (s *Sitting) settle(c *store.Change, move rps.Move) (round Settled, err error) {
	if err := s.read(c.State); err != nil {
		return round, err
	}
	bid, table := s.bid, s.table
	if err := table.checkBid(bid); err != nil {
		return round, err
	}
	if outdated := s.seat.Bid(table.drawn(bid), table.purse); outdated {
		return round, ErrPurseChanged
	}
	s.person.choose(move)
	if round.Result, err = s.referee.Play(); err != nil {
		return round, err
	}
	s.bid = 0
	if _, err := c.Roster.Settle(table.Player.Name, bid, round.Outcome()); err != nil {
		return round, err
	}
	round.Before, round.After = table, table
	round.After.LastBid, round.After.purse = bid, table.purse.Add(s.seat.Last().Change)
	if round.After.Player, round.After.Rank, err = findRanked(c.State, table.Player.ID); err != nil {
		return round, err
	}
	return round, s.writePurse(c, round.After.purse)
}
