package remote

import (
	"context"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"golang.org/x/time/rate"

	"roshambo/internal/terminal"
	"roshambo/internal/terminal/internal/guard"
	"roshambo/internal/terminal/internal/input"
)

// Frames a second, and at once, so that a flood of keys is not drawn key by key.
const frameRate, frameBurst = 60, 30

// attachment is the model's state for one connection.
type attachment struct {
	description  terminal.Description
	window       *Window
	client       Client
	end          context.CancelCauseFunc
	ended        <-chan struct{}
	frames       *rate.Limiter
	frameDelayed bool // the rate limit has delayed a frame
	rung         bool // the bell has rung since the last key
}

// Messages from a connection to the model.
type (
	attachMsg struct {
		attachment *attachment
		size       tea.WindowSizeMsg
	}
	detachMsg  struct{ attachment *attachment }
	resizedMsg struct{ attachment *attachment }
	frameMsg   struct{ attachment *attachment }
	inputMsg   struct {
		attachment *attachment
		msg        tea.Msg
	}
)

// model wraps the caller's model, and handles the messages that concern the connection.
type model struct {
	guarded    *guard.Model
	attachment *attachment // nil while detached
	missedRing string      // the title of a ring that came while detached
}

func (m *model) Init() tea.Cmd { return m.guarded.Init() }

// View is never shown: the program has no Bubble Tea renderer, and draws in Update.
func (m *model) View() string { return "" }

// Update works in a goroutine of its own. Drawing needs a large stack, which Bubble Tea's
// loop would otherwise keep while it waits, for every player of a server.
func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	done := make(chan tea.Cmd)
	go func() {
		cmd := m.handle(msg)
		done <- tea.Batch(cmd, m.draw())
	}()
	return m, <-done
}

func (m *model) draw() tea.Cmd {
	switch a := m.attachment; {
	case a == nil, a.frameDelayed, !m.guarded.Stale:
		return nil
	case a.frames.Allow():
		return m.guarded.Draw(a.client.Show)
	default:
		a.frameDelayed = true
		return func() tea.Msg {
			select {
			case <-time.After(time.Second / frameRate):
			case <-a.ended:
			}
			return frameMsg{a}
		}
	}
}

func (m *model) handle(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case attachMsg:
		detached := m.detach()
		m.attachment = msg.attachment
		m.attachment.client.Resize(msg.size)
		m.ring(m.missedRing)
		return tea.Batch(detached, m.guarded.Attach(m.attachment.description, msg.size))
	case detachMsg:
		if msg.attachment == m.attachment {
			return m.detach()
		}
	case frameMsg:
		msg.attachment.frameDelayed = false
	case inputMsg:
		if _, isKey := msg.msg.(tea.KeyMsg); isKey && msg.attachment.rung {
			msg.attachment.rung = false
			msg.attachment.client.Ring("")
		}
		if msg.attachment == m.attachment {
			return m.receive(msg.msg)
		}
	case resizedMsg:
		if msg.attachment == m.attachment {
			size := m.attachment.window.take()
			m.attachment.client.Resize(size)
			m.guarded.Stale = true
			return m.guarded.Update(size)
		}
	case terminal.RingMsg:
		m.ring(string(msg))
	case terminal.CopyMsg:
		if m.attachment != nil {
			m.attachment.client.Copy(string(msg))
		}
	default:
		return m.guarded.Update(msg)
	}
	return nil
}

// ring rings at once or, since news may come before a connection is attached, on the next one.
func (m *model) ring(title string) {
	m.missedRing = title
	if m.attachment != nil && title != "" {
		m.missedRing, m.attachment.rung = "", true
		m.attachment.client.Ring(title)
	}
}

// receive handles input from the attached terminal.
func (m *model) receive(msg tea.Msg) tea.Cmd {
	a := m.attachment
	switch background, isBackground := msg.(terminal.BackgroundMsg); {
	case isBackground && background.Dark != a.description.Dark:
		a.description.Dark = background.Dark
		return m.guarded.Attach(a.description, a.window.current())
	case input.IsRedraw(msg):
		a.client.Resize(a.window.current())
		m.guarded.Stale = true
	case !input.IsAnswer(msg):
		return m.guarded.Update(msg)
	}
	return nil
}

func (m *model) detach() tea.Cmd {
	if m.attachment == nil {
		return nil
	}
	m.attachment.end(ErrReplaced) // does nothing if it has ended already
	m.attachment = nil
	return m.guarded.Update(terminal.DetachedMsg{})
}
