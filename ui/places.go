package ui

import (
	"slices"
	"strconv"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/cups"
	"roshambo/internal/arcade/dailies"
	"roshambo/internal/arcade/duels"
	"roshambo/internal/arcade/dungeonplay"
	"roshambo/internal/arcade/ladderplay"
	"roshambo/internal/arcade/rpsplay"
	"roshambo/internal/arcade/seasons"
	"roshambo/internal/terminal/action"
	"roshambo/roster"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/screen/account"
	"roshambo/ui/internal/screen/duel"
	"roshambo/ui/internal/screen/profile"
	"roshambo/ui/internal/screen/tower"
	"roshambo/ui/internal/view"
)

// place returns where the player is, as nearly as a link can say.
func (m *Model) place() (p action.Place) {
	if placed, is := m.screen.(screen.Placed); is {
		p = placed.Place()
	}
	p.Tab = m.env.Memory.Tab()
	return p
}

// opensOnAMenu has the games that a place may lead into. Quabble would deal a board that counts.
var opensOnAMenu = []*arcade.Game{rpsplay.Game, ladderplay.Game, dailies.Game, dungeonplay.Game}

// openPlace returns the request that opens a place's screen on a server, or nil if this person has no such screen now.
func openPlace(env screen.Env, tabs []screen.Tab, s screen.Selection, p action.Place) view.Request {
	play := func(game *arcade.Game) view.Request {
		return tabs[slices.IndexFunc(tabs, func(tab screen.Tab) bool { return tab.Game == game })].Play(s)
	}
	s.Row = arcade.Player{}
	if at := s.Standings.Index(roster.ID(p.Of)); at >= 0 {
		s.Row = s.Standings.Players[at]
	}
	switch {
	case p.Screen == action.Cup:
		number, _ := strconv.Atoi(p.Of) // 0 stands for the next cup
		return env.OpenCup(cups.Number(number), false)
	case p.Screen == action.Replays:
		return duel.Replays(env)(s.Row.ID, view.Back{})
	case p.Screen == action.Season:
		return play(seasons.Game)
	case p.Screen == action.Profile && s.Row.ID != "":
		return view.Open{Screen: profile.New(duel.Replays(env))(env, s.Row)}
	case s.Player.ID == "": // the rest is not for visitors
	case p.Screen == action.Play:
		if at := slices.IndexFunc(opensOnAMenu, func(game *arcade.Game) bool { return game.Name == p.Of }); at >= 0 {
			return play(opensOnAMenu[at])
		}
	case p.Screen == action.Tower:
		return tower.Open(env)(s)
	case p.Screen == action.Devices:
		return account.Action(env).Do(s)
	case p.Screen == action.Seal && s.Row.ID != "":
		return duel.Seal(env)(s.Row)
	case p.Screen == action.Answer:
		for _, hand := range duels.SealedHands(env.Session, s.Standings) {
			if hand.NeedsAnswer() && hand.Other.ID == s.Row.ID {
				return duel.Hand(env)(hand)
			}
		}
	}
	return nil
}
