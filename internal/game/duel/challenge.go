package duel

import (
	"errors"
	"fmt"
	"slices"

	"roshambo/roster"
)

// MaxChallenges is how many a player can have open at once.
const MaxChallenges = 20

// Why a challenge is refused.
var (
	ErrSelf    = errors.New("you cannot challenge yourself")
	ErrOpen    = errors.New("you already have a challenge open to them")
	ErrTooMany = fmt.Errorf("you already have %d challenges open", MaxChallenges)
)

// Challenge is an offer of a duel, live or by a sealed hand.
type Challenge struct{ From, To roster.ID }

// Check returns an error if the challenge cannot be added to the open ones. Only challenges that a
// player made count towards their limit, so nobody can use up another's.
func (c Challenge) Check(open []Challenge) error {
	made := 0
	for _, other := range open {
		if other.From == c.From {
			made++
		}
	}
	switch {
	case c.From == c.To:
		return ErrSelf
	case slices.Contains(open, c):
		return ErrOpen
	case made >= MaxChallenges:
		return ErrTooMany
	}
	return nil
}
