// Package daily is the screen of the daily: the day, its three parts and their results.
package daily

import (
	"errors"
	"fmt"
	"math"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/dailies"
	"roshambo/internal/game/daily"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/hands"
)

const guide = "One bout, one board and one maze a day, the same for everyone. You have one attempt at each, in any order, " +
	"and each scores up to 100. An attempt counts from its start; only the board can be put aside and taken up again.\n" +
	"Starting any part keeps your streak, and a Saturday or Sunday off never ends it. The leaderboard ranks by the month's total.\n" +
	"Your result gives nothing away, so share it."

// Tab returns the daily's tab, which keeps the results to print on quitting.
func Tab(env screen.Env) screen.Tab {
	log := &shareLog{env: env}
	tab := screen.Tab{
		Game: dailies.Game, Guide: guide, Emblem: emblem, Farewell: log.String,
		ShowsTime: true, Aside: func(s screen.Selection) string { return aside(s.Standings, env.Now()) },
		Play: func(s screen.Selection) view.Request {
			return view.Open{Screen: &game{env: env, player: s.Player.ID, log: log}}
		},
		Invitation: func(screen.Selection) string {
			return env.Muted.Render("A bout, a board and a maze, once a day. ") + env.KeyHint("enter", "")
		},
	}
	if env.Session.Seeded() {
		tab.Play = func(screen.Selection) view.Request { return view.Failure{Err: errSeeded} }
		tab.Invitation = func(screen.Selection) string { return env.Muted.Render("The daily cannot be played under --seed.") }
	}
	return tab
}

// Offer offers what is left of today's daily, which the tab opens.
func Offer(env screen.Env, tab screen.Tab) screen.Offer {
	return func(s screen.Selection) (string, func() view.Request) {
		open := func() view.Request { return tab.Play(s) }
		switch left := len(dailies.PartsLeft(s.Standings, s.Player.ID)); {
		case left == 0 || env.Session.Seeded():
			return "", nil
		case left == len(daily.Parts()):
			return "today's daily", open
		default:
			return "the rest of the daily", open
		}
	}
}

// Picture stands for the whole daily, and is the size of a hand.
func Picture(t *theme.Theme, scale int) layout.Block { return picture(t, daily.Maze, scale) }

// errSeeded is dailies.ErrSeeded, with the flag that causes it.
var errSeeded = errors.New("the daily cannot be played under --seed, which gives the moves away")

func emblem(t *theme.Theme, room layout.Size) layout.Block {
	space := 4
	scale := pictureScale(t, layout.Size{Width: room.Width - 2*space, Height: room.Height})
	if room.Narrow() {
		scale, space = hands.Small, 2
	}
	return layout.Row(space, picture(t, daily.Bout, scale), picture(t, daily.Board, scale), picture(t, daily.Maze, scale))
}

// aside says how long the day has left, and names last month's winner if there is one.
// Names come last, where a narrow window cuts the line.
func aside(standings *arcade.Standings, now time.Time) string {
	left := hoursAndMinutes(dailies.UntilMidnight(standings.InZone(now))) + " left"
	month := dailies.Date(standings).LastMonth().MonthName()
	switch winners := dailies.LastMonthsWinners(standings); len(winners) {
	case 0:
		return dailies.Date(standings).InWords() + " · " + left
	case 1:
		return fmt.Sprintf("%s · %s's winner: %s", left, month, winners[0].Name)
	case 2:
		return fmt.Sprintf("%s · %s's winners: %s and %s", left, month, winners[0].Name, winners[1].Name)
	default:
		return fmt.Sprintf("%s · %s's winners: %s and %d more", left, month, winners[0].Name, len(winners)-1)
	}
}

// hoursAndMinutes rounds up to a whole minute.
func hoursAndMinutes(left time.Duration) string {
	minutes := int(math.Ceil(left.Minutes()))
	if minutes < 60 {
		return fmt.Sprintf("%dm", minutes)
	}
	return fmt.Sprintf("%dh %02dm", minutes/60, minutes%60)
}
