package league

import (
	"cmp"
	"context"
	"errors"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/accounts"
	"roshambo/internal/lobby"
	"roshambo/internal/terminal"
	"roshambo/internal/terminal/action"
	"roshambo/internal/terminal/remote"
	"roshambo/roster"
	"roshambo/ui"
)

// PageID tells one page in a browser from another, through all its connections.
type PageID string

// Screen is where a visit's full-screen game is drawn.
type Screen struct {
	NewClient   func() remote.Client // called twice for a newcomer: for the join screen, and for the game
	Window      *remote.Window
	Description terminal.Description

	// A page that reconnects by itself takes the game over only from its own earlier connection.
	Page         PageID
	Reconnecting bool
	Place        action.Place // to open on, if the game that it was in has ended
}

// fullScreen is a full-screen game. It is drawn on whichever connection is attached.
type fullScreen struct {
	member *lobby.Member

	started chan struct{} // closed once program is set
	program *remote.Program

	// These are set when it has ended.
	farewell string
	err      error
}

var errCrashed = errors.New("the game has crashed; all that you were shown is saved")

// Play shows the league to a visitor, the join screen to a new device, and their game to a player.
// It returns when the game or ctx ends, with any text to leave on the screen.
//
// Its goroutine waits for hours, so what only sets up is in functions that have returned by then: their frames would double each player's stack.
func (v *Visit) Play(ctx context.Context, s *Screen) (farewell string, err error) {
	if !v.playing.CompareAndSwap(false, true) {
		return "", ErrSecondGame
	}
	defer v.playing.Store(false)
	release, running := v.league.Hold() // leaving saves too
	if !running {
		return "", ErrStopping
	}
	defer release()
	farewell, err = v.play(ctx, s)
	if errors.Is(err, tea.ErrProgramPanic) {
		v.league.Log.Error("panic", "from", v.From, "error", err)
		err = errCrashed
	}
	return farewell, err
}

func (v *Visit) play(ctx context.Context, s *Screen) (farewell string, _ error) {
	switch {
	case v.Device == "" && v.league.InviteOnly:
		return "", ErrNoDevice
	case v.Device == "":
		return v.playAsVisitor(ctx, s, nil)
	}
	id, known, err := v.identifyOrJoin(ctx, s)
	if !known {
		return "", err
	}
	g, err := v.takeGame(ctx, s, id)
	if err != nil {
		return "", err
	}
	v.noteArriving(id)
	defer v.league.noteLeaving(id)
	defer v.league.detach(g, v.Device)
	return v.league.attach(ctx, g, s)
}

// identifyOrJoin returns the device's player. To a new device it first shows the join screen, which may be left without joining.
func (v *Visit) identifyOrJoin(ctx context.Context, s *Screen) (_ roster.ID, known bool, _ error) {
	l := v.league
	if id, known, err := l.Identify(v.Client); known || err != nil {
		return id, known, err
	}
	if _, err := v.playAsVisitor(ctx, s, new(l.Applicant(v.Client))); err != nil {
		return "", false, err
	}
	id, known, err := l.Identify(v.Client)
	if known {
		l.logJoin(v.Client, id)
	}
	return id, known, err
}

func (v *Visit) newScreenGame(s *Screen, id roster.ID) *game {
	g := v.newGame(v.league.ctx, id)
	g.page, g.screen = s.Page, &fullScreen{started: make(chan struct{})}
	return g
}

// playAsVisitor shows the screen to somebody who is not a player. It ends with the connection.
func (v *Visit) playAsVisitor(ctx context.Context, s *Screen, applicant *accounts.Applicant) (farewell string, _ error) {
	l, g := v.league, v.newScreenGame(s, "")
	defer g.end(nil)
	l.start(g, s, l.Arcade.Visitor(), applicant)
	return l.attach(ctx, g, s)
}

// takeGame starts a player's game, or takes over the one that they have.
func (v *Visit) takeGame(ctx context.Context, s *Screen, id roster.ID) (*game, error) {
	l, fresh := v.league, v.newScreenGame(s, id)
	g, err := l.addGame(ctx, fresh, s.Reconnecting)
	if g == fresh {
		l.start(g, s, l.Arcade.As(id), nil)
	} else {
		fresh.end(nil)
	}
	if err == nil {
		l.Log.Info("playing", "from", v.From, "id", id, "resumed", g != fresh)
	}
	return g, err
}

// start runs a game in a goroutine of its own, since it may outlive the connection.
func (l *League) start(g *game, s *Screen, session *arcade.Session, applicant *accounts.Applicant) {
	sc := g.screen
	sc.err = tea.ErrProgramPanic // unless run returns
	spawned := l.spawn(func() {
		defer l.removeGame(g)
		sc.farewell, sc.err = l.run(g, session, applicant, s)
	})
	if !spawned {
		sc.err = ErrStopping
		l.removeGame(g)
	}
}

// run runs a game to its end, and has it save.
func (l *League) run(g *game, session *arcade.Session, applicant *accounts.Applicant, s *Screen) (farewell string, _ error) {
	sc := g.screen
	sc.member = l.lobby.Enter(session)
	defer sc.member.Leave()

	model, err := l.newModel(g, session, applicant, s)
	if err != nil {
		return "", err
	}
	sc.program = remote.New(model)
	close(sc.started)
	err = sc.program.Run(g.ctx)
	farewell, unsaved := model.Finish()
	sc.program.Wait() // a command may still be using the game folder
	return farewell, errors.Join(err, unsaved)
}

func (l *League) newModel(g *game, session *arcade.Session, applicant *accounts.Applicant, s *Screen) (*ui.Model, error) {
	options := l.Screen
	options.Applicant, options.Member, options.Place = applicant, g.screen.member, s.Place
	// A page that comes back so soon would have found its game waiting, had the server kept running.
	options.Restarted = s.Reconnecting && g.player != "" && time.Since(l.began) < l.Limits.Reconnect
	if account, err := accounts.Read(session, g.player); err == nil {
		options.Theme = cmp.Or(ui.Theme(account.Theme), options.Theme)
		options.NoBell = account.BellOff
		options.Missed = l.missedNews(g.ctx, session)
	}
	standings, err := session.Standings()
	if err != nil {
		return nil, err
	}
	return ui.New(g.ctx, session, standings, options, s.Description), nil
}

// attach draws a game on a screen until one of the two ends.
func (l *League) attach(ctx context.Context, g *game, s *Screen) (farewell string, _ error) {
	sc := g.screen
	select {
	case <-sc.started:
	case <-g.done:
	}
	if sc.program != nil {
		sc.member.SetConnected(true)
		err := sc.program.Attach(ctx, remote.Connection{
			Client: s.NewClient(), Window: s.Window, Description: s.Description, IdleLimit: l.Limits.Idle, MayIdle: sc.member.AwaitsCup,
		})
		select {
		case <-sc.program.Done():
		default:
			return "", err
		}
	}
	<-g.done
	switch cause := context.Cause(g.ctx); {
	case errors.Is(cause, context.Canceled):
		return sc.farewell, sc.err
	case sc.err == nil:
		return sc.farewell, Saved(cause)
	case errors.Is(sc.err, roster.ErrNotFound): // nothing can be saved for them, and the cause says why
		return sc.farewell, cause
	}
	return sc.farewell, sc.err
}
