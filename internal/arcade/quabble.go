package arcade

import (
	"fmt"
	"slices"
	"time"

	"roshambo/internal/game/quabble"
	"roshambo/internal/store"
)

// BoardOptions are the ways to play Quabble.
type BoardOptions struct {
	Timer    time.Duration // for each player; 0 for none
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
	Players  []Player // a guest has no ID
	Number   int      // in this game, from 1
	Ranked   bool
	HasShare bool // it is one of the player's last ten: ranked, and neither shared nor seeded

	dealt int // its number among those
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
		current: Board{
			BoardOptions: options, Players: players, Ranked: rules.Ranked(),
			HasShare: rules.Ranked() && len(players) == 1 && !s.Seeded(),
		},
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
	if b.current.HasShare {
		if b.current.dealt, err = b.countDeal(players[0].ID); err != nil {
			return Board{}, err
		}
	}
	round.SetClocks(int(b.current.Timer / time.Second))
	b.current.Round, b.current.Players, b.counted = round, players, false
	b.current.Number++
	return b.current, nil
}

// countDeal saves a board as a share of 0 before it is seen, so that a kill is no free deal.
func (b *Boards) countDeal(id ID) (number int, err error) {
	err = b.session.update(func(c *store.Change) error {
		_, err := quabbleRecord.Edit(c, id, func(r *quabbleProgress) error {
			number = r.Recent.Deal()
			return nil
		})
		return err
	})
	return number, err
}

// AddWord adds a folded word to the players' own. It counts from the next board on.
func (b *Boards) AddWord(word string) error {
	err := b.session.addMyWord(word)
	if err == nil {
		b.game.AddWord(word)
	}
	return err
}
