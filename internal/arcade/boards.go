package arcade

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"roshambo/internal/game/quabble"
	"roshambo/internal/store"
)

// BoardOptions are the ways to play Quabble.
type BoardOptions struct {
	Timer    time.Duration // 0 for none
	Unique   bool          // nobody is dealt a board that they have played
	AddWords bool          // an unknown word can be added to my-words.txt
}

// Boards is a game of Quabble: each board is a Deal and then a Finish. It is
// for one goroutine at a time.
type Boards struct {
	arcade  *Arcade
	game    *quabble.Game
	current Board  // with no Round between boards
	dealt   int64  // the size of the history at the last deal
	source  string // of the rules, for an error
}

// Board is a board on the table.
type Board struct {
	*quabble.Round
	BoardOptions
	Players []string
	Number  int // in this game, from 1
	Ranked  bool
}

// FinishedBoard is a board that is over.
type FinishedBoard struct {
	Board
	Totals  quabble.Totals
	Rewards []Reward // by player; none if the board could not be saved
}

// StartBoards seats one to four players of the roster at Quabble.
func (a *Arcade) StartBoards(names []string, options BoardOptions) (*Boards, error) {
	if len(names) < 1 || len(names) > quabble.MostPlayers {
		return nil, fmt.Errorf("a board takes 1 to %d players", quabble.MostPlayers)
	}
	rules, err := a.QuabbleRules()
	if err != nil {
		return nil, err
	}
	return &Boards{
		arcade: a, game: quabble.NewGame(rules, len(names), a.dice()), dealt: a.store.HistorySize(), source: a.quabbleConfigPath(),
		current: Board{BoardOptions: options, Players: slices.Clone(names), Ranked: rules.Ranked()},
	}, nil
}

// Deal lays the next board out. It fails if the result could not be kept: if a
// player has gone, say.
func (b *Boards) Deal() (_ Board, err error) {
	names := make([]string, len(b.current.Players))
	for i, name := range b.current.Players {
		if names[i], err = b.arcade.follow(name, b.dealt); err != nil {
			return Board{}, err
		}
	}
	records, err := loadRecords[QuabbleRecord](b.arcade, names...)
	if err != nil {
		return Board{}, err
	}
	seen := map[string]bool{}
	for _, record := range records {
		for _, board := range record.Seen {
			seen[board] = b.current.Unique
		}
	}
	b.current.Players, b.dealt = names, b.arcade.store.HistorySize()
	round, err := b.game.Deal(func(board quabble.Board) bool { return seen[board.String()] })
	if err != nil {
		return Board{}, fmt.Errorf("%s: %w", b.source, err)
	}
	if seen[round.Board().String()] {
		b.arcade.warn(errors.New("this configuration has no board left that is new"))
	}
	b.current.Round = round
	b.current.Number++
	return b.current, nil
}

// AddWord adds a folded word to the players' own. It counts from the next board on.
func (b *Boards) AddWord(word string) error {
	err := b.arcade.addMyWord(word)
	if err == nil {
		b.game.AddWord(word)
	}
	return err
}

// Finish ends the board as it stands, if there is one, and saves it. The
// result is fit to show even after an error.
func (b *Boards) Finish() (FinishedBoard, error) {
	board := b.current
	if board.Round == nil {
		return FinishedBoard{}, nil
	}
	b.current.Round = nil
	b.game.Count(board.Round)
	rewards := make([]Reward, len(board.Players))
	err := b.arcade.update(func(c *store.Change) error {
		var gone []error
		for i, name := range board.Players {
			name, err := b.arcade.follow(name, b.dealt)
			if err == nil {
				_, err = c.Roster.Find(name)
			}
			if err != nil {
				gone = append(gone, err)
			} else if rewards[i], err = b.credit(c, name, board, board.Scores()[i]); err != nil {
				return err
			}
		}
		if len(gone) == len(board.Players) {
			return gone[0]
		}
		for _, err := range gone { // one player's leaving costs the others nothing
			b.arcade.warn(err)
		}
		return nil
	})
	if err != nil {
		rewards, err = nil, fmt.Errorf("the board does not count: %w", err)
	}
	return FinishedBoard{board, b.game.Totals, rewards}, err
}

func (b *Boards) credit(c *store.Change, name string, board Board, score quabble.Score) (reward Reward, err error) {
	tiles, worth := board.Board().String(), 0
	if board.Ranked {
		worth = score.Total() - score.Own // anything can be added as a word
	}
	name, err = editRecord(c, name, func(r *QuabbleRecord) error {
		if !slices.Contains(r.Seen, tiles) {
			r.Seen = append(r.Seen, tiles)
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
	if err != nil {
		return reward, err
	}
	if err := reward.earn(c, name, worth); err != nil {
		return reward, err
	}
	return reward, record(c, boardEvent{
		b.arcade.event(kindBoard, name), tiles, score.Total(), board.Maximum(), score.Words,
		board.Cleared(), board.Ranked, reward, b.arcade.Seeded(),
	})
}
