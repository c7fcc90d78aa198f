// Package purse limits what a player can win from a predictable opponent. The opponent plays its
// chosen move only as often as its purse can afford, and otherwise throws at random. So no strategy
// can expect to win more than the purse.
package purse

const (
	// allowance is what a purse is filled up to once a day.
	allowance = 100
	maxAmount = 1000
	// cover is how many times over a purse must hold what a round risks.
	cover = 4
)

// Day is a date written as 2006-01-02.
type Day string

// Purse is what an opponent can afford to lose to one player. The zero value
// is a purse that awaits its first refill.
type Purse struct {
	Amount   float64 `json:"amount"`
	Refilled Day     `json:"refilled"`
}

// Refill returns the purse after today's refill. Any other date brings one, also an earlier: the
// last may have come from a clock that was ahead.
func (p Purse) Refill(today Day) Purse {
	if today != p.Refilled {
		p.Amount, p.Refilled = max(p.Amount, allowance), today
	}
	return p.Add(0)
}

// Add returns the purse after a gain or a loss, clamped from 0 to 1,000. A loss can exceed the
// purse if another window has drained it.
func (p Purse) Add(change float64) Purse {
	p.Amount = min(max(p.Amount+change, 0), maxAmount)
	return p
}

// Chance returns the probability that the opponent throws its chosen move at this bid. Otherwise it
// is "wary", and throws at random.
func (p Purse) Chance(bid int64) float64 { return p.stake(bid).chance() }

// stake is a bid, and the part of it that the purse can afford to risk.
type stake struct {
	bid  int64
	risk float64
}

func (p Purse) stake(bid int64) stake {
	bid = max(bid, 0)
	return stake{bid, min(float64(bid), p.Add(0).Amount/cover)}
}

func (s stake) chance() float64 {
	if s.risk == float64(s.bid) {
		return 1
	}
	return s.risk / float64(s.bid)
}
