package arcade

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"roshambo/rps"
	"roshambo/rps/opponent"
)

// Table is how a sitting stands between rounds.
type Table struct {
	Player   Player
	Rank     int
	Opponent opponent.Name
	LastBid  int64         // 0 before the first round
	Recent   []rps.Outcome // the latest outcomes, oldest first
	Net      int64         // points won or lost in this sitting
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
