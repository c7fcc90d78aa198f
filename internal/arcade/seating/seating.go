// Package seating holds what the games of Rock Paper Scissors share: the person's seat, a bout's
// referee, the oracle's guesses, and its warm-up.
package seating

import (
	"context"
	"slices"

	"roshambo/internal/arcade"
	"roshambo/roster"
	"roshambo/rps"
)

// warmUpRounds is how many of a player's latest rounds the oracle learns.
const warmUpRounds = 500

// WarmUp teaches a seat a player's latest rounds. It needs the right to act for that player, since
// the seat's moves would reveal their habits.
func WarmUp(s *arcade.Session, seat rps.Seat, id roster.ID) error {
	if err := s.Check(arcade.AsPlayer(id)); err != nil {
		return err
	}
	state, err := s.Read()
	if err != nil {
		return err
	}
	player, err := state.Player(id)
	if err != nil {
		return err
	}
	rounds, err := latestRounds(s, arcade.Standing{Player: player, State: state, Now: s.Now()})
	for _, round := range slices.Backward(rounds) {
		seat.Learn(round.Swap())
	}
	return err
}

// latestRounds returns the rounds to warm up on, newest first. It reads no more than the player's
// records credit them with, so nobody inherits the rounds of an earlier player with the same ID.
func latestRounds(s *arcade.Session, player arcade.Standing) (rounds []rps.Round, err error) {
	forPoints, bouts := player.Played, int64(0)
	for _, game := range s.Games() {
		if game.Bouts != nil {
			bouts += game.Bouts(player)
		}
	}
	if forPoints == 0 && bouts == 0 {
		return nil, nil
	}
	for line, err := range s.History(context.Background(), arcade.Query{Player: player.ID, NewestFirst: true}) {
		if err != nil {
			return nil, err
		}
		if played, isBout := parseBout(line); isBout && bouts > 0 {
			slices.Reverse(played)
			rounds, bouts = append(rounds, played...), bouts-1
		} else if e, isRound := ParseRound(line); isRound && forPoints > 0 {
			rounds, forPoints = append(rounds, e.Round()), forPoints-1
		}
		if len(rounds) >= warmUpRounds || forPoints == 0 && bouts == 0 {
			break
		}
	}
	return rounds[:min(len(rounds), warmUpRounds)], nil
}
