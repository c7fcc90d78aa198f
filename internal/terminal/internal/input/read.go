// Package input turns the bytes that a terminal sends into messages.
package input

import (
	"context"
	"io"
	"time"

	tea "github.com/charmbracelet/bubbletea"
)

// BackgroundMsg is a terminal's answer to ansi.RequestBackgroundColor.
type BackgroundMsg struct{ Dark bool }

// AttributesMsg is a terminal's answer to ansi.RequestPrimaryDeviceAttributes.
type AttributesMsg struct{}

// IsAnswer reports whether a message is the terminal's own, and no person's.
func IsAnswer(msg tea.Msg) bool {
	switch msg.(type) {
	case BackgroundMsg, AttributesMsg:
		return true
	}
	return false
}

// Read sends a message for each key, mouse event, paste and answer, until the
// context ends or the reader fails. It reads at most one chunk ahead of send.
// A call of r.Read that is under way at the end lasts until r is closed.
func Read(ctx context.Context, r io.Reader, send func(tea.Msg)) error {
	ctx, fail := context.WithCancelCause(ctx)
	chunks := make(chan []byte)
	go func() { fail(readChunks(ctx, r, chunks)) }()

	d := newDecoder(send)
	for {
		var silence <-chan time.Time
		if wait, waiting := d.wait(time.Now()); waiting {
			silence = time.After(wait)
		}
		select {
		case chunk := <-chunks:
			d.feed(chunk, time.Now())
		case <-silence:
			d.expire()
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
}

func readChunks(ctx context.Context, r io.Reader, chunks chan<- []byte) error {
	for buffer := make([]byte, 1024); ctx.Err() == nil; {
		n, err := r.Read(buffer)
		if n > 0 {
			select {
			case chunks <- append([]byte(nil), buffer[:n]...):
			case <-ctx.Done():
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}
