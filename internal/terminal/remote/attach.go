package remote

import (
	"cmp"
	"context"
	"errors"
	"math"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"golang.org/x/time/rate"

	"roshambo/internal/terminal"
	"roshambo/internal/terminal/internal/guard"
	"roshambo/internal/terminal/internal/input"
)

// Client is the far end of a connection: a Terminal, or a page in a browser. It serves one Attach.
// Only Read may block.
type Client interface {
	// Open starts the drawing. If that fails later, the client calls fail.
	Open(d terminal.Description, fail context.CancelCauseFunc)
	// Read sends messages until ctx ends or the input fails. It takes a token from pace for each
	// piece of input, since one may make no message, and returns ErrFlood if there is none.
	Read(ctx context.Context, pace *rate.Limiter, send func(tea.Msg)) error
	// Resize has the next frame drawn in full.
	Resize(tea.WindowSizeMsg)
	// Show draws a frame. It must not keep the model.
	Show(tea.Model)
	Copy(text string)
	// Ring rings the bell and sets the window's title. An empty title restores the old one.
	Ring(title string)
	// Close ends the drawing. The channel is closed once nothing more is being written.
	Close() <-chan struct{}
}

// Connection is a client, and how to treat it.
type Connection struct {
	Client      Client
	Window      *Window // may be nil
	Description terminal.Description
	IdleLimit   time.Duration // how long there may be no input; zero for no limit
	MayIdle     func() bool   // asked each time that limit is reached, and true grants it again; may be nil
}

// Reasons for dropping a connection while its program goes on.
var (
	ErrReplaced = errors.New("another connection took over")
	ErrFlood    = errors.New("too much input")
	ErrStalled  = errors.New("the terminal stopped reading")
	ErrIdle     = errors.New("no key was pressed for too long")
)

var errEnded = errors.New("the program ended")

// restoreTimeout is how long to wait for the write that restores the terminal.
const restoreTimeout = time.Second

// Attach shows the program on a connection, replacing any other, and blocks until
// one of the two ends. If the program ends, it returns Run's error. Otherwise the
// program goes on detached, and the error is from the client, from the context, or
// one of this package's.
//
// When it returns, the terminal is restored and the caller may write to it. After
// ErrStalled, though, a write is still blocked, and the caller must close the connection.
func (p *Program) Attach(ctx context.Context, c Connection) error {
	ctx, end := context.WithCancelCause(ctx)
	defer end(nil)
	defer context.AfterFunc(p.running, func() { end(errEnded) })()
	a := p.attach(ctx, end, &c)
	defer a.window.unfollow()
	end(guard.Call(func() error { return c.read(ctx, end, func(msg tea.Msg) { p.Send(inputMsg{a, msg}) }) }))
	p.Send(detachMsg{a})
	return p.close(c.Client, context.Cause(ctx))
}

// attach starts the drawing on a connection.
func (p *Program) attach(ctx context.Context, end context.CancelCauseFunc, c *Connection) *attachment {
	c.Description.CanSuspend = false
	a := &attachment{
		description: c.Description, window: cmp.Or(c.Window, new(Window)), client: c.Client,
		end: end, ended: ctx.Done(), frames: rate.NewLimiter(frameRate, frameBurst),
	}
	c.Client.Open(c.Description, end)
	size := a.window.current()
	p.Send(attachMsg{a, size})
	a.window.follow(size, func() { p.Send(resizedMsg{a}) })
	return a
}

// close ends the drawing on a client whose connection has ended for a cause, and returns the error of Attach.
func (p *Program) close(client Client, cause error) error {
	if errors.Is(cause, errEnded) {
		cause = p.err
	}
	select {
	case <-client.Close():
	case <-time.After(restoreTimeout):
		if !errors.Is(cause, ErrStalled) {
			return errors.Join(cause, ErrStalled)
		}
	}
	return cause
}

// Input events a second, and at once. Each chunk and each message counts as one,
// so a held key makes about 60 a second.
const inputRate, inputBurst = 250, 1000

func (c *Connection) read(ctx context.Context, end context.CancelCauseFunc, send func(tea.Msg)) error {
	idleLimit := cmp.Or(c.IdleLimit, math.MaxInt64)
	var idle *time.Timer
	idle = time.AfterFunc(math.MaxInt64, func() {
		if ctx.Err() == nil && c.MayIdle != nil && c.MayIdle() {
			idle.Reset(idleLimit)
			return
		}
		end(ErrIdle)
	})
	idle.Reset(idleLimit) // only now, since the function above reads idle
	defer idle.Stop()

	pace := rate.NewLimiter(inputRate, inputBurst)
	return c.Client.Read(ctx, pace, func(msg tea.Msg) {
		switch {
		case !pace.Allow():
			end(ErrFlood)
		case input.IsAnswer(msg):
			send(msg)
		default:
			idle.Reset(idleLimit)
			send(msg)
		}
	})
}
