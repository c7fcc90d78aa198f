package duel

import (
	"roshambo/internal/arcade/duels"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/view"
)

// Tab returns the ranking's tab.
func Tab(env screen.Env) screen.Tab {
	return screen.Tab{
		Game: duels.Game, Guide: guide, Emblem: emblem, Verb: "challenge", Play: base{env}.challengeRow,
		Invitation: func(screen.Selection) string {
			if env.Member == nil {
				return env.Muted.Render("Duels are played on a server: ") + env.Accent.Render("roshambo serve")
			}
			return env.Muted.Render("Select somebody to challenge. ") + env.KeyHint("enter", "")
		},
	}
}

// Action returns the key that challenges the selected player, on any table of a server.
func Action(env screen.Env) screen.TabAction {
	return screen.TabAction{Key: view.Key("c", "challenge", "c"), NeedsPlayer: true, Do: base{env}.challengeRow}
}

func (b base) challengeRow(s screen.Selection) view.Request {
	switch {
	case b.env.Member == nil:
		return view.Notice{Text: "Duels are played on a server: see roshambo serve --help.", Style: b.env.Plain}
	case s.Row.ID == s.Player.ID:
		return view.Notice{Text: "Select another player to challenge.", Style: b.env.Plain}
	}
	return b.challenge(s.Row)
}
