package ui

import (
	"slices"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/cups"
	"roshambo/internal/arcade/duels"
	"roshambo/internal/arcade/seasons"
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
	"roshambo/ui/internal/screen/tower"
	"roshambo/ui/internal/screen/versus"
	"roshambo/ui/internal/view"
)

// home returns the screen that the game opens on. Only this file knows what screens there are.
func home(env screen.Env, standings *arcade.Standings, options Options) view.Screen {
	if options.Practice != nil {
		return dungeon.Practice(env, options.Practice, options.Keys)
	}
	if options.Applicant != nil {
		return join.New(env, *options.Applicant)
	}
	if env.Member != nil {
		// A cup and its matches are two screens, each of which leads to the other.
		env.OpenCup = func(number cups.Number, watch bool) view.Request {
			return cup.Open(env, cup.Duels{Take: duel.TakeMatch(env), Watch: duel.Watch(env), Replay: duel.Replay(env)}, number, watch)
		}
	}
	dailyTab, duelTab := daily.Tab(env), duel.Tab(env)
	tabs := []screen.Tab{
		rps.Tab(env, options.Opponent, versus.New),
		tower.Join(env, ladder.Tab(env)),
		dailyTab,
		quabble.Tab(env),
		dungeon.Tab(env),
	}
	if env.Member != nil || options.Tab == duels.Game || duels.AnyPlayed(standings) {
		tabs = append(tabs, duelTab)
	}
	contests := season.Contests{Daily: dailyTab.Play, Tower: tower.Open(env)}
	if env.Member == nil {
		tabs = append(tabs, season.Tab(env, contests))
	} else {
		contests.Duels, contests.Cups = duelTab.Play, cup.Action(env).Do
		tabs = append(tabs, cup.Advertise(env, season.Tab(env, contests)))
		addServerKeys(env, tabs)
	}
	return list.New(env, standings, tabs, options.Tab, profile.New(duel.Replays(env)))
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

// addServerKeys gives every tab the keys that only a server has. A narrow help bar shows
// only a tab's first key: on the Season tab that is the cups', and elsewhere its own or else a challenge.
func addServerKeys(env screen.Env, tabs []screen.Tab) {
	duelKeys, cupKey := duel.Actions(env), []screen.TabAction{cup.Action(env)}
	last := append([]screen.TabAction{account.Action(env)}, settingActions...)
	for i := range tabs {
		tab := &tabs[i]
		if tab.Game == seasons.Game {
			tab.Actions = slices.Concat(cupKey, tab.Actions, duelKeys, last)
		} else {
			own := min(len(tab.Actions), 1)
			tab.Actions = slices.Concat(tab.Actions[:own], duelKeys, tab.Actions[own:], cupKey, last)
		}
		tab.Aside = duel.Aside(env, tab.Aside)
	}
}
