package arcade

import (
	"errors"
	"fmt"
	"slices"

	"roshambo/internal/game/quabble"
	"roshambo/internal/store"
	"roshambo/roster"
)

// FinishedBoard is a board that is over.
type FinishedBoard struct {
	Board
	Totals  quabble.Totals
	Rewards []Reward // by player; none if the board could not be saved
	Mean    float64  // the player's share over their last ten boards, if this one has a share and is saved
}

const kindBoard eventKind = "board"

type boardEvent struct {
	event
	Board   string        `json:"board"`
	Score   int           `json:"score"`
	Maximum int           `json:"maximum"`
	Words   int           `json:"words"`
	Cleared bool          `json:"cleared"`
	Ranked  bool          `json:"ranked"`
	Share   quabble.Share `json:"share"`
	Reward
	Seeded bool `json:"seeded,omitempty"`
}

// Finish ends the board as it stands, if there is one, and saves it. After an
// error the result is still fit to show, and the call can be made again.
func (b *Boards) Finish() (FinishedBoard, error) {
	board := b.current
	if board.Round == nil {
		return FinishedBoard{}, nil
	}
	if !b.counted {
		b.game.Count(board.Round)
		b.counted = true
	}
	result := FinishedBoard{Board: board, Totals: b.game.Totals}
	saved := result
	err := b.session.update(func(c *store.Change) error { return b.creditAll(c, &saved) })
	if err != nil {
		return result, fmt.Errorf("the board is not saved: %w", err)
	}
	b.current.Round = nil
	return saved, nil
}

// creditAll fails for a player's leaving only if nobody is left.
func (b *Boards) creditAll(c *store.Change, result *FinishedBoard) error {
	result.Rewards = make([]Reward, len(b.current.Players))
	credited := false
	var gone []string
	for i, player := range b.current.Players {
		if player.ID == "" {
			continue
		}
		switch err := b.credit(c, i, result); {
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
	b.session.notify(gone...)
	return nil
}

func (b *Boards) credit(c *store.Change, seat int, result *FinishedBoard) error {
	board, reward := b.current, &result.Rewards[seat]
	player, err := find(c.State, board.Players[seat].ID)
	if err != nil {
		return err
	}
	tiles, score, worth := board.Board().String(), board.Scores()[seat], 0
	if board.Ranked {
		worth = score.Total() - score.Own // anything can be added as a word
	}
	_, err = quabbleRecord.Edit(c, player.ID, func(r *quabbleProgress) error {
		if !slices.Contains(r.Seen, tiles) {
			r.Seen = append(r.Seen, tiles)
			if !b.session.host && len(r.Seen) > mostSeenOnAServer {
				r.Seen = r.Seen[1:]
			}
		}
		if board.HasShare {
			r.Recent.Set(board.dealt, board.Share())
			result.Mean = r.Recent.Mean()
		}
		if board.Ranked {
			reward.NewBest = int64(worth) > r.Best
			r.Best, r.Played = max(r.Best, int64(worth)), r.Played+1
			if board.Cleared() {
				r.Cleared++
			}
		}
		return nil
	})
	if err == nil {
		err = reward.earn(c, player, worth)
	}
	if err != nil {
		return err
	}
	return logEvent(c, boardEvent{
		b.session.arcade.event(kindBoard, player), tiles, score.Total(), board.Maximum(), score.Words,
		board.Cleared(), board.Ranked, board.Share(), *reward, b.session.Seeded(),
	})
}

// mostSeenOnAServer keeps one person from filling the progress file, which is everybody's.
const mostSeenOnAServer = 2000
