package cup

import (
	"time"

	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/view"
)

// Action returns the key that leads to the cups.
func Action(env screen.Env) screen.TabAction {
	return screen.TabAction{
		Key: view.Key("u", "cups", "u"), ForVisitors: true,
		Do: func(screen.Selection) view.Request { return env.OpenCup(screen.NextCup, false) },
	}
}

// Advertise returns a tab that also tells of the player's match, or of the next cup.
// It shows no countdown, which would have to redraw every idle leaderboard.
func Advertise(env screen.Env, tab screen.Tab) screen.Tab {
	waiting, invitation := tab.Waiting, tab.Invitation
	tab.Waiting = func(s screen.Selection) []string { return append(upcoming(env), waiting(s)...) }
	tab.Invitation = func(s screen.Selection) string {
		if next, exists := env.NextOpenCup(); exists && !next.Has(env.Self()) {
			return env.Muted.Render("Press ") + env.Accent.Render("u") + env.Muted.Render(" to join "+layout.Cut(next.Name, 30))
		}
		return invitation(s)
	}
	return tab
}

func upcoming(env screen.Env) []string {
	const soon = 6 * 24 * time.Hour // so the weekday is enough to tell the date
	if _, called := env.Member.CupSnapshot().OpenMatch(env.Self()); called {
		return []string{"your cup match"}
	}
	if next, exists := env.NextOpenCup(); exists && next.Start.Sub(env.Now()) < soon {
		return []string{layout.Cut(next.Name, 12) + next.Start.Format(", Mon 15:04 MST (u)")}
	}
	return nil
}
