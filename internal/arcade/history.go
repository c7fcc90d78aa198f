package arcade

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"roshambo/roster"
	"roshambo/rps"
	"roshambo/rps/opponent"
)

// warmUpRounds is how much of a player's past the oracle is shown.
const warmUpRounds = 500

// anyEvent has room for each line that bears on a player's rounds.
type anyEvent struct {
	roundEvent
	To string `json:"to"`
}

func (e roundEvent) round() rps.Round { return rps.Round{Own: e.Move, Other: e.OpponentMove} }

// parseEvent is not ok for a line that is torn, unknown or incomplete.
func parseEvent(line []byte) (e anyEvent, ok bool) {
	const missing = rps.Scissors + 1
	e.Move, e.OpponentMove = missing, missing
	if json.Unmarshal(line, &e) != nil || e.Version != historyVersion {
		return e, false
	}
	if e.Kind != kindRound {
		return e, e.Player != ""
	}
	return e, e.Move != missing && e.OpponentMove != missing && slices.Contains(opponent.Names(), e.Opponent) &&
		e.Bid >= 1 && e.Points >= 0 && max(e.Bid, e.Points) <= roster.MaxNumber
}

// pastRounds visits up to limit of a player's rounds, the newest first,
// following them back through renames. It stops where the name was somebody
// else's, and after as many rounds as the roster credits them with: so a
// newcomer inherits nothing even if a removal never reached the history.
func (a *Arcade) pastRounds(ctx context.Context, player roster.Player, limit int64, visit func(roundEvent)) error {
	left, name := min(limit, player.Played), []byte(player.Name)
	if left == 0 {
		return nil
	}
	err := a.store.History(func(line []byte) bool {
		// Most lines are other people's; only an escape could hide the name.
		if !bytes.Contains(line, name) && bytes.IndexByte(line, '\\') < 0 {
			return ctx.Err() == nil
		}
		switch e, ok := parseEvent(line); {
		case !ok:
		case e.Kind == kindRename && e.To == string(name):
			name = []byte(e.Player)
		case e.Player != string(name):
		case e.Kind == kindRename || e.Kind == kindRemove:
			return false
		case e.Kind == kindRound:
			visit(e.roundEvent)
			left--
		}
		return left > 0 && ctx.Err() == nil
	})
	if err != nil {
		return err
	}
	return ctx.Err()
}

// follow returns what a player is called now, who had a name when the history
// had a size. Another window may have renamed them since, or removed them.
func (a *Arcade) follow(name string, since int64) (string, error) {
	var changes []anyEvent
	unread := a.store.HistorySize() - since
	// Without a history, the name is all there is to go by.
	_ = a.store.History(func(line []byte) bool {
		if e, ok := parseEvent(line); ok && unread > 0 && (e.Kind == kindRename || e.Kind == kindRemove) {
			changes = append(changes, e)
		}
		unread -= int64(len(line)) + 1
		return unread > 1 // a torn line may have needed one more line end
	})
	for _, e := range slices.Backward(changes) {
		switch {
		case e.Player != name:
		case e.Kind == kindRemove:
			return "", fmt.Errorf("%s has been removed", name)
		default:
			name = e.To
		}
	}
	return name, nil
}

// Opponent returns a computer player. The oracle warms up on the rounds of
// the person that it meets, if the roster has that name.
func (a *Arcade) Opponent(name opponent.Name, person string) (rps.Seat, error) {
	seat, err := opponent.New(name, a.dice())
	if err == nil && name == opponent.Oracle && person != "" {
		a.warn(a.warmUp(seat, person))
	}
	return seat, err
}

func (a *Arcade) warmUp(seat rps.Seat, person string) error {
	players, _, err := a.Roster()
	if err != nil {
		return err
	}
	player, _ := players.Find(person) // a guest has played no rounds
	var rounds []rps.Round
	err = a.pastRounds(context.Background(), player, warmUpRounds, func(e roundEvent) { rounds = append(rounds, e.round()) })
	for _, round := range slices.Backward(rounds) {
		seat.Learn(round.Swap())
	}
	return err
}
