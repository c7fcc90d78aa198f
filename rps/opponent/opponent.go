// Package opponent holds the computer's players.
package opponent

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"roshambo/internal/printable"
	"roshambo/rps"
)

// Name identifies an opponent.
type Name string

// The opponents.
const (
	// Random plays each move a third of the time.
	Random Name = "random"
)

// Names lists the opponents, the default first.
func Names() []Name { return []Name{Random} }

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
// the same rounds give the same moves.
func New(name Name, dice *rand.Rand) (rps.Seat, error) {
	if _, err := ParseName(string(name)); err != nil {
		return nil, err
	}
	return random{dice}, nil
}
