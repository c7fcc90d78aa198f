package rps

import (
	"slices"

	"roshambo/internal/arcade"
	"roshambo/internal/text/wording"
	"roshambo/rps/opponent"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/hands"
)

const guide = "Pick a player, bid some of their points and throw a hand. " +
	"Rock beats scissors, scissors beats paper, paper beats rock. " +
	"A win adds the bid, a loss takes it, and a tie changes nothing.\n" +
	"The computer seals its move before you choose. " +
	"After the round, the command on the screen prints the same seal, which proves it."

const wayBack = "Earn points in Quabble or Dungeon."

var introductions = map[opponent.Name]string{
	opponent.Random: "rolls the dice. Nobody can read it.",
	opponent.Rookie: "has one habit to find, and takes bids up to 10.",
	opponent.Oracle: "reads you, and remembers your last 500 rounds.",
}

// Versus opens a match, offering an opponent for the second seat.
type Versus func(screen.Env, screen.Selection, opponent.Name) view.Screen

// Tab returns the game's tab, which keeps the choice of opponent.
func Tab(env screen.Env, against opponent.Name, versus Versus) screen.Tab {
	return screen.Tab{
		Game: arcade.RPS, Short: "RPS", Guide: guide, Emblem: hands.Emblem,
		Play: func(s screen.Selection) view.Request {
			return view.Open{Screen: &sitting{env: env, player: s.Player.ID, against: against}}
		},
		Actions: []screen.Action{{
			Key: view.Key("o", "opponent", "o"),
			Do: func(screen.Selection) view.Request {
				names := opponent.Names()
				against = names[view.Turn(slices.Index(names, against), 1, len(names))]
				return view.Notice{Text: env.Accent.Render(wording.Capital(string(against))) + " " + introductions[against], Style: env.Plain}
			},
		}, {
			Key: view.Key("v", "versus", "v"),
			Do:  func(s screen.Selection) view.Request { return view.Open{Screen: versus(env, s, against)} },
		}},
		Aside: func(*arcade.Standings) string { return "opponent: " + string(against) },
		Out: func(player arcade.Player) string {
			if player.Points > 0 {
				return ""
			}
			return "is out. " + wayBack
		},
	}
}
