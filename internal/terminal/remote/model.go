package remote

import (
	"context"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/terminal"
	"roshambo/internal/terminal/internal/guard"
)

// link is a connection as the model sees it.
type link struct {
	description terminal.Description
	mailbox     *mailbox
	end         context.CancelCauseFunc
}

// What a connection tells the model.
type (
	attachMsg struct {
		link *link
		size tea.WindowSizeMsg
	}
	detachMsg struct{ link *link }
	inputMsg  struct {
		link *link
		msg  tea.Msg
	}
)

// model stands between Bubble Tea and the caller's model.
type model struct {
	guarded guard.Model
	link    *link // nil while detached
}

func (m *model) Init() tea.Cmd { return m.guarded.Start() }

// View is for Bubble Tea's renderer, and there is none.
func (m *model) View() string { return "" }

func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	cmd := m.handle(msg)
	if m.link == nil {
		return m, cmd
	}
	return m, tea.Batch(cmd, m.guarded.Draw(m.link.mailbox.show))
}

func (m *model) handle(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case attachMsg:
		detached := m.detach()
		m.link = msg.link
		m.link.mailbox.resize(msg.size)
		return tea.Batch(detached, m.guarded.Attach(m.link.description, msg.size))
	case detachMsg:
		if msg.link == m.link {
			return m.detach()
		}
	case inputMsg:
		if msg.link != m.link {
			break
		}
		if size, ok := msg.msg.(tea.WindowSizeMsg); ok {
			m.link.mailbox.resize(size)
			m.guarded.Stale = true
		}
		return m.guarded.Tell(msg.msg)
	case terminal.CopyMsg:
		if m.link != nil {
			m.link.mailbox.copy(string(msg))
		}
	default:
		return m.guarded.Tell(msg)
	}
	return nil
}

func (m *model) detach() tea.Cmd {
	if m.link == nil {
		return nil
	}
	m.link.end(ErrReplaced) // unless it has ended for a reason of its own
	m.link = nil
	return m.guarded.Tell(terminal.DetachedMsg{})
}
