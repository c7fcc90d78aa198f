package purse

import (
	"math"
	"math/rand/v2"
	"testing"

	"roshambo/rps"
	"roshambo/rps/opponent"
)

// table is one simulated player's day against an opponent, with or without a purse.
type table struct {
	against opponent.Name
	guarded bool
	dice    *rand.Rand
	seat    *Seat
	purse   Purse
	history []rps.Round // as the opponent saw it
	takings int64
}

// sit meets a new opponent, which knows the rounds so far.
func (t *table) sit() {
	t.seat = NewSeat(t.hire(t.against), t.purse, t.dice)
	for _, round := range t.history {
		t.seat.Learn(round)
	}
}

func (t *table) hire(name opponent.Name) rps.Seat {
	seat, _ := opponent.New(name, seeded(t.dice.Uint64()))
	return seat
}

// play returns the round as the player sees it.
func (t *table) play(bid int64, move rps.Move) rps.Round {
	bid = min(bid, t.against.MaxBid())
	if t.guarded {
		t.seat.Bid(bid, t.purse)
	} else {
		t.seat.Bid(0, t.purse) // which makes nobody wary
	}
	result, _ := rps.NewReferee(&steady{move: move}, t.seat).Play()
	t.purse = t.purse.Add(t.seat.Last().Change)
	t.history = append(t.history, result.Swap())
	t.takings += bid * int64(result.Outcome())
	return result.Round
}

// takings returns a player's mean takings over some days, and its standard error.
func takings(player func(*table), against opponent.Name, guarded bool, days int) (mean, standardError float64) {
	var sum, squares float64
	for day := range days {
		t := &table{against: against, guarded: guarded, dice: seeded(uint64(day)), purse: Purse{Amount: allowance}}
		t.sit()
		player(t)
		sum, squares = sum+float64(t.takings), squares+math.Pow(float64(t.takings), 2)
	}
	n := float64(days)
	return sum / n, math.Sqrt((squares - sum*sum/n) / (n - 1) / n)
}

// teacher shows rocks for 1, and then bids high against the paper that they invite.
func teacher(t *table) {
	for range 20 {
		for range 10 {
			t.play(1, rps.Rock)
		}
		t.play(50, rps.Scissors)
	}
}

// feinter is a teacher who shows from 5 to 15 rocks, so that its scissors cannot be foreseen.
func feinter(t *table) {
	for range 20 {
		for range 5 + t.dice.IntN(11) {
			t.play(1, rps.Rock)
		}
		t.play(50, rps.Scissors)
	}
}

// opener goes all in on the moves that beat an oracle which has just met it.
func opener(t *table) {
	for _, letter := range "rsspssrs" {
		if move, _ := rps.ParseMove(string(letter)); 100+t.takings > 0 {
			t.play(100+t.takings, move)
		}
	}
}

// expecter is the oracle's seat.
type expecter interface {
	Expected() (move rps.Move, chance float64, ok bool)
}

// copier runs an oracle of its own, and bids high only when that is sure.
// Against the rookie it has the copy read for it. Against the oracle it beats
// the copy's move when it bids high, and otherwise loses to it, as bait.
func copier(t *table) {
	twin := t.hire(opponent.Oracle)
	for range 200 {
		move, _ := twin.Move()
		_, chance, _ := twin.(expecter).Expected()
		bid, reply := int64(1), move.Counter().Counter()
		if chance > 0.45 {
			bid, reply = 50, move.Counter()
		}
		if t.against == opponent.Rookie {
			twin.Learn(t.play(bid, move))
		} else {
			twin.Learn(t.play(bid, reply).Swap())
		}
	}
}

// returner sits down anew for each round, so that the oracle never finds
// itself behind, and beats what a copy would play.
func returner(t *table) {
	for range 20 {
		t.sit()
		twin := t.hire(opponent.Oracle)
		for _, round := range t.history {
			twin.Learn(round)
		}
		move, _ := twin.Move()
		t.play(50, move.Counter())
	}
}

func TestNoHustlerTakesMoreThanThePurse(t *testing.T) {
	for _, c := range []struct {
		name    string
		hustler func(*table)
		against opponent.Name
		days    int
		milks   bool // without a purse, it breaks the bound
	}{
		{"teacher", teacher, opponent.Oracle, 10, false},
		{"feinter", feinter, opponent.Oracle, 60, true},
		{"opener", opener, opponent.Oracle, 800, true},
		{"copier", copier, opponent.Oracle, 30, true},
		{"returner", returner, opponent.Oracle, 30, true},
		{"teacher", teacher, opponent.Rookie, 200, false},
		{"opener", opener, opponent.Rookie, 200, false},
		{"copier", copier, opponent.Rookie, 40, true},
		{"returner", returner, opponent.Rookie, 10, false},
	} {
		t.Run(c.name+" against "+string(c.against), func(t *testing.T) {
			t.Parallel()
			mean, standardError := takings(c.hustler, c.against, true, c.days)
			bound := allowance + 3*standardError
			if t.Logf("with a purse %.0f ± %.0f", mean, standardError); mean > bound {
				t.Error("that is more than the purse")
			}
			if c.milks {
				mean, standardError = takings(c.hustler, c.against, false, 10)
				if t.Logf("without one %.0f ± %.0f", mean, standardError); mean <= bound {
					t.Error("this hustle would pass without a purse")
				}
			}
		})
	}
}

func TestATeacherLosesToTheOracleEvenWithoutAPurse(t *testing.T) {
	mean, standardError := takings(teacher, opponent.Oracle, false, 10)
	if t.Logf("%.0f ± %.0f", mean, standardError); mean+3*standardError >= 0 {
		t.Fail()
	}
}

func TestAHabitCostsNearlyAsMuchAsWithoutAPurse(t *testing.T) {
	for name, habit := range map[string]func(last rps.Round) rps.Move{
		"favours rock": func(rps.Round) rps.Move { return rps.Rock },
		"goes round":   func(last rps.Round) rps.Move { return last.Own.Counter() },
		"copies":       func(last rps.Round) rps.Move { return last.Other },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			player := func(t *table) {
				dice, last := seeded(t.dice.Uint64()), rps.Round{}
				for range 200 {
					move := habit(last)
					if dice.Float64() >= 0.6 {
						move = (move + 1 + rps.Move(dice.IntN(2))) % 3
					}
					last = t.play(10, move)
				}
			}
			with, _ := takings(player, opponent.Oracle, true, 20)
			without, _ := takings(player, opponent.Oracle, false, 20)
			if t.Logf("with a purse %.0f, without one %.0f", with, without); without >= 0 || with > 0.9*without {
				t.Fail()
			}
		})
	}
}
