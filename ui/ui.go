// Package ui is the full-screen game. Its root model owns the window, the input queue and
// the notices, and switches between screens. Each game's state belongs to its screen.
package ui

import (
	"cmp"
	"context"
	"fmt"
	"runtime/debug"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/accounts"
	"roshambo/internal/arcade/news"
	"roshambo/internal/arcade/preferences"
	"roshambo/internal/game/dungeon"
	"roshambo/internal/lobby"
	"roshambo/internal/terminal"
	"roshambo/internal/terminal/action"
	"roshambo/rps/opponent"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
)

// Options say how the game opens. The zero value is the local leaderboard.
type Options struct {
	Opponent    opponent.Name // if empty, each player's own
	Theme       Theme
	NoAnimation bool
	NoMouse     bool // start without it, whatever is remembered

	Tab       *arcade.Game        // to open on; if nil, Today on a server, and otherwise the one that is remembered
	Press     string              // one of that tab's keys, to press on opening
	Practice  *dungeon.Level      // a level to play in place of the leaderboard
	Keys      dungeon.Keys        // that move in a practice run
	Applicant *accounts.Applicant // to let in, in place of the leaderboard
	Member    *lobby.Member       // the player's place on a server
	Missed    []news.Item         // since their last visit
	Place     action.Place        // on a server: where they were in a game that has ended since
	Restarted bool                // the server has, which ended the game that they were in
	NoBell    bool                // they have turned it off
}

// New returns the game for a session, starting from the given standings. The
// front end runs it on the described terminal, and then calls Finish.
func New(ctx context.Context, session *arcade.Session, standings *arcade.Standings, options Options, d terminal.Description) *Model {
	options.NoMouse = options.NoMouse || preferences.MouseOff(session)
	env := view.Env{Theme: theme.New(options.Theme.look(d)), Now: time.Now, Animate: !options.NoAnimation}
	m := newModel(ctx, screen.Env{Env: env, Session: session}, standings, options, realTimers{})
	if standings != nil && session.IsHost() { // a server watches once, for everybody
		m.initCmd = tea.Batch(m.initCmd, func() tea.Msg { return view.Failure{Err: session.Watch(m.ctx)} })
	}
	return m
}

// Finish cancels the model's work, saves what was left midway, and returns any text to print.
func (m *Model) Finish() (farewell string, err error) {
	m.cancel()
	// A model that has panicked may do so again, which must not end a server.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%w: %v\n\n%s", tea.ErrProgramPanic, cause, debug.Stack())
		}
	}()
	return m.finish()
}

// finish completes the job that was under way when the program ended, and has
// the screen save what was left midway.
func (m *Model) finish() (farewell string, err error) {
	m.cancelScreen()
	var last jobDoneMsg
	if m.job != nil {
		last = m.job()
		last.then()
	}
	m.env.Memory.Save() // quitting does not wait for a save in the background
	farewell, err = m.screen.Leave()
	if m.screen != m.home {
		fromHome, _ := m.home.Leave() // the leaderboard has nothing to save
		farewell = strings.TrimSpace(farewell + "\n\n" + fromHome)
	}
	return farewell, cmp.Or(err, last.err)
}
