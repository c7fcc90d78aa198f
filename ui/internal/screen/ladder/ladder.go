// Package ladder is the screen of the climb past eight rivals to the oracle.
package ladder

import (
	"fmt"
	"slices"

	"roshambo/assets"
	"roshambo/internal/arcade/ladderplay"
	"roshambo/internal/game/ladder"
	"roshambo/internal/terminal/action"
	"roshambo/roster"
	"roshambo/rps"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/bout"
)

const guide = "Each of eight rivals has a habit, whose details change with every bout. Find it, and get 10 ahead within 40 rounds. " +
	"Rivals slip now and then, so trust a pattern over one round. A win within 18 rounds earns three stars, and within 28 two.\n" +
	"At the top is the oracle, which reads you. Finish 40 rounds level or ahead to pass it. " +
	"No points are at stake, and a bout that you leave is lost.\n" + bout.Guide

// Tab returns the game's tab.
func Tab(env screen.Env) screen.Tab {
	return screen.Tab{
		Game: ladderplay.Game, Guide: guide, Emblem: emblem,
		Play: func(s screen.Selection) view.Request { return view.Open{Screen: &climb{env: env, player: s.Player.ID}} },
	}
}

// emblem draws as many faces as fit in one row or, where all nine fit in two, in those.
func emblem(t *theme.Theme, room layout.Size) layout.Block {
	const space = 2
	rungs, across := ladder.Rungs(), max(1, room.Width/(assets.FaceWidth+space))
	if half := (len(rungs) + 1) / 2; across >= half && room.Height > 2*assets.FaceHeight {
		across = half
	} else {
		rungs = rungs[:min(across, len(rungs))]
	}
	var rows []layout.Block
	for chunk := range slices.Chunk(rungs, across) {
		var faces []layout.Block
		for _, rung := range chunk {
			faces = append(faces, face(t, rung, 1))
		}
		rows = append(rows, layout.Row(space, faces...).Shift(0, len(rows)))
	}
	return layout.Column(rows[0].Width(), rows...)
}

func face(t *theme.Theme, rung ladder.Rung, scale int) layout.Block {
	return t.Face(assets.Face(rung.Character().Name), scale)
}

// climb is the screen: the rungs, and then bouts and their results.
type climb struct {
	env    screen.Env
	player roster.ID
	game   *ladderplay.Climb // nil until Enter has loaded it
	state  ladderplay.State  // a copy to draw from, since a job may be using game
	// pending is true while a bout is under way, and while a win waits for its save to be retried.
	pending bool
}

// Enter implements view.Screen.
func (c *climb) Enter() view.Request {
	return view.DoOrBack(func() (*ladderplay.Climb, error) { return ladderplay.Start(c.env.Session, c.player) },
		func(game *ladderplay.Climb) view.Request {
			c.game, c.state = game, game.State()
			return c.showRungs(c.state.Progress.Unlocked())
		})
}

// Place implements screen.Placed.
func (*climb) Place() action.Place {
	return action.Place{Screen: action.Play, Of: ladderplay.Game.Name}
}

// Leave implements view.Screen. A bout under way is given up.
func (c *climb) Leave() (_ string, err error) {
	if c.pending {
		_, err = c.game.Finish()
	}
	return "", err
}

func (c *climb) showRungs(selected ladder.Rung) view.Request {
	c.pending = false
	return view.Show{View: &rungsView{climb: c, selected: selected}}
}

func (c *climb) begin(rung ladder.Rung) view.Request {
	return view.Do(func() (ladderplay.State, error) { return c.game.Begin(rung) }, func(state ladderplay.State, err error) view.Request {
		if err != nil {
			return view.Failure{Err: fmt.Errorf("the bout cannot start: %w", err)}
		}
		c.state, c.pending = state, true
		return view.Show{View: c.newBout()}
	})
}

func (c *climb) newBout() (playing *bout.Model) {
	rival := c.state.Rung.Character()
	detail := "It counts as lost."
	if c.env.Session.Seeded() {
		detail = "It is seeded, and counts for nothing."
	}
	playing = bout.New(c.env.Env, bout.Config{
		Player: c.state.Player.ID, Guide: guide, Aside: starsInReach, Status: c.env.Gold.Render("Hint: ") + rival.Hint,
		Name: rival.Name, Face: assets.Face(rival.Name), Greeting: rival.Greeting,
		Throw:  func(move rps.Move) view.Request { return c.throw(move, playing) },
		Detail: detail, GiveUp: c.finish,
	}, c.state.Bout, c.state.Seal)
	return playing
}

// throw plays a round. The last one also saves the bout, in the same job, so that quitting cannot come between the two.
func (c *climb) throw(move rps.Move, playing *bout.Model) view.Request {
	return view.Do(func() (ladderplay.State, error) {
		state, err := c.game.Play(move)
		if state.Bout.Over() {
			return c.game.Finish()
		}
		return state, err
	}, func(state ladderplay.State, err error) view.Request {
		if state.Bout.Over() {
			return c.showResult(state, err)
		}
		c.state = state
		playing.Show(state.Bout, state.Proof, state.Seal)
		if words := state.Expectation(); words != "" {
			playing.SetStatus(c.env.Gold.Render("Oracle: ") + words)
		}
		return view.Failure{Err: err}
	})
}

func (c *climb) finish() view.Request { return view.Do(c.game.Finish, c.showResult) }

// chrome is shared by every view but the bout's own.
func (c *climb) chrome() view.Chrome {
	chrome := view.Chrome{
		Player: c.state.Player.ID, Guide: guide, Aside: fmt.Sprintf("★ %d of %d", c.state.Progress.Stars(), ladder.AllStars),
	}
	if c.env.Session.Seeded() {
		chrome.Status = c.env.Gold.Render("Seeded:") + " wins last only until you leave the ladder."
	}
	return chrome
}
