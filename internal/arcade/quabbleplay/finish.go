package quabbleplay

import (
	"errors"
	"fmt"

	"roshambo/internal/arcade"
	"roshambo/internal/game/quabble"
	"roshambo/roster"
)

// Finished is a board that is over.
type Finished struct {
	Board
	Totals  quabble.Totals
	Rewards []arcade.Reward // by player; none if the board could not be saved
	Recent  quabble.Recent  // the player's last ten boards, if this one has a share and is saved
}

type boardEvent struct {
	Board   string        `json:"board"`
	Score   int           `json:"score"`
	Maximum int           `json:"maximum"`
	Words   int           `json:"words"`
	Cleared bool          `json:"cleared"`
	Ranked  bool          `json:"ranked"`
	Share   quabble.Share `json:"share"`
	arcade.Reward
	Seeded bool `json:"seeded,omitempty"`
}

func (boardEvent) Kind() arcade.Kind { return "board" }

// Finish ends the current board, if any, and saves it. After an error the result can still be
// shown, and Finish can be retried.
func (b *Series) Finish() (Finished, error) {
	board := b.current
	if board.Round == nil {
		return Finished{}, nil
	}
	if !b.counted {
		b.game.Count(board.Round)
		b.counted = true
		b.current.cutShort = !board.Over() && b.session.ShuttingDown()
	}
	result := Finished{Board: board, Totals: b.game.Totals}
	saved := result
	var players []roster.ID // without the guests
	for _, player := range board.Players {
		if player.ID != "" {
			players = append(players, player.ID)
		}
	}
	err := b.session.Write(arcade.AsPlayer(players...), func(tx *arcade.Tx) error { return b.creditAll(tx, &saved) })
	if err != nil {
		return result, fmt.Errorf("the board is not saved: %w", err)
	}
	b.current.Round = nil
	return saved, nil
}

// creditAll saves the board for each player. It skips those who have left the roster, and fails if
// all have.
func (b *Series) creditAll(tx *arcade.Tx, result *Finished) error {
	result.Rewards = make([]arcade.Reward, len(b.current.Players))
	credited := false
	var gone []string
	for i, player := range b.current.Players {
		if player.ID == "" {
			continue
		}
		switch err := b.credit(tx, i, result); {
		case errors.Is(err, roster.ErrNotFound):
			gone = append(gone, player.Name+" has been removed")
		case err != nil:
			return err
		default:
			credited = true
		}
	}
	if !credited {
		return fmt.Errorf("%w: %s", roster.ErrNotFound, gone[0])
	}
	b.session.Notify(gone...)
	return nil
}

func (b *Series) credit(tx *arcade.Tx, seat int, result *Finished) error {
	board, reward, newBest := b.current, &result.Rewards[seat], false
	player, err := tx.Player(board.Players[seat].ID)
	if err != nil {
		return err
	}
	tiles, score, worth := board.Board().String(), board.Scores()[seat], 0
	if board.Ranked && !board.Seeded {
		worth = score.Total() - score.Own // players can add any word, so their own earn nothing
	}
	_, err = quabbleRecord.Edit(tx, player.ID, func(r *Record) error {
		if board.cutShort && (!board.HasShare || r.Recent.TakeBack(board.before)) {
			result.HasShare, board.Ranked = false, false
			return nil
		}
		if board.HasShare {
			r.Recent.Set(board.dealt, board.Share())
			result.Recent = r.Recent
		}
		if board.Ranked {
			newBest = int64(worth) > r.Best
			r.Best, r.Played = max(r.Best, int64(worth)), r.Played+1
			if board.Cleared() {
				r.Cleared++
			}
		}
		return nil
	})
	if err == nil {
		err = boardsSeen.Add(tx, player.ID, tiles)
	}
	if err == nil {
		*reward, err = tx.Earn(player.ID, worth)
		reward.NewBest = newBest
	}
	if err != nil {
		return err
	}
	return tx.Log(player, boardEvent{
		tiles, score.Total(), board.Maximum(), score.Words,
		board.Cleared(), board.Ranked, board.Share(), *reward, board.Seeded,
	})
}
