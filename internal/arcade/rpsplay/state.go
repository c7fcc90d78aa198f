package rpsplay

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"roshambo/internal/arcade"
	"roshambo/internal/game/purse"
	"roshambo/rps"
	"roshambo/rps/opponent"
)

// recentRounds is how many a sitting remembers for showing.
const recentRounds = 40

// State is a snapshot of a sitting between rounds.
type State struct {
	Player   arcade.Player
	Rank     int
	Opponent opponent.Name
	LastBid  int64       // 0 before the first round
	Recent   []rps.Round // the latest, oldest first
	Score    rps.Score
	Net      int64 // points won or lost in this sitting

	Guesses, RightGuesses int // the oracle's, of the player's move

	Purse purse.Purse // the opponent's, for this player
}

// count adds a round to the sitting's totals.
func (s *State) count(round Settled) {
	s.Recent = append(slices.Clone(s.Recent[max(0, len(s.Recent)-recentRounds+1):]), round.Round)
	s.Score.Add(round.Outcome())
	s.Net += round.After.Player.Points - round.Before.Player.Points
	if round.Guess.Made {
		s.Guesses++
		if round.Guess.Move == round.Own {
			s.RightGuesses++
		}
	}
}

// MaxBid returns the most that the player can bid.
func (s State) MaxBid() int64 { return min(s.Player.Points, s.Opponent.MaxBid()) }

// ParseBid reads a typed bid, or says what is wrong with it.
func (s State) ParseBid(text string) (int64, error) {
	bid, err := strconv.ParseInt(strings.TrimSpace(text), 10, 64)
	switch {
	case errors.Is(err, strconv.ErrSyntax):
		return 0, fmt.Errorf("a bid is a whole number from 1 to %d", s.MaxBid())
	case bid < 1:
		return 0, errors.New("the smallest bid is 1")
	case bid > s.Player.Points:
		return 0, fmt.Errorf("you have only %d to bid", s.Player.Points)
	}
	if err := s.checkBid(bid); err != nil {
		return 0, err
	}
	return bid, nil
}

func (s State) checkBid(bid int64) error {
	if limit := s.Opponent.MaxBid(); bid > limit {
		return fmt.Errorf("the %s takes bids of at most %d", s.Opponent, limit)
	}
	return s.Player.CheckBid(bid)
}
