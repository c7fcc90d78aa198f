// Package quabbleplay holds Quabble's actions: dealing boards, finishing them, and adding words.
package quabbleplay

import (
	"fmt"
	"slices"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/game/quabble"
	"roshambo/roster"
)

// Options are the ways to play Quabble.
type Options struct {
	Timer    time.Duration // for each player; 0 for none
	Unique   bool          // nobody is dealt a board that they have played
	AddWords bool          // an unknown word can be added to my-words.txt
}

// Series is a game of Quabble. Call Deal and then Finish for each board. It is not safe for
// concurrent use.
type Series struct {
	session *arcade.Session
	game    *quabble.Game
	current Board // its Round is nil between boards
	counted bool  // current has been added to the totals
}

// Board is a board being played.
type Board struct {
	*quabble.Round
	Options
	Players  []arcade.Player // a guest has no ID
	Number   int             // in this game, from 1
	Ranked   bool
	Seeded   bool // a seeded board earns no points and sets no best
	HasShare bool // it counts towards the last ten: ranked, solo and unseeded

	dealt    int            // its number in the player's quabble.Recent
	before   quabble.Recent // to restore if the deal is taken back
	cutShort bool           // a shutdown ended it: its points are kept, but it does not count as played
}

// Start starts a game for one to four. The first must be a player; the others may be guests.
func Start(s *arcade.Session, players []arcade.Player, options Options) (*Series, error) {
	if len(players) < 1 || len(players) > quabble.MaxPlayers {
		return nil, fmt.Errorf("a board takes 1 to %d players", quabble.MaxPlayers)
	}
	for i, player := range players {
		if err := s.Check(arcade.AsPlayer(player.ID)); err != nil && (i == 0 || player.ID != "") {
			return nil, err
		}
	}
	rules, err := Rules(s)
	if err != nil {
		return nil, err
	}
	options.AddWords = options.AddWords && s.IsHost()
	return &Series{
		session: s, game: quabble.NewGame(rules, len(players), s.Dice()),
		current: Board{
			Options: options, Players: players, Ranked: rules.Ranked(), Seeded: s.Seeded(),
			HasShare: rules.Ranked() && len(players) == 1 && !s.Seeded(),
		},
	}, nil
}

// Deal deals the next board. It fails early if the result could not be saved, as when a player has
// been removed.
func (b *Series) Deal() (_ Board, err error) {
	players, seen := slices.Clone(b.current.Players), map[string]bool{}
	for i, player := range players {
		if player.ID == "" {
			continue
		}
		var played []string
		players[i], _, err = quabbleRecord.Load(b.session, player.ID)
		if err == nil && b.current.Unique {
			played, err = Seen(b.session, player.ID)
		}
		if err != nil {
			return Board{}, err
		}
		for _, board := range played {
			seen[board] = true
		}
	}
	round, err := b.game.Deal(func(board quabble.Board) bool { return seen[board.String()] })
	if err != nil {
		if b.session.IsHost() {
			err = fmt.Errorf("%s: %w", configPath(b.session), err)
		}
		return Board{}, err
	}
	if seen[round.Board().String()] {
		b.session.Notify("this configuration has no board left that is new")
	}
	if b.current.HasShare {
		if b.current.dealt, b.current.before, err = b.countDeal(players[0].ID); err != nil {
			return Board{}, err
		}
	}
	round.SetClocks(int(b.current.Timer / time.Second))
	b.current.Round, b.current.Players, b.counted = round, players, false
	b.current.Number++
	return b.current, nil
}

// countDeal saves the board with a share of 0 before it is shown, so that killing the game cannot
// skip a bad board.
func (b *Series) countDeal(id roster.ID) (number int, before quabble.Recent, err error) {
	err = b.session.Write(arcade.AsPlayer(id), func(tx *arcade.Tx) error {
		_, err := quabbleRecord.Edit(tx, id, func(r *Record) error {
			before = r.Recent
			number = r.Recent.Deal()
			return nil
		})
		return err
	})
	return number, before, err
}

// AddWord adds a folded word to my-words.txt. It counts from the next board on.
func (b *Series) AddWord(word string) error {
	err := addMyWord(b.session, word)
	if err == nil {
		b.game.AddWord(word)
	}
	return err
}
