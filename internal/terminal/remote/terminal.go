package remote

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"strings"
	"sync"
	"time"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
	"github.com/muesli/termenv"
	"golang.org/x/time/rate"

	"roshambo/internal/terminal"
	"roshambo/internal/terminal/internal/guard"
	"roshambo/internal/terminal/internal/input"
	"roshambo/internal/terminal/internal/output"
	"roshambo/internal/text/printable"
)

const (
	writeTimeout = 30 * time.Second
	// A longer frame may arrive in pieces, so it is sent as synchronized output.
	maxUnsynchronized = 1024
)

var restoreTerminal = output.Mouse(false) + ansi.ResetModeBracketedPaste +
	ansi.SetModeAutoWrap + ansi.ShowCursor + ansi.ResetModeAltScreenSaveCursor

// terminalClient sends frames to a terminal without blocking the model. While a write is
// under way, newer frames replace older ones. It has a goroutine only while it writes.
type terminalClient struct {
	in     terminal.Input
	out    io.Writer
	fail   context.CancelCauseFunc
	closed chan struct{} // once the terminal is restored, or a write has failed

	// Only the goroutine of flush uses these.
	screen output.Screen
	bell   bell
	mouse  bool // whether mouse reporting is on

	resized tea.WindowSizeMsg // the size for the next view; only the model's goroutine uses it

	mu      sync.Mutex
	pending update
	busy    bool // flush is running, or the client is closed
}

// update is everything that waits to be written.
type update struct {
	first, last  bool
	setUp        bool // set the modes, and ask for the background
	view         *string
	mouse        bool              // whether the view wants it
	size         tea.WindowSizeMsg // if not zero, clear the screen and draw it all
	clipboard    string
	title        string // to ring with
	restoreTitle bool   // restore the old title, before setting any new one
}

// NewTerminal returns the client for a terminal's two streams.
func NewTerminal(in terminal.Input, out io.Writer) Client {
	return &terminalClient{in: in, out: out, closed: make(chan struct{})}
}

// Open switches the terminal to the full screen, until Close restores it.
func (t *terminalClient) Open(d terminal.Description, fail context.CancelCauseFunc) {
	t.fail, t.screen.Description = fail, d
	t.put(func(u *update) { u.first, u.setUp = true, true })
}

func (t *terminalClient) Close() <-chan struct{} {
	t.put(func(u *update) { u.last = true })
	return t.closed
}

func (t *terminalClient) Read(ctx context.Context, pace *rate.Limiter, send func(tea.Msg)) error {
	metered := func(ctx context.Context) ([]byte, error) {
		chunk, err := t.in(ctx)
		if err == nil && !pace.Allow() {
			return nil, ErrFlood
		}
		return chunk, err
	}
	return input.Read(ctx, metered, input.Options{}, func(msg tea.Msg) {
		if input.IsRedraw(msg) {
			t.put(func(u *update) { u.setUp = true })
		}
		send(msg)
	})
}

func (t *terminalClient) Resize(size tea.WindowSizeMsg) { t.resized = size }

func (t *terminalClient) Show(model tea.Model) {
	view, mouse := model.View(), terminal.WantsMouse(model)
	t.put(func(u *update) { u.view, u.mouse, u.size = &view, mouse, cmp.Or(t.resized, u.size) })
	t.resized = tea.WindowSizeMsg{}
}

func (t *terminalClient) Copy(text string) { t.put(func(u *update) { u.clipboard = text }) }

func (t *terminalClient) Ring(title string) {
	t.put(func(u *update) { u.restoreTitle, u.title = u.restoreTitle || title == "", title })
}

func (t *terminalClient) put(change func(*update)) {
	t.mu.Lock()
	defer t.mu.Unlock()
	change(&t.pending)
	if !t.busy {
		go t.flush(t.pending)
		t.pending, t.busy = update{}, true
	}
}

// take returns the pending update and clears it. If there is none, the next put starts a new flush.
func (t *terminalClient) take() (u update) {
	t.mu.Lock()
	defer t.mu.Unlock()
	u, t.pending = t.pending, update{}
	t.busy = u != update{}
	return u
}

// flush writes an update, and then any that arrive meanwhile.
func (t *terminalClient) flush(u update) {
	for {
		if err := guard.Call(func() error { return t.send(u) }); err != nil || u.last {
			t.fail(err)
			close(t.closed)
			return
		}
		u = t.take()
		if u == (update{}) {
			return
		}
	}
}

// buffers holds a *bytes.Buffer for each frame that is being written, so that frames make little garbage.
var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// send writes the output for an update.
func (t *terminalClient) send(u update) error {
	frame, out := buffers.Get().(*bytes.Buffer), buffers.Get().(*bytes.Buffer)
	defer buffers.Put(frame)
	defer buffers.Put(out)
	frame.Reset()
	out.Reset()

	if u.size != (tea.WindowSizeMsg{}) {
		frame.WriteString(t.screen.Clear(u.size))
	}
	if u.view != nil {
		t.screen.Draw(frame, *u.view)
	}
	out.WriteString(t.modes(u))
	if frame.Len() > maxUnsynchronized {
		out.WriteString(ansi.SetModeSynchronizedOutput)
		frame.WriteString(ansi.ResetModeSynchronizedOutput)
	}
	out.Write(frame.Bytes())
	if u.clipboard != "" {
		out.WriteString(ansi.SetSystemClipboard(u.clipboard))
	}
	out.WriteString(t.bell.text(t.screen.Description, u.restoreTitle, u.title))
	if u.last {
		out.WriteString(t.bell.text(t.screen.Description, true, "") + t.screen.Leave() + restoreTerminal)
	}
	return t.write(out.Bytes())
}

// modes returns the sequences that go before the view.
func (t *terminalClient) modes(u update) (text string) {
	if u.first {
		text = ansi.SetModeAltScreenSaveCursor
	}
	if u.setUp {
		text += output.Modes
		// Nothing waits for the answer. If this is the last update, it would go to the client's shell.
		if t.screen.Description.Profile != termenv.Ascii && !u.last {
			text += ansi.RequestBackgroundColor
		}
	}
	changed := u.view != nil && u.mouse != t.mouse
	if changed {
		t.mouse = u.mouse
	}
	if changed || u.setUp && t.mouse {
		text += output.Mouse(t.mouse)
	}
	return text
}

func (t *terminalClient) write(data []byte) error {
	if len(data) == 0 {
		return nil
	}
	stall := time.AfterFunc(writeTimeout, func() { t.fail(ErrStalled) })
	defer stall.Stop()
	_, err := t.out.Write(data)
	return err
}

// restoreTitle clears the title first, so that a terminal with no title stack shows its default.
const (
	saveTitle    = "\x1b[22;2t"
	restoreTitle = "\x1b]2;\a\x1b[23;2t"
)

// bell remembers whether we have set the terminal's title.
type bell struct{ titled bool }

// text returns the sequences that restore the old title, if asked to, and then set
// a new title and ring, if title is not empty.
func (b *bell) text(d terminal.Description, restore bool, title string) (text string) {
	if restore && b.titled {
		text, b.titled = restoreTitle, false
	}
	if title == "" {
		return text
	}
	if !b.titled {
		text, b.titled = text+saveTitle, true
	}
	title = strings.Map(func(r rune) rune {
		if r == '\t' || d.ASCII && r > unicode.MaxASCII { // such a terminal may take a UTF-8 byte for a control code
			return '?'
		}
		return r
	}, printable.String(title))
	return text + ansi.SetWindowTitle(title) + "\a"
}
