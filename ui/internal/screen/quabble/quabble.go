// Package quabble is the screen of the word game.
package quabble

import (
	"fmt"
	"strings"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/quabbleplay"
	"roshambo/internal/game/quabble"
	"roshambo/internal/terminal/action"
	"roshambo/internal/text/wording"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/board"
)

const guide = board.Guide + "\n" +
	"The tab ranks by the mean share of your last ten boards, played alone with the built-in tiles and words. " +
	"Each counts from its deal, so giving up is no free deal. " + screen.EarningGuide

// Tab returns the game's tab, which keeps the options.
func Tab(env screen.Env) screen.Tab {
	options := &quabbleplay.Options{Unique: true, AddWords: true}
	return screen.Tab{
		Game: quabbleplay.Game, Guide: guide, Emblem: emblem,
		Play: func(s screen.Selection) view.Request {
			return view.Open{Screen: &game{env: env, options: options, player: s.Player}}
		},
		Actions: []screen.TabAction{{
			Key: view.Key("o", "options", "o"), NeedsPlayer: true,
			Do: func(s screen.Selection) view.Request {
				return view.Open{Screen: &game{env: env, options: options, player: s.Player, candidates: env.Playable(s.Standings)}}
			},
		}},
		Invitation: env.Invitation("for options"),
		Aside:      func(screen.Selection) string { return "timer: " + wording.Timer(options.Timer.Minutes()) },
	}
}

func emblem(t *theme.Theme, room layout.Size) layout.Block {
	var rack []quabble.Tile
	for i, points := range [...]int{10, 1, 1, 3, 3, 1, 1} {
		rack = append(rack, quabble.Tile{Letter: "quabble"[i], Points: points})
	}
	return board.Rack(t, rack, room)
}

// game is the screen: a board and its result, again and again.
type game struct {
	env        screen.Env
	options    *quabbleplay.Options
	player     arcade.Player
	candidates []arcade.Player     // who may take the other seats; nil to skip the options
	boards     *quabbleplay.Series // nil until the game has started
	names      []string            // of the board's players, shared with its view
}

// Enter implements view.Screen.
func (g *game) Enter() view.Request {
	if g.candidates != nil {
		return view.Show{View: newOptions(g)}
	}
	return g.start([]arcade.Player{g.player})
}

// Leave implements view.Screen. The board's score so far is kept.
func (g *game) Leave() (_ string, err error) {
	if g.boards != nil {
		_, err = g.boards.Finish()
	}
	return "", err
}

// RenewNames implements screen.NameKeeper. On a server the others are guests.
func (g *game) RenewNames() view.Request {
	if len(g.names) > 0 {
		g.names[0] = g.env.Name(g.player.ID)
	}
	return nil
}

func (g *game) start(players []arcade.Player) view.Request {
	return view.DoOrBack(func() (*quabbleplay.Series, error) { return quabbleplay.Start(g.env.Session, players, *g.options) },
		func(boards *quabbleplay.Series) view.Request {
			g.boards = boards
			return g.deal()
		})
}

func (g *game) deal() view.Request {
	return view.DoOrBack(g.boards.Deal, func(dealt quabbleplay.Board) view.Request {
		g.names = names(dealt.Players)
		config := board.Config{
			Round: dealt.Round, Names: g.names, Chrome: chrome(dealt), Ranked: dealt.Ranked,
			End: g.finish, GiveUp: g.finish, Detail: "The score so far is kept.",
		}
		if dealt.HasShare {
			config.Detail = "The score so far is kept, and the share counts among your last ten."
		}
		if dealt.AddWords {
			config.AddWord = g.addWord
		}
		return view.Show{View: board.New(g.env.Env, config)}
	})
}

func (g *game) addWord(word string, added func()) view.Request {
	return view.Do(func() (string, error) { return word, g.boards.AddWord(word) }, func(_ string, err error) view.Request {
		if err == nil {
			added()
		}
		return view.Failure{Err: err}
	})
}

func (g *game) finish() view.Request {
	return view.Do(g.boards.Finish, func(board quabbleplay.Finished, err error) view.Request {
		shown := &screen.Result{
			Env: g.env, Frame: chrome(board.Board), Draw: resultPage{g.env, board, g.names}.draw,
			Choices: []screen.Choice{{Key: view.Enter("new board").Risking(action.Spends), Do: g.deal}},
			Back:    func() view.Request { return view.Back{} },
			MidWord: board.Over(), // a player who gave up has just answered a question, and is not typing
		}
		if screen.Retryable(err) {
			shown.Retry = g.finish
		}
		return view.All{view.Failure{Err: err}, shown.Show()}
	})
}

func chrome(board quabbleplay.Board) view.Chrome {
	aside := fmt.Sprint("board ", board.Number)
	if !board.Ranked {
		aside += " · unranked"
	}
	return view.Chrome{Player: board.Players[0].ID, Title: strings.Join(names(board.Players[1:]), ", "), Aside: aside, Guide: guide}
}

func names(players []arcade.Player) []string {
	names := make([]string, len(players))
	for i, player := range players {
		names[i] = player.Name
	}
	return names
}
