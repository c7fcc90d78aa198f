package remote

import (
	"cmp"
	"sync"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"roshambo/internal/terminal/internal/output"
)

// mailbox holds only the latest of what is to be written, so that a model
// never waits for its connection.
type mailbox struct {
	full chan struct{}

	resized tea.WindowSizeMsg // for the next view; only the model touches it

	mu      sync.Mutex
	pending mail
}

type mail struct {
	view      string
	size      tea.WindowSizeMsg // not zero if the screen must be drawn afresh
	clipboard string
}

func newMailbox() *mailbox { return &mailbox{full: make(chan struct{}, 1)} }

func (b *mailbox) resize(size tea.WindowSizeMsg) { b.resized = size }

func (b *mailbox) show(view string) {
	b.put(func(m *mail) { m.view, m.size = view, cmp.Or(b.resized, m.size) })
	b.resized = tea.WindowSizeMsg{}
}

func (b *mailbox) copy(text string) { b.put(func(m *mail) { m.clipboard = text }) }

func (b *mailbox) put(change func(*mail)) {
	b.mu.Lock()
	defer b.mu.Unlock()
	change(&b.pending)
	select {
	case b.full <- struct{}{}:
	default:
	}
}

// take returns what brings a screen up to date.
func (b *mailbox) take(screen *output.Screen) (text string) {
	b.mu.Lock()
	m := b.pending
	b.pending = mail{view: m.view}
	b.mu.Unlock()

	if m.size != (tea.WindowSizeMsg{}) {
		text = screen.Clear(m.size)
	}
	text += screen.Draw(m.view)
	if m.clipboard != "" {
		text += ansi.SetSystemClipboard(m.clipboard)
	}
	return text
}
