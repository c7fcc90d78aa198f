package ui

import (
	"cmp"

	"roshambo/internal/arcade"
	"roshambo/internal/game/dungeon"
	"roshambo/internal/lobby"
	"roshambo/rps/opponent"
)

// Options are the player's choices for the full-screen game.
type Options struct {
	Opponent    opponent.Name
	Theme       Theme
	NoAnimation bool
	Game        Game              // the tab to open on
	Tab         *arcade.Game      // in place of Game, for any game
	Practice    *dungeon.Level    // a level to play in place of the leaderboard
	Keys        dungeon.Keys      // that move in it
	Applicant   *arcade.Applicant // to let in, in place of the leaderboard
	Member      *lobby.Member     // the player's place on a server; nil in the local game
}

// Game is one of the three games that programs outside this module can name.
type Game int

// The games.
const (
	RockPaperScissors Game = iota
	Quabble
	Dungeon
)

func (o Options) firstTab() *arcade.Game {
	return cmp.Or(o.Tab, map[Game]*arcade.Game{Quabble: arcade.Quabble, Dungeon: arcade.Dungeon}[o.Game])
}
