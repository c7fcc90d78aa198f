// Package dungeon is the screen of the timed maze.
package dungeon

import (
	"fmt"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/dungeonplay"
	"roshambo/internal/game/dungeon"
	"roshambo/internal/terminal/action"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/run"
)

const scoring = " They are in the same places on every try.\n" +
	"Gold is par with at most 1 health lost to each enemy, silver is within 15% of par, and any other escape is bronze. " +
	"An escape scores 10 a loot, 10 a health and 1 a second left, and the first from a level pays. " + screen.EarningGuide

func guide(t *theme.Theme, keys dungeon.Keys) string { return run.Guide(t, keys) + scoring }

// Tab returns the game's tab.
func Tab(env screen.Env) screen.Tab {
	return screen.Tab{
		Game: dungeonplay.Game, Guide: run.Rules + scoring, Emblem: emblem,
		Play: func(s screen.Selection) view.Request { return view.Open{Screen: &game{env: env, player: s.Player}} },
		Actions: []screen.TabAction{{
			Key: view.Key("o", "options", "o"), NeedsPlayer: true,
			Offered: func(screen.Selection) bool { return !env.Pad }, // there the arrows always move
			Do: func(s screen.Selection) view.Request {
				return view.Open{Screen: &game{env: env, player: s.Player, askKeys: true}}
			},
		}},
		Invitation: env.Invitation("to choose your keys"),
	}
}

func emblem(t *theme.Theme, room layout.Size) layout.Block {
	const tallest = 14
	return run.Map(t, dungeon.NewGame(dungeon.Numbered(1)), layout.Size{Width: room.Width, Height: min(room.Height, tallest)})
}

// Practice returns a screen that plays one level, with no leaderboard to go back to.
func Practice(env screen.Env, level *dungeon.Level, keys dungeon.Keys) view.Screen {
	return &game{env: env, practice: level, keys: keys}
}

// game is the screen: the choice of a level, and then runs and their results.
type game struct {
	env      screen.Env
	player   arcade.Player
	keys     dungeon.Keys
	askKeys  bool // the choice of keys comes before the levels
	practice *dungeon.Level
	run      dungeonplay.Run
	running  bool
	unsaved  bool // the run's save has failed, and can be retried
}

// Enter implements view.Screen.
func (g *game) Enter() view.Request {
	if g.practice != nil {
		return g.start(0)
	}
	return view.DoOrBack(func() (*dungeonplay.Record, error) { return dungeonplay.ReadRecord(g.env.Session, g.player.ID) },
		func(record *dungeonplay.Record) view.Request {
			if !g.askKeys {
				return g.showLevels(record)
			}
			g.keys = record.Keys
			return view.Show{View: newKeys(g)}
		})
}

func (g *game) showLevels(record *dungeonplay.Record) view.Request {
	g.keys = record.Keys
	return view.Show{View: newLevels(g, record)}
}

// Place implements screen.Placed.
func (*game) Place() action.Place {
	return action.Place{Screen: action.Play, Of: dungeonplay.Game.Name}
}

// Leave implements view.Screen. A run under way is given up.
func (g *game) Leave() (_ string, err error) {
	if g.running || g.unsaved {
		_, err = dungeonplay.Finish(g.env.Session, g.run)
	}
	return "", err
}

func (g *game) leave() view.Request {
	if g.practice != nil {
		return view.Quit{}
	}
	return view.Back{}
}

func (g *game) start(level int) view.Request {
	show := func(started dungeonplay.Run) view.Request {
		g.run, g.keys, g.running = started, started.Keys, true
		config := run.Config{
			Game: started.Game, Keys: started.Keys, Pace: started.Pace, Chrome: chrome(g.env.Theme, started),
			End: g.finish, GiveUp: g.finish, Detail: "It scores nothing, and you can try again.",
		}
		if g.practice != nil {
			config.OtherKeys = "For other keys, start with --keys."
		}
		return view.Show{View: run.New(g.env.Env, config)}
	}
	if g.practice != nil {
		return show(dungeonplay.Practice(g.practice, g.keys))
	}
	return view.DoOrBack(func() (dungeonplay.Run, error) { return dungeonplay.Start(g.env.Session, g.player.ID, level) }, show)
}

func (g *game) finish() view.Request {
	return view.Do(func() (dungeonplay.Finished, error) { return dungeonplay.Finish(g.env.Session, g.run) },
		func(result dungeonplay.Finished, err error) view.Request {
			g.running, g.unsaved = false, screen.Retryable(err)
			if !g.run.Started() {
				return g.leave()
			}
			return view.All{view.Failure{Err: err}, g.showResult(result)}
		})
}

func chrome(t *theme.Theme, r dungeonplay.Run) view.Chrome {
	title, aside := "", fmt.Sprint("level ", r.Number)
	if r.Player.ID == "" {
		title, aside = "Dungeon", "practice"
	}
	if name := r.Level().Name; name != "" {
		aside += ": " + layout.Cut(name, 22)
	}
	return view.Chrome{Player: r.Player.ID, Title: title, Aside: aside, Guide: guide(t, r.Keys), Input: run.Input(r.Keys)}
}
