package arcade

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"roshambo/internal/store"
	"roshambo/roster"
	"roshambo/rps"
	"roshambo/rps/opponent"
)

// recentRounds is how many outcomes a sitting remembers for showing.
const recentRounds = 40

// Sitting is one player's run of rounds against one opponent. Each round is a
// Commit and then a Play. It is for one goroutine at a time.
type Sitting struct {
	arcade    *Arcade
	person    *keyboard
	referee   *rps.Referee
	committed bool
	secret    string
	table     Table
}

// Table is how a sitting stands between rounds.
type Table struct {
	Player   roster.Player
	Rank     int
	Opponent opponent.Name
	LastBid  int64         // 0 before the first round
	Recent   []rps.Outcome // the latest outcomes, oldest first
	Net      int64         // points won or lost in this sitting
}

// Settled is a round that has been played and saved.
type Settled struct {
	rps.Result
	Before, After Table
}

// Sit seats a player across from an opponent.
func (a *Arcade) Sit(name string, against opponent.Name) (*Sitting, error) {
	s := &Sitting{arcade: a, person: newKeyboard(), table: Table{Player: roster.Player{Name: name}, Opponent: against}}
	if _, err := s.Refresh(); err != nil {
		return nil, err
	}
	computer, err := a.Opponent(against, s.table.Player.Name)
	if err != nil {
		return nil, err
	}
	s.referee, s.secret = rps.NewReferee(s.person, computer), opponent.Secret(computer)
	return s, nil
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
	players, _, err := s.arcade.Roster()
	if err != nil {
		return Table{}, err
	}
	table, err := s.table.in(players)
	if err != nil {
		return Table{}, err
	}
	s.table = table
	return table, table.Player.CheckBid(1)
}

// Commit fixes the computer's move for the next round.
func (s *Sitting) Commit() (rps.Commitment, error) {
	commitment, err := s.referee.Commit(s.arcade.config.Entropy)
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
	err := s.arcade.update(func(c *store.Change) (err error) {
		if round, err = s.settle(c.Roster, bid, move); err != nil {
			return err
		}
		return record(c, roundEvent{
			event: s.arcade.event(kindRound, round.After.Player.Name), Opponent: s.table.Opponent,
			Move: round.Own, OpponentMove: round.Other, Bid: bid, Points: round.After.Player.Points,
			Nonce: round.Proof.Nonce, Seeded: s.arcade.Seeded(),
		})
	})
	if err != nil {
		return Settled{}, err
	}
	s.table = round.After
	return round, nil
}

func (s *Sitting) settle(players *roster.Roster, bid int64, move rps.Move) (round Settled, err error) {
	if round.Before, err = s.table.in(players); err != nil {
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
	if _, err := players.Settle(round.Before.Player.Name, bid, round.Outcome()); err != nil {
		return round, err
	}
	round.After, err = round.Before.in(players)
	round.After.LastBid = bid
	round.After.Net += round.After.Player.Points - round.Before.Player.Points
	kept := round.Before.Recent[max(0, len(round.Before.Recent)-recentRounds+1):]
	round.After.Recent = append(slices.Clone(kept), round.Outcome())
	return round, err
}

// in returns the table with its player and rank as the roster has them.
func (t Table) in(players *roster.Roster) (_ Table, err error) {
	if t.Player, err = players.Find(t.Player.Name); err == nil {
		t.Rank, err = players.Rank(t.Player.Name)
	}
	return t, err
}

// MaxBid returns the most that the player can bid.
func (t Table) MaxBid() int64 { return min(t.Player.Points, t.Opponent.MaxBid()) }

// ParseBid reads a typed bid, or says what is wrong with it.
func (t Table) ParseBid(text string) (int64, error) {
	bid, err := strconv.ParseInt(strings.TrimSpace(text), 10, 64)
	switch {
	case errors.Is(err, strconv.ErrSyntax):
		return 0, fmt.Errorf("a bid is a whole number from 1 to %d", t.MaxBid())
	case bid < 1:
		return 0, errors.New("the smallest bid is 1")
	case bid > t.Player.Points:
		return 0, fmt.Errorf("you have only %d to bid", t.Player.Points)
	}
	if err := t.checkBid(bid); err != nil {
		return 0, err
	}
	return bid, nil
}

func (t Table) checkBid(bid int64) error {
	if limit := t.Opponent.MaxBid(); bid > limit {
		return fmt.Errorf("the %s takes bids of at most %d", t.Opponent, limit)
	}
	return t.Player.CheckBid(bid)
}
