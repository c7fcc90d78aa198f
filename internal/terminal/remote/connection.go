package remote

import (
	"cmp"
	"context"
	"io"
	"math"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
	"golang.org/x/time/rate"

	"roshambo/internal/terminal/internal/input"
	"roshambo/internal/terminal/internal/output"
)

const (
	maxWidth, maxHeight   = 250, 80
	frameRate, frameBurst = 60, 30 // so that a flood of keys is not drawn key by key
	resizeInterval        = 50 * time.Millisecond
	longestWrite          = 30 * time.Second

	// Each read and each message counts, so a held key makes about 60 a second.
	inputRate, inputBurst = 250, 1000
)

const (
	takeTerminal = ansi.SetModeAltScreenSaveCursor + ansi.HideCursor + ansi.ResetModeAutoWrap +
		ansi.SetModeBracketedPaste + ansi.SetModeMouseButtonEvent + ansi.SetModeMouseExtSgr
	restoreTerminal = ansi.ResetModeMouseExtSgr + ansi.ResetModeMouseButtonEvent + ansi.ResetModeBracketedPaste +
		ansi.SetModeAutoWrap + ansi.ShowCursor + ansi.ResetModeAltScreenSaveCursor
)

func limit(size tea.WindowSizeMsg) tea.WindowSizeMsg {
	size = output.Size(size)
	return tea.WindowSizeMsg{Width: min(size.Width, maxWidth), Height: min(size.Height, maxHeight)}
}

// metered counts reads, since a sequence without end makes no message to count.
type metered struct {
	io.Reader
	*rate.Limiter
}

func (m metered) Read(p []byte) (int, error) {
	if !m.Allow() {
		return 0, ErrFlood
	}
	return m.Reader.Read(p)
}

func (c Connection) read(ctx context.Context, end context.CancelCauseFunc, send func(tea.Msg)) error {
	stream := metered{c.Stream, rate.NewLimiter(inputRate, inputBurst)}
	idleLimit := cmp.Or(c.IdleLimit, math.MaxInt64)
	idle := time.AfterFunc(idleLimit, func() { end(ErrIdle) })
	defer idle.Stop()
	return input.Read(ctx, stream, func(msg tea.Msg) {
		switch {
		case !stream.Allow():
			end(ErrFlood)
		case !input.IsAnswer(msg):
			idle.Reset(idleLimit)
			send(msg)
		}
	})
}

// followResizes passes on the first size at once, and then the latest of each interval.
func (c Connection) followResizes(ctx context.Context, ended <-chan struct{}, send func(tea.Msg)) {
	var latest tea.Msg
	var resting <-chan time.Time
	for {
		select {
		case size, open := <-c.Resizes:
			if open {
				latest = limit(size)
			} else {
				c.Resizes = nil
			}
		case <-resting:
			resting = nil
		case <-ended:
			return
		case <-ctx.Done():
			return
		}
		if latest != nil && resting == nil {
			send(latest)
			latest, resting = nil, time.After(resizeInterval)
		}
	}
}

func (c Connection) write(ctx context.Context, l *link) error {
	screen := output.Screen{Description: c.Description}
	for text := takeTerminal; ; {
		if text != "" {
			stall := time.AfterFunc(longestWrite, func() { l.end(ErrStalled) })
			_, err := io.WriteString(c.Stream, text)
			stall.Stop()
			if err != nil {
				return err
			}
		}
		select {
		case <-l.mailbox.full:
			text = l.mailbox.take(&screen)
		case <-ctx.Done():
			_, err := io.WriteString(c.Stream, l.mailbox.take(&screen)+restoreTerminal)
			return err
		}
	}
}
