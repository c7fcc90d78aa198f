package arcade

import (
	"context"
	"slices"

	"roshambo/rps"
	"roshambo/rps/opponent"
)

// warmUpRounds is how much of a player's past the oracle is shown.
const warmUpRounds = 500

// Opponent returns a computer player. The oracle warms up on the rounds of the
// player that it meets; for a guest or a program there is no ID.
func (s *Session) Opponent(name opponent.Name, meets ID) (rps.Seat, error) {
	seat, err := opponent.New(name, s.arcade.dice())
	if err != nil || name != opponent.Oracle || meets == "" {
		return seat, err
	}
	if err := s.allow(meets); err != nil { // its moves would give their habits away
		return nil, err
	}
	if err := s.warmUp(seat, meets); err != nil {
		s.notify(err.Error())
	}
	return seat, nil
}

func (s *Session) warmUp(seat rps.Seat, id ID) error {
	state, err := s.load()
	if err != nil {
		return err
	}
	player, err := find(state, id)
	if err != nil {
		return err
	}
	var rounds []rps.Round
	err = s.pastRounds(context.Background(), state, player, warmUpRounds, func(e roundEvent) { rounds = append(rounds, e.round()) })
	for _, round := range slices.Backward(rounds) {
		seat.Learn(round.Swap())
	}
	return err
}
