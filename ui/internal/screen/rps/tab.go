package rps

import (
	"slices"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/rpsplay"
	"roshambo/roster"
	"roshambo/rps/opponent"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/hands"
	"roshambo/ui/internal/widget/strip"
)

const guide = "Bid some of your points, and throw a hand. " +
	"Rock beats scissors, scissors beats paper, paper beats rock. " +
	"A win adds the bid, a loss takes it, and a tie changes nothing.\n" +
	"On the result, another throw plays the next round at the same bid. " + strip.Guide + "\n" +
	"The computer seals its move before you choose, and the proof can be checked. " +
	"The rookie and the oracle risk only what their purse can afford: a higher bid makes them wary, and they throw more at random."

// howToEarn is the advice for a player with no points.
func howToEarn(env screen.Env) string {
	if env.Session.Seeded() {
		return "Earn points without --seed."
	}
	return "Earn points in Quabble or Dungeon."
}

// Versus opens a match, offering an opponent for the second seat.
type Versus func(screen.Env, screen.Selection, opponent.Name) view.Screen

// Tab returns the game's tab. The opponent of --opponent holds for every player until somebody chooses another.
func Tab(env screen.Env, flag opponent.Name, versus Versus) screen.Tab {
	opponents := &opponentChoice{env: env, flag: flag}
	return screen.Tab{
		Game: rpsplay.Game, Short: "RPS", Guide: guide, Emblem: hands.Emblem,
		Play: func(s screen.Selection) view.Request {
			against := opponents.of(s)
			if opponents.flag == "" && against != opponent.Random {
				env.Memory.SetOpponent(s.Player.ID, against)
			}
			return view.Open{Screen: &sitting{env: env, player: s.Player.ID, against: against, opponents: opponents}}
		},
		Actions: []screen.TabAction{{
			Key: opponentKey,
			Do: func(s screen.Selection) view.Request {
				against := nextOpponent(opponents.of(s))
				return view.All{introduce(env, against), opponents.choose(s.Player.ID, against)}
			},
		}, {
			Key: view.Key("m", "versus", "m"),
			Do:  func(s screen.Selection) view.Request { return view.Open{Screen: versus(env, s, opponents.of(s))} },
		}},
		Aside: func(s screen.Selection) string {
			against := opponents.of(s)
			return "opponent: " + string(against) + " (" + descriptions[against].trait + ")"
		},
		Invitation: invitation(env),
		CannotPlay: func(player arcade.Player) string {
			if player.Points > 0 {
				return ""
			}
			return "is out. " + howToEarn(env)
		},
	}
}

// invitation asks a newcomer to join a starter roster on which nobody has played.
func invitation(env screen.Env) func(screen.Selection) string {
	starter := env.Session.Starter()
	return func(s screen.Selection) string {
		same := func(now arcade.Player, then roster.Player) bool { return now.Player == then }
		if !env.Session.IsHost() || env.Pad || !slices.EqualFunc(s.Standings.Players, starter, same) {
			return ""
		}
		return env.Strong.Render("New here?") + env.Muted.Render(" Press ") + env.Accent.Render("a") +
			env.Muted.Render(" to add yourself, or ") + env.Accent.Render("enter") + env.Muted.Render(" to play")
	}
}
