package arcade

import (
	"errors"
	"slices"

	"roshambo/internal/store"
	"roshambo/rps"
	"roshambo/rps/opponent"
)

// recentRounds is how many outcomes a sitting remembers for showing.
const recentRounds = 40

// Sitting is one player's run of rounds against one opponent. Each round is a
// Commit and then a Play. It is for one goroutine at a time.
type Sitting struct {
	session   *Session
	person    *keyboard
	referee   *rps.Referee
	committed bool
	secret    string
	table     Table
}

// Settled is a round that has been played and saved.
type Settled struct {
	rps.Result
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
	computer, err := s.Opponent(against, id)
	if err != nil {
		return nil, err
	}
	sitting.referee, sitting.secret = rps.NewReferee(sitting.person, computer), opponent.Secret(computer)
	return sitting, nil
}

// Table returns the sitting as it stood after the last action.
func (s *Sitting) Table() Table { return s.table }

// Secret returns what the opponent owns up to when the player leaves, if it
// has a secret and they have played.
func (s *Sitting) Secret() string {
	if len(s.table.Recent) == 0 {
		return ""
	}
	return s.secret
}

// Refresh reads the player again, whom another window may have changed. It
// fails if they have gone or have no points.
func (s *Sitting) Refresh() (Table, error) {
	state, err := s.session.load()
	if err != nil {
		return Table{}, err
	}
	player, rank, err := findRanked(state, s.table.Player.ID)
	if err != nil {
		return Table{}, err
	}
	s.table.Player, s.table.Rank = player, rank
	return s.table, player.CheckBid(1)
}

// Commit fixes the computer's move for the next round.
func (s *Sitting) Commit() (rps.Commitment, error) {
	commitment, err := s.referee.Commit(s.session.arcade.config.Entropy)
	s.committed = err == nil
	return commitment, err
}

// Play plays the committed round for a bid and saves it. After an error the
// round does not count, and nothing of it may be shown.
func (s *Sitting) Play(bid int64, move rps.Move) (Settled, error) {
	if !s.committed {
		return Settled{}, errors.New("the computer's move has not been fixed")
	}
	var round Settled
	err := s.session.update(func(c *store.Change) (err error) {
		if round, err = s.settle(c, bid, move); err != nil {
			return err
		}
		return logEvent(c, roundEvent{
			event: s.session.arcade.event(kindRound, round.After.Player), Opponent: s.table.Opponent,
			Move: round.Own, OpponentMove: round.Other, Bid: bid, Points: round.After.Player.Points,
			Nonce: round.Proof.Nonce, Seeded: s.session.Seeded(),
		})
	})
	if err != nil {
		return Settled{}, err
	}
	s.table = round.After
	return round, nil
}

func (s *Sitting) settle(c *store.Change, bid int64, move rps.Move) (round Settled, err error) {
	id := s.table.Player.ID
	round.Before = s.table
	if round.Before.Player, round.Before.Rank, err = findRanked(c.State, id); err != nil {
		return round, err
	}
	if err := round.Before.checkBid(bid); err != nil {
		return round, err
	}
	s.person.choose(move)
	if round.Result, err = s.referee.Play(); err != nil {
		return round, err
	}
	s.committed = false
	if _, err := c.Roster.Settle(round.Before.Player.Name, bid, round.Outcome()); err != nil {
		return round, err
	}
	round.After = round.Before
	round.After.Player, round.After.Rank, err = findRanked(c.State, id)
	round.After.LastBid = bid
	round.After.Net += round.After.Player.Points - round.Before.Player.Points
	kept := round.Before.Recent[max(0, len(round.Before.Recent)-recentRounds+1):]
	round.After.Recent = append(slices.Clone(kept), round.Outcome())
	return round, err
}
