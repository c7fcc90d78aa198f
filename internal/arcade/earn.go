package arcade

import (
	"cmp"

	"roshambo/internal/refill"
	"roshambo/roster"
)

// Reward is what a score earned a player.
type Reward struct {
	Earned  int64        `json:"earned"`
	Points  int64        `json:"points"` // afterwards
	Limit   refill.Limit `json:"-"`
	NewBest bool         `json:"-"` // for the game to set
}

var allowanceRecord = Record[refill.Allowance]{Name: "refill", Version: 1, Valid: (*refill.Allowance).Valid}

// Earn turns a score into points for a player who is below the starting points. A seeded game earns
// nothing, since it can be replayed.
func (tx *Tx) Earn(id roster.ID, score int) (Reward, error) {
	player, err := tx.Player(id)
	if err := cmp.Or(tx.allow(id), err); err != nil {
		return Reward{}, err
	}
	reward := Reward{Points: player.Points}
	if score <= 0 || tx.session.Seeded() {
		return reward, nil
	}
	var pay int64
	_, err = allowanceRecord.Edit(tx, id, func(a *refill.Allowance) error {
		pay, reward.Limit = a.Pay(refill.NewDay(tx.session.Now().Date()), player.Points, int64(score))
		return nil
	})
	if err != nil {
		return Reward{}, err
	}
	reward.Earned, err = tx.change.Roster.Earn(player.Name, pay)
	reward.Points += reward.Earned
	return reward, err
}
