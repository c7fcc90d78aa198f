// Package season is the screen of the seasons: a player's month, earlier ones, a final table and its champion.
package season

import (
	"fmt"

	"roshambo/assets"
	"roshambo/internal/arcade"
	"roshambo/internal/arcade/seasons"
	"roshambo/internal/game/season"
	"roshambo/roster"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
)

const guide = "A season is a calendar month, and resets nothing. Its contests are the daily (the sum of your best 15 days), " +
	"the tower (your best run that began in it) and, on a server, duels (how many different players you have beaten, " +
	"then rating) and cups (matches won).\n" +
	"Places in a contest earn 25, 18, 15, 12, 10, 8, 6, 4, 2 and 1 points, and anybody else who has scored earns 1. " +
	"The tab shows those points, and ranks by their total, then by first places.\n" +
	"A win over a newcomer waits until they are a regular: invited by the host, or back to play on a third day.\n" +
	"When the month ends its table is final, unless a ban corrects it within a week, and the champion wears " + crown + " for the next."

const crown = arcade.ChampionMark

var earlierKey = view.Key("e", "earlier seasons", "e").Captioned("past seasons")

// Contests has, for each contest that can be played here, the function that opens its screen.
// That of the duels is given whom to challenge as the Row.
type Contests struct{ Daily, Tower, Duels, Cups opener }

type opener = func(screen.Selection) view.Request

func (c Contests) opener(contest season.Contest) opener {
	return [...]opener{season.Daily: c.Daily, season.Tower: c.Tower, season.Duels: c.Duels, season.Cups: c.Cups}[contest]
}

// Tab returns the seasons' tab, and the offer of a final table that the player has yet to see.
func Tab(env screen.Env, contests Contests) (screen.Tab, screen.Offer) {
	shown := map[roster.ID]seasons.Final{} // in case saving fails, which would show the table again and again
	unseen := func(s screen.Selection) (seasons.Final, bool) {
		final, exists := seasons.Unseen(s.Standings, s.Player.ID)
		last := shown[s.Player.ID]
		return final, exists && s.Player.ID != "" && (last.Month != final.Month || last.Edition != final.Edition)
	}
	greeting := func(s screen.Selection) view.Request {
		final, exists := unseen(s)
		if !exists {
			return nil
		}
		shown[s.Player.ID] = final
		return view.Open{Screen: &model{env: env, player: s.Player.ID, first: func(m *model) view.Request { return m.greet(final) }}}
	}
	open := func(s screen.Selection, first func(*model) view.Request) view.Request {
		return view.Open{Screen: &model{env: env, contests: contests, player: s.Row.ID, first: first}}
	}
	offer := func(s screen.Selection) (string, func() view.Request) {
		if final, exists := unseen(s); exists {
			return final.Month.Name() + "'s final table", func() view.Request { return greeting(s) }
		}
		return "", nil
	}
	return screen.Tab{
		Game: seasons.Game, Guide: guide, Emblem: emblem, Verb: "see season", ViewOnly: true, Greeting: greeting, Aside: aside, Marked: champions,
		Play: func(s screen.Selection) view.Request {
			if final := greeting(s); final != nil {
				return final
			}
			return open(s, (*model).showPlayer)
		},
		Headline: func(s screen.Selection, width int) layout.Block {
			return teamsLine(env, seasons.Teams(s.Standings), width)
		},
		Actions: []screen.TabAction{{Key: earlierKey, ForVisitors: true, Do: func(s screen.Selection) view.Request {
			return open(s, func(m *model) view.Request { return m.showEarlier(view.Back{}) })
		}}, {
			Key: teamsKey, ForVisitors: true, Offered: func(s screen.Selection) bool { return len(seasons.Teams(s.Standings)) > 0 },
			Do: func(s screen.Selection) view.Request {
				return open(screen.Selection{Row: s.Player}, (*model).showTeams)
			},
		}},
		Invitation: func(screen.Selection) string {
			return env.Muted.Render("A title to win each month. ") + env.KeyHint("enter", " to see how")
		},
	}, offer
}

func emblem(t *theme.Theme, room layout.Size) layout.Block {
	return t.Face(assets.Face("crown"), max(1, min(room.Height/assets.FaceHeight, 2)))
}

func aside(s screen.Selection) string {
	book := seasons.In(s.Standings)
	if book == nil {
		return screen.Reading
	}
	return book.Month.Name() + " · " + seasons.DaysLeft(s.Standings.Made)
}

func champions(standings *arcade.Standings) (mark string, players []roster.ID) {
	if final, exists := seasons.In(standings).Holders(); exists {
		for _, champion := range final.Champions {
			if _, err := standings.Player(champion.ID); err == nil {
				players = append(players, champion.ID)
			}
		}
	}
	return crown, players
}

// names lists some champions in at most about width cells.
func names(champions season.Table, width int) string {
	switch len(champions) {
	case 1:
		return layout.Cut(champions[0].Name, width)
	case 2:
		width -= len(" and ")
		first := layout.Cut(champions[0].Name, max(width/2, width-layout.Width(champions[1].Name)))
		return first + " and " + layout.Cut(champions[1].Name, width-layout.Width(first))
	default:
		rest := fmt.Sprintf(" and %d more", len(champions)-1)
		return layout.Cut(champions[0].Name, width-len(rest)) + rest
	}
}
