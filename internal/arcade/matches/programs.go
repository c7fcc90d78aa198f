package matches

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/seating"
	"roshambo/internal/game/habit"
	"roshambo/internal/game/ladder"
	"roshambo/roster"
	"roshambo/rps"
	"roshambo/rps/opponent"
)

// Programs names the built-in programs that can take a seat in a match: the
// opponents, and then the ladder's rivals.
func Programs() (names []string) {
	for _, name := range opponent.Names() {
		names = append(names, string(name))
	}
	for _, rival := range ladder.Rivals() {
		names = append(names, rival.Name)
	}
	return names
}

// ParseProgram returns the one of Programs that text names. Its error lists them.
func ParseProgram(text string) (string, error) {
	name, errOpponent := opponent.ParseName(text)
	if errOpponent == nil {
		return string(name), nil
	}
	rival, err := ladder.ParseRival(text)
	if err != nil && !MeansRival(text) {
		err = fmt.Errorf("%w; the rivals are %s", errOpponent, ladder.KnownRivals())
	}
	return rival.Name, err
}

// MeansRival reports whether a name starts with "rival:", and so can be nobody else's.
func MeansRival(text string) bool {
	return strings.HasPrefix(strings.ToLower(strings.TrimSpace(text)), "rival:")
}

// NewProgram returns one of Programs, with no warm-up.
func NewProgram(name string, dice *rand.Rand) (rps.Seat, error) {
	if rival, err := ladder.ParseRival(name); err == nil {
		return rival.Seat(dice), nil
	}
	return opponent.New(opponent.Name(name), dice)
}

// Program returns one of Programs. The oracle first warms up on the rounds of the player that it
// meets, unless meets is empty.
func Program(s *arcade.Session, name string, meets roster.ID) (rps.Seat, error) {
	seat, err := NewProgram(name, s.Dice())
	if err != nil || name != string(opponent.Oracle) || meets == "" {
		return seat, err
	}
	switch err := seating.WarmUp(s, seat, meets); {
	case errors.Is(err, arcade.ErrForbidden):
		return nil, err
	case err != nil:
		s.Notify(err.Error())
	}
	return seat, nil
}

// secret returns the habit that a program reveals after a match, if any.
func secret(name string, seat rps.Seat) string {
	if rival, ok := seat.(*habit.Seat); ok {
		return name + " confesses: " + rival.Confession()
	}
	return opponent.Secret(seat)
}
