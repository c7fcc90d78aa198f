package ui

import (
	"slices"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/cups"
	"roshambo/internal/arcade/dailies"
	"roshambo/internal/arcade/duels"
	"roshambo/internal/arcade/ladderplay"
	"roshambo/internal/arcade/seasons"
	"roshambo/internal/terminal/action"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/screen/account"
	"roshambo/ui/internal/screen/cup"
	"roshambo/ui/internal/screen/daily"
	"roshambo/ui/internal/screen/duel"
	"roshambo/ui/internal/screen/dungeon"
	"roshambo/ui/internal/screen/join"
	"roshambo/ui/internal/screen/ladder"
	"roshambo/ui/internal/screen/list"
	"roshambo/ui/internal/screen/profile"
	"roshambo/ui/internal/screen/quabble"
	"roshambo/ui/internal/screen/rps"
	"roshambo/ui/internal/screen/season"
	"roshambo/ui/internal/screen/team"
	"roshambo/ui/internal/screen/today"
	"roshambo/ui/internal/screen/tower"
	"roshambo/ui/internal/screen/versus"
	"roshambo/ui/internal/view"
)

// home returns the screen that the game opens on. Only this file and places.go know what screens there are.
func home(env screen.Env, standings *arcade.Standings, options Options) view.Screen {
	if options.Practice != nil {
		return dungeon.Practice(env, options.Practice, options.Keys)
	}
	if options.Applicant != nil {
		return join.New(env, *options.Applicant)
	}
	if env.Member != nil {
		env.OpenCup = func(number cups.Number, watch bool) view.Request {
			return cup.Open(env, cupMatches(env), number, watch)
		}
	}
	dailyTab, duelTab := daily.Tab(env), duel.Tab(env)
	contests := season.Contests{Daily: dailyTab.Play, Tower: tower.Open(env)}
	if env.Member != nil {
		contests.Duels, contests.Cups = duelTab.Play, cup.Action(env).Do
	}
	seasonTab, finalTable := season.Tab(env, contests)
	c := list.Config{First: options.Tab, Profile: profile.New(duel.Replays(env)), Tabs: []screen.Tab{
		rps.Tab(env, options.Opponent, versus.New),
		tower.Join(env, ladder.Tab(env)),
		dailyTab,
		quabble.Tab(env),
		dungeon.Tab(env),
		duelTab,
		seasonTab,
	}}
	if env.Member != nil {
		c.Tabs = served(env, today.Tab(env, doors(env, dailyTab, seasonTab), options.Missed), c.Tabs)
		c.Everywhere = append([]screen.TabAction{cup.Action(env), account.Action(env)}, settingActions...)
		tabs := c.Tabs
		c.OpenPlace = func(s screen.Selection, p action.Place) view.Request { return openPlace(env, tabs, s, p) }
		return list.New(env, standings, c)
	}
	if options.Tab != duels.Game && !duels.AnyPlayed(standings) {
		c.Tabs = slices.DeleteFunc(c.Tabs, func(tab screen.Tab) bool { return tab.Game == duels.Game })
	}
	c.Offers = []screen.Offer{finalTable, daily.Offer(env, dailyTab), tower.Offer(env)}
	return list.New(env, standings, c)
}

// opening returns what leads to the first screen: home, unless the player has a team to pick.
func opening(env screen.Env, standings *arcade.Standings) view.Request {
	if standings != nil {
		if teams := standings.TeamsToPick(env.Self()); len(teams) > 0 {
			return view.Open{Screen: team.New(env, teams)}
		}
	}
	return view.Back{}
}

// cupMatches lets a cup's screen lead to its matches, which lead back through env.OpenCup.
func cupMatches(env screen.Env) cup.Duels {
	return cup.Duels{Take: duel.TakeMatch(env), Watch: duel.Watch(env), Replay: duel.Replay(env)}
}

func doors(env screen.Env, dailyTab, seasonTab screen.Tab) today.Doors {
	return today.Doors{
		Daily: dailyTab.Play, DailyPicture: daily.Picture, Tower: tower.Open(env), Season: seasonTab.Play, Devices: account.Action(env).Do,
		TakeMatch: duel.TakeMatch(env), JoinCup: func(c cups.Cup) view.Request { return cup.Join(env, cupMatches(env), c) },
		Accept: duel.Accept(env), Challenge: duel.Challenge(env), Seal: duel.Seal(env), Hand: duel.Hand(env),
		Watch: duel.Watch(env), Replays: duel.Replays(env),
	}
}

// served returns a server's tabs, with the key for a challenge: Today, the tables that count in a season, and the rest.
func served(env screen.Env, first screen.Tab, tables []screen.Tab) []screen.Tab {
	weight := map[*arcade.Game]int{seasons.Game: 4, dailies.Game: 3, duels.Game: 2, ladderplay.Game: 1}
	slices.SortStableFunc(tables, func(a, b screen.Tab) int { return weight[b.Game] - weight[a.Game] })

	anywhere := duel.Action(env)
	for i := range tables {
		tab, challenge := &tables[i], anywhere
		if tab.Game == duels.Game { // where enter does the same
			challenge.Key = challenge.Key.As(action.Minor)
		}
		own := min(len(tab.Actions), 1) // a narrow help bar has room for one key, which is the tab's own or else a challenge
		tab.Actions = slices.Concat(tab.Actions[:own], []screen.TabAction{challenge}, tab.Actions[own:])
		tab.Aside = today.Reminder(env, tab.Aside)
	}
	return append([]screen.Tab{first}, tables...)
}
