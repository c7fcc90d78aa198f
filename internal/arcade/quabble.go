package arcade

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"roshambo/internal/game/quabble"
	"roshambo/internal/store"
	"roshambo/roster"
)

// quabbleProgress is a player's record in Quabble. The figures are of ranked boards.
type quabbleProgress struct {
	Best    int64    `json:"best"`
	Played  int64    `json:"played"`
	Cleared int64    `json:"cleared"`
	Seen    []string `json:"seen"` // every board played, ranked or not
}

var quabbleRecord = store.Record[quabbleProgress]{
	Name: "quabble", Version: 1, Valid: func(r *quabbleProgress) bool { return plausible(r.Best, r.Played, r.Cleared) },
}

func bestBoard(s Standing) int64 { return recordOf(quabbleRecord, s).Best }

// Quabble is the word game.
var Quabble = addGame(Game{
	Name: "quabble", Title: "Quabble", place: 3, check: checkOf(quabbleRecord),
	Columns: []Column{
		pointsColumn,
		{Title: "Boards", value: func(s Standing) int64 { return recordOf(quabbleRecord, s).Played }},
		{Title: "Cleared", value: func(s Standing) int64 { return recordOf(quabbleRecord, s).Cleared }},
		{Title: "Best", value: bestBoard},
	},
	leads: func(s Standing) string {
		if bestBoard(s) == 0 {
			return ""
		}
		return fmt.Sprintf("leads with a board of %d.", bestBoard(s))
	},
})

// BoardOptions are the ways to play Quabble.
type BoardOptions struct {
	Timer    time.Duration // 0 for none
	Unique   bool          // nobody is dealt a board that they have played
	AddWords bool          // an unknown word can be added to my-words.txt
}

// Boards is a game of Quabble: each board is a Deal and then a Finish. It is
// for one goroutine at a time.
type Boards struct {
	session *Session
	game    *quabble.Game
	current Board // with no Round between boards
	counted bool  // current is in the totals, but not saved
}

// Board is a board on the table.
type Board struct {
	*quabble.Round
	BoardOptions
	Players []Player // a guest has no ID
	Number  int      // in this game, from 1
	Ranked  bool
}

// FinishedBoard is a board that is over.
type FinishedBoard struct {
	Board
	Totals  quabble.Totals
	Rewards []Reward // by player; none if the board could not be saved
}

const kindBoard eventKind = "board"

type boardEvent struct {
	event
	Board   string `json:"board"`
	Score   int    `json:"score"`
	Maximum int    `json:"maximum"`
	Words   int    `json:"words"`
	Cleared bool   `json:"cleared"`
	Ranked  bool   `json:"ranked"`
	Reward
	Seeded bool `json:"seeded,omitempty"`
}

// StartBoards seats one to four at Quabble: a player, and then players or guests.
func (s *Session) StartBoards(players []Player, options BoardOptions) (*Boards, error) {
	if len(players) < 1 || len(players) > quabble.MostPlayers {
		return nil, fmt.Errorf("a board takes 1 to %d players", quabble.MostPlayers)
	}
	for i, player := range players {
		if err := s.allow(player.ID); err != nil && (i == 0 || player.ID != "") {
			return nil, err
		}
	}
	rules, err := s.QuabbleRules()
	if err != nil {
		return nil, err
	}
	options.AddWords = options.AddWords && s.host
	return &Boards{
		session: s, game: quabble.NewGame(rules, len(players), s.arcade.dice()),
		current: Board{BoardOptions: options, Players: players, Ranked: rules.Ranked()},
	}, nil
}

// Deal lays the next board out. It fails if the result could not be kept: if a
// player has gone, say.
func (b *Boards) Deal() (_ Board, err error) {
	players, seen := slices.Clone(b.current.Players), map[string]bool{}
	for i, player := range players {
		if player.ID == "" {
			continue
		}
		var record *quabbleProgress
		if players[i], record, err = loadRecord(b.session, quabbleRecord, player.ID); err != nil {
			return Board{}, err
		}
		for _, board := range record.Seen {
			seen[board] = b.current.Unique
		}
	}
	round, err := b.game.Deal(func(board quabble.Board) bool { return seen[board.String()] })
	if err != nil {
		if b.session.host {
			err = fmt.Errorf("%s: %w", b.session.arcade.quabbleConfigPath(), err)
		}
		return Board{}, err
	}
	if seen[round.Board().String()] {
		b.session.notify("this configuration has no board left that is new")
	}
	round.SetClocks(int(b.current.Timer / time.Second))
	b.current.Round, b.current.Players, b.counted = round, players, false
	b.current.Number++
	return b.current, nil
}

// AddWord adds a folded word to the players' own. It counts from the next board on.
func (b *Boards) AddWord(word string) error {
	err := b.session.addMyWord(word)
	if err == nil {
		b.game.AddWord(word)
	}
	return err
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
	var rewards []Reward
	err := b.session.update(func(c *store.Change) (err error) {
		rewards, err = b.creditAll(c)
		return err
	})
	if err != nil {
		return FinishedBoard{board, b.game.Totals, nil}, fmt.Errorf("the board is not saved: %w", err)
	}
	b.current.Round = nil
	return FinishedBoard{board, b.game.Totals, rewards}, nil
}

// creditAll fails for a player's leaving only if nobody is left.
func (b *Boards) creditAll(c *store.Change) ([]Reward, error) {
	rewards, credited := make([]Reward, len(b.current.Players)), false
	var gone []string
	for i, player := range b.current.Players {
		if player.ID == "" {
			continue
		}
		switch err := b.credit(c, i, &rewards[i]); {
		case errors.Is(err, roster.ErrNotFound):
			gone = append(gone, player.Name+" has been removed")
		case err != nil:
			return nil, err
		default:
			credited = true
		}
	}
	if !credited {
		return nil, fmt.Errorf("%w: %s", roster.ErrNotFound, gone[0])
	}
	b.session.notify(gone...)
	return rewards, nil
}

func (b *Boards) credit(c *store.Change, seat int, reward *Reward) error {
	board := b.current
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
		board.Cleared(), board.Ranked, *reward, b.session.Seeded(),
	})
}
