// Package tower is the screen of the endless climb past masked rivals.
package tower

import (
	"fmt"
	"strings"

	"roshambo/assets"
	"roshambo/internal/arcade/towerplay"
	"roshambo/internal/game/ladder"
	"roshambo/internal/game/tower"
	"roshambo/internal/terminal/action"
	"roshambo/roster"
	"roshambo/rps"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/bout"
)

const guide = "On each floor a masked rival has a habit, drawn anew for every bout. The mask says nothing of it. " +
	"Find it, and get far enough ahead within 24 rounds. Rivals slip in about one throw of fifteen, on every floor.\n" +
	"A habit watches something: your moves, its own, who won, or the count of rounds. A plain one throws a fixed move, " +
	"or takes one side's last move and copies it, beats it or loses to it. Higher up, two habits share the work.\n" +
	"A floor that you lose or leave costs one of three lives. Between floors, the run waits for you.\n" + bout.Guide

// climb is the screen: the stairs, and then floors and their results.
type climb struct {
	env    screen.Env
	player roster.ID
	visit  *towerplay.Visit // nil until Enter has loaded it
	state  towerplay.State  // a copy to draw from, since a job may be using visit
	// pending is true while a floor is under way, and while a win waits for its save to be retried.
	pending bool
}

// Enter implements view.Screen.
func (c *climb) Enter() view.Request {
	return view.DoOrBack(func() (*towerplay.Visit, error) { return towerplay.Start(c.env.Session, c.player) },
		func(visit *towerplay.Visit) view.Request {
			c.visit, c.state = visit, visit.State()
			return c.showStairs()
		})
}

// Place implements screen.Placed.
func (*climb) Place() action.Place { return action.Place{Screen: action.Tower} }

// Leave implements view.Screen. A floor under way is given up.
func (c *climb) Leave() (_ string, err error) {
	if c.pending {
		_, err = c.visit.Finish()
	}
	return "", err
}

func (c *climb) showStairs() view.Request {
	c.pending = false
	return view.Show{View: stairsView{c}}
}

func (c *climb) begin() view.Request {
	return view.Do(c.visit.Begin, func(state towerplay.State, err error) view.Request {
		if err != nil {
			return view.Failure{Err: fmt.Errorf("the floor cannot start: %w", err)}
		}
		c.state, c.pending = state, true
		return view.Show{View: c.newBout()}
	})
}

func (c *climb) newBout() (playing *bout.Model) {
	mask, run := c.state.Mask, c.state.Progress.Run
	detail := "It costs a life."
	if run.Over() {
		detail = "It costs your last life, and ends the run."
	}
	aside := c.floorAndLives(c.state.Floor, run.Lives+1) // Begin has taken a life, which a win gives back
	playing = bout.New(c.env.Env, bout.Config{
		Player: c.state.Player.ID, Guide: guide, Aside: func(ladder.Bout) string { return aside },
		Status: c.env.Gold.Render("Hint: ") + c.state.Floor.Hint(),
		Name:   mask.Name, Face: assets.Mask(mask.Name), Greeting: mask.Greeting,
		Throw:  func(move rps.Move) view.Request { return c.throw(move, playing) },
		Detail: detail, GiveUp: c.finish,
	}, c.state.Bout, c.state.Seal)
	return playing
}

// throw plays a round. The last one also saves the floor, in the same job, so that quitting cannot come between the two.
func (c *climb) throw(move rps.Move, playing *bout.Model) view.Request {
	return view.Do(func() (towerplay.State, error) {
		state, err := c.visit.Play(move)
		if state.Bout.Over() {
			return c.visit.Finish()
		}
		return state, err
	}, func(state towerplay.State, err error) view.Request {
		if state.Bout.Over() {
			return c.showResult(state, err)
		}
		c.state = state
		playing.Show(state.Bout, state.Proof, state.Seal)
		return view.Failure{Err: err}
	})
}

func (c *climb) finish() view.Request { return view.Do(c.visit.Finish, c.showResult) }

// chrome is shared by every view but the bout's own.
func (c *climb) chrome(aside string) view.Chrome {
	chrome := view.Chrome{Player: c.state.Player.ID, Guide: guide, Aside: aside}
	if c.env.Session.Seeded() {
		chrome.Status = c.env.Gold.Render("Seeded:") + " the run is not saved, and sets no best."
	}
	return chrome
}

// floorAndLives is the header's aside.
func (c *climb) floorAndLives(floor tower.Floor, lives int) string {
	return fmt.Sprintf("floor %d  %s%s", floor, c.env.Bad.Render(strings.Repeat("♥", lives)), c.env.Muted.Render(strings.Repeat("♡", tower.Lives-lives)))
}

const tabGuide = "The ladder teaches the kinds of habit. The tower has no top, and does not say which habit it is. " +
	"Its column has the most floors cleared in one run.\n"

// Join adds the tower to the ladder's tab.
func Join(env screen.Env, tab screen.Tab) screen.Tab {
	tab.Guide = tabGuide + tab.Guide
	tab.Actions = append(tab.Actions, screen.TabAction{
		Key: view.Key("t", "tower", "t"), NeedsPlayer: true,
		Do: Open(env),
	})
	tab.Aside = func(s screen.Selection) string { // a narrow help bar has no room for the key
		if s.Player.ID == "" || env.Pad {
			return ""
		}
		return "t opens the tower"
	}
	tab.Invitation = func(screen.Selection) string {
		if env.Pad {
			return env.Muted.Render("Eight rivals to read, and an endless tower")
		}
		return env.Accent.Render("enter") + env.Muted.Render(" for eight rivals to read, ") +
			env.Accent.Render("t") + env.Muted.Render(" for the endless tower")
	}
	return tab
}

// Open returns a function that opens the tower for the selected player.
func Open(env screen.Env) func(screen.Selection) view.Request {
	return func(s screen.Selection) view.Request { return view.Open{Screen: &climb{env: env, player: s.Player.ID}} }
}

// Offer offers a run that was put aside. A seeded game cannot go on with one.
func Offer(env screen.Env) screen.Offer {
	return func(s screen.Selection) (string, func() view.Request) {
		run, waits := towerplay.Waiting(s.Standings.State, s.Player.ID)
		if !waits || env.Session.Seeded() {
			return "", nil
		}
		return fmt.Sprint("the tower's floor ", run.Floor()), func() view.Request { return Open(env)(s) }
	}
}
