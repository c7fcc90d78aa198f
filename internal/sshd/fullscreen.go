package sshd

import (
	"cmp"
	"context"
	"errors"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/accounts"
	"roshambo/internal/lobby"
	"roshambo/internal/terminal"
	"roshambo/internal/terminal/remote"
	"roshambo/internal/text/wording"
	"roshambo/roster"
	"roshambo/ui"
)

// fullScreen is a full-screen game. It is drawn on whichever connection is attached.
type fullScreen struct {
	ctx    context.Context // the game ends with it
	member *lobby.Member

	started chan struct{} // closed once program is set
	program *remote.Program

	// These are set when it has ended.
	farewell string
	err      error
}

// playFullScreen shows the leaderboard to a visitor, the join screen to a new key, and their game to a player.
func (ch *channel) playFullScreen() error {
	if !ch.conn.playing.CompareAndSwap(false, true) {
		return errSecondGame
	}
	defer ch.conn.playing.Store(false)
	s := ch.server
	id, known, err := ch.player()
	switch {
	case err != nil:
		return err
	case ch.key == "" && s.InviteOnly:
		return errNoKey
	case ch.key == "":
		defer ch.println(wording.Sentence(errNoKey))
		return ch.playAsVisitor(nil)
	case !known:
		if err := ch.playAsVisitor(new(ch.applicant())); err != nil {
			return err
		}
		id, known, err = ch.player()
		if !known {
			return err
		}
		s.Log.Info("joined", "from", ch.conn.RemoteAddr(), "id", id, "key", ch.key)
	}
	return ch.playAs(id)
}

func (ch *channel) newGame() *game {
	ctx, end := context.WithCancelCause(ch.server.ctx)
	return &game{keys: []arcade.DeviceID{ch.key}, end: end, done: make(chan struct{}), attached: 1, screen: &fullScreen{ctx: ctx, started: make(chan struct{})}}
}

// playAsVisitor shows the screen to somebody who is not a player. It ends with the connection.
func (ch *channel) playAsVisitor(applicant *accounts.Applicant) error {
	g := ch.newGame()
	defer g.end(nil)
	ch.start(g, ch.server.Arcade.Visitor(), applicant)
	return ch.attach(g)
}

// playAs starts a player's game, or takes over the one that they have.
func (ch *channel) playAs(id roster.ID) error {
	s, fresh := ch.server, ch.newGame()
	g, err := s.addGame(ch.ctx, id, fresh)
	if g == fresh {
		ch.start(g, s.Arcade.As(id), nil)
	} else {
		fresh.end(nil)
	}
	if err != nil {
		return err
	}
	s.Log.Info("playing", "from", ch.conn.RemoteAddr(), "id", id, "resumed", g != fresh)
	defer s.endVisit(id)
	defer s.detach(g, ch.key)
	return ch.attach(g)
}

// start runs a game in a goroutine of its own, since it may outlive the channel.
func (ch *channel) start(g *game, session *arcade.Session, applicant *accounts.Applicant) {
	s, sc := ch.server, g.screen
	id, _ := session.Self()
	release := func() {
		g.end(nil)
		s.removeGame(id, g)
	}
	sc.err = tea.ErrProgramPanic // unless run returns
	spawned := s.spawn(func() {
		defer release()
		sc.farewell, sc.err = sc.run(s, session, applicant, terminal.Describe(ch.environ))
	})
	if !spawned {
		sc.err = errStopping
		release()
	}
}

// run builds the model, runs it to its end, and has it save.
func (sc *fullScreen) run(s *server, session *arcade.Session, applicant *accounts.Applicant, d terminal.Description) (farewell string, _ error) {
	sc.member = s.lobby.Enter(session)
	defer sc.member.Leave()

	options := s.Screen
	options.Applicant, options.Member = applicant, sc.member
	id, _ := session.Self()
	if account, err := accounts.Read(session, id); err == nil {
		options.Theme = cmp.Or(ui.Theme(account.Theme), options.Theme)
		options.NoBell = account.BellOff
		options.Missed = s.missedNews(sc.ctx, session)
	}
	standings, err := session.Standings()
	if err != nil {
		return "", err
	}

	model := ui.New(sc.ctx, session, standings, options, d)
	sc.program = remote.New(model)
	close(sc.started)
	err = sc.program.Run(sc.ctx)
	farewell, unsaved := model.Finish()
	sc.program.Wait() // a command may still be using the game folder
	return farewell, errors.Join(err, unsaved)
}

// attach draws a game on the channel until one of the two ends.
func (ch *channel) attach(g *game) error {
	sc := g.screen
	select {
	case <-sc.started:
	case <-g.done:
	}
	if sc.program != nil {
		sc.member.SetConnected(true)
		err := sc.program.Attach(ch.ctx, remote.Connection{
			Client: remote.NewTerminal(ch.input.chunk, channelWriter{ch, ch}), Window: &ch.window,
			Description: terminal.Describe(ch.environ), IdleLimit: ch.server.idle, MayIdle: sc.member.AwaitsCup,
		})
		select {
		case <-sc.program.Done():
		default:
			return err
		}
	}
	<-g.done
	if sc.farewell != "" {
		ch.println(sc.farewell)
	}
	switch cause := context.Cause(sc.ctx); {
	case errors.Is(cause, context.Canceled):
		return sc.err
	case sc.err == nil:
		return endedCleanly(cause)
	case errors.Is(sc.err, roster.ErrNotFound): // nothing can be saved for them, and the cause says why
		return cause
	}
	return sc.err
}
