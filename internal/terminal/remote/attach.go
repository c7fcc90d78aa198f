package remote

import (
	"context"
	"errors"
	"io"
	"sync"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"golang.org/x/time/rate"

	"roshambo/internal/terminal"
	"roshambo/internal/terminal/internal/guard"
)

// Connection is a terminal at the far end of a stream.
type Connection struct {
	Stream      io.ReadWriter
	Description terminal.Description
	Size        tea.WindowSizeMsg
	Resizes     <-chan tea.WindowSizeMsg // may be nil, or be closed
	IdleLimit   time.Duration            // with no input; zero for none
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
// program ends, it returns what Wait does. Otherwise the program goes on
// detached, and the error says why: io.EOF or another of the stream, the
// context's, or one of this package.
//
// By then the terminal is restored, and a last line can be written, unless the
// error is ErrStalled. The caller must close the stream, which ends the read,
// and any write, that still waits on it.
func (p *Program) Attach(ctx context.Context, c Connection) error {
	ctx, end := context.WithCancelCause(ctx)
	defer end(nil)
	c.Description.CanSuspend = false
	l := &link{description: c.Description, mailbox: newMailbox(), end: end, ended: ctx.Done(), frames: rate.NewLimiter(frameRate, frameBurst)}
	send := func(msg tea.Msg) { p.Send(inputMsg{l, msg}) }
	p.Send(attachMsg{l, limit(c.Size)})

	var senders sync.WaitGroup
	senders.Go(func() { end(guard.Call(func() error { return c.read(ctx, end, send) })) })
	written := make(chan struct{})
	go func() {
		defer close(written)
		end(guard.Call(func() error { return c.write(ctx, l) }))
	}()

	c.followResizes(ctx, p.done, send)
	end(errEnded) // unless it has ended for a reason of its own
	senders.Wait()
	p.Send(detachMsg{l})
	err := context.Cause(ctx)
	if errors.Is(err, errEnded) {
		err = p.err
	}
	select {
	case <-written:
	case <-time.After(lastWriteWait):
		if !errors.Is(err, ErrStalled) {
			err = errors.Join(err, ErrStalled)
		}
	}
	return err
}
