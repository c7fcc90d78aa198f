package remote

import (
	"cmp"
	"context"
	"errors"
	"io"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"golang.org/x/time/rate"

	"roshambo/internal/terminal"
	"roshambo/internal/terminal/internal/guard"
)

// Connection is a terminal at the far end of a stream.
type Connection struct {
	In          terminal.Input
	Out         io.Writer
	Window      *Window // may be nil
	Description terminal.Description
	IdleLimit   time.Duration // with no input; zero for none
}

// Why a connection was dropped while its program goes on.
var (
	ErrReplaced = errors.New("another connection took over")
	ErrFlood    = errors.New("too much input")
	ErrStalled  = errors.New("the terminal stopped reading")
	ErrIdle     = errors.New("no key was pressed for too long")
)

var errEnded = errors.New("the program ended")

// lastWriteWait is how long a terminal has to take the bytes that restore it.
const lastWriteWait = time.Second

// Attach shows the program on a connection, in place of any other. When the
// program ends, it returns what Run does. Otherwise the program goes on
// detached, and the error says why: io.EOF or another of In or Out, the
// context's, or one of this package.
//
// By then the terminal is restored, and a last line can be written, unless the
// error is ErrStalled. Then the caller must end the write that still waits.
func (p *Program) Attach(ctx context.Context, c Connection) error {
	ctx, end := context.WithCancelCause(ctx)
	defer end(nil)
	defer context.AfterFunc(p.running, func() { end(errEnded) })()
	c.Description.CanSuspend = false
	l := &link{
		description: c.Description, window: cmp.Or(c.Window, new(Window)), mailbox: openMailbox(c.Out, c.Description, end),
		end: end, ended: ctx.Done(), frames: rate.NewLimiter(frameRate, frameBurst),
	}
	context.AfterFunc(ctx, l.mailbox.close)

	size := l.window.current()
	p.Send(attachMsg{l, size})
	l.window.follow(size, func() { p.Send(resizedMsg{l}) })
	defer l.window.unfollow()
	end(guard.Call(func() error { return c.read(ctx, end, func(msg tea.Msg) { p.Send(inputMsg{l, msg}) }) }))
	p.Send(detachMsg{l})

	err := context.Cause(ctx)
	if errors.Is(err, errEnded) {
		err = p.err
	}
	select {
	case <-l.mailbox.closed:
	case <-time.After(lastWriteWait):
		if !errors.Is(err, ErrStalled) {
			err = errors.Join(err, ErrStalled)
		}
	}
	return err
}
