// Package opponent holds the computer's players.
package opponent

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"

	"roshambo/internal/text/printable"
	"roshambo/rps"
	"roshambo/rps/opponent/internal/oracle"
)

// Name identifies an opponent.
type Name string

// The opponents.
const (
	// Random plays each move a third of the time.
	Random Name = "random"
	// Rookie has one hidden habit, which a watchful person can exploit.
	Rookie Name = "rookie"
	// Oracle learns the other side's habits and plays against them.
	Oracle Name = "oracle"
)

// Names lists the opponents, the default first.
func Names() []Name { return []Name{Random, Rookie, Oracle} }

// ParseName reads an opponent's name in any letter case. Its error lists the
// known names.
func ParseName(text string) (Name, error) {
	var known []string
	for _, name := range Names() {
		if strings.EqualFold(strings.TrimSpace(text), string(name)) {
			return name, nil
		}
		known = append(known, string(name))
	}
	return "", fmt.Errorf("unknown opponent %s; the opponents are %s", printable.Quote(text), strings.Join(known, ", "))
}

// New returns the named opponent, ready for one sitting. The same dice and
// the same rounds give the same moves. To warm it up, have it Learn earlier
// rounds before its first Move.
func New(name Name, dice *rand.Rand) (rps.Seat, error) {
	switch name, err := ParseName(string(name)); {
	case err != nil:
		return nil, err
	case name == Rookie:
		return newRookie(dice), nil
	case name == Oracle:
		return oracle.New(oracle.People(), dice), nil
	default:
		return random{dice}, nil
	}
}

// MaxBid returns the highest bid that the opponent takes.
func (n Name) MaxBid() int64 {
	if n == Rookie {
		return rookieMaxBid
	}
	return math.MaxInt64
}

// Secret returns the habit that an opponent reveals after a sitting, as a sentence. It is empty for
// any seat but the rookie.
func Secret(seat rps.Seat) string {
	if r, ok := seat.(*rookie); ok {
		return "The rookie's habit: " + r.habit.words + "."
	}
	return ""
}

type random struct{ dice *rand.Rand }

func (r random) Move() (rps.Move, error) { return anyMove(r.dice), nil }

func (random) Learn(rps.Round) {}

func anyMove(dice *rand.Rand) rps.Move { return rps.Move(dice.IntN(3)) }
