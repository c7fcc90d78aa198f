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
	rounds, err := s.latestRounds(Standing{player, state, s.arcade.config.Now()})
	for _, round := range slices.Backward(rounds) {
		seat.Learn(round.Swap())
	}
	return err
}

// latestRounds returns the rounds to warm up on, the newest first. It reads no more
// of the history than the player's records credit them with: so one who was added in an
// editor inherits none.
func (s *Session) latestRounds(player Standing) (rounds []rps.Round, err error) {
	forPoints, bouts := player.Played, int64(0)
	for _, game := range games {
		if game.bouts != nil {
			bouts += game.bouts(player)
		}
	}
	if forPoints == 0 && bouts == 0 {
		return nil, nil
	}
	err = s.past(context.Background(), player.state, player.ID, func(e anyEvent) bool {
		if played, isBout := e.rounds(); isBout && bouts > 0 {
			slices.Reverse(played)
			rounds, bouts = append(rounds, played...), bouts-1
		} else if e.Kind == kindRound && forPoints > 0 {
			rounds, forPoints = append(rounds, e.round()), forPoints-1
		}
		return len(rounds) < warmUpRounds && (forPoints > 0 || bouts > 0)
	})
	return rounds[:min(len(rounds), warmUpRounds)], err
}
