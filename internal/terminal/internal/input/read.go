// Package input turns the bytes that a terminal sends into messages.
package input

import (
	"context"
	"errors"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/terminal"
)

// AttributesMsg is a terminal's answer to ansi.RequestPrimaryDeviceAttributes.
type AttributesMsg struct{}

// IsAnswer reports whether a message is the terminal's answer to a query, and not a person's input.
func IsAnswer(msg tea.Msg) bool {
	switch msg.(type) {
	case terminal.BackgroundMsg, AttributesMsg:
		return true
	}
	return false
}

// IsRedraw reports whether a message is ctrl+l, which redraws the screen.
func IsRedraw(msg tea.Msg) bool {
	key, isKey := msg.(tea.KeyMsg)
	return isKey && key.Type == tea.KeyCtrlL
}

// Options say what kind of terminal is read.
type Options struct {
	// UnmarkedPastes treats a burst of text as a paste, for terminals without bracketed
	// paste. Leave it off over a network, which can deliver typed keys in a burst too.
	UnmarkedPastes bool
}

// Read sends a message for each key, mouse event, paste and answer, until the
// context ends or the input fails.
func Read(ctx context.Context, in terminal.Input, options Options, send func(tea.Msg)) error {
	for d := newDecoder(options, send); ; {
		chunk, err := next(ctx, in, d)
		switch {
		case ctx.Err() != nil:
			return context.Cause(ctx)
		case errors.Is(err, errTimeout):
			d.expire()
		case err != nil:
			return err
		default:
			d.feed(chunk, time.Now())
		}
	}
}

var errTimeout = errors.New("the rest did not come")

// next waits for a chunk, up to the decoder's timeout.
func next(ctx context.Context, in terminal.Input, d *decoder) ([]byte, error) {
	if wait, waiting := d.timeout(time.Now()); waiting {
		var stop context.CancelFunc
		ctx, stop = context.WithTimeoutCause(ctx, wait, errTimeout)
		defer stop()
	}
	return in(ctx)
}
