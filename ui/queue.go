package ui

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/terminal"
	"roshambo/internal/terminal/action"
	"roshambo/ui/internal/view"
)

// maxQueued is far more input than anybody types during one job.
const maxQueued = 256

// receiveKey handles at once the keys that must work while a job hangs, and queues the others.
func (m *Model) receiveKey(msg tea.KeyMsg) tea.Cmd {
	switch {
	case keys.interrupt.Matches(msg):
		return tea.Quit
	case m.suspend.Matches(msg):
		return tea.Suspend
	case keys.suspend.Matches(msg):
		m.unchanged = true
		return nil
	}
	return m.receiveInput(msg)
}

// receiveInput queues input. It drops what does not fit, and the mouse's moves and releases.
func (m *Model) receiveInput(msg tea.Msg) tea.Cmd {
	mouse, isMouse := msg.(tea.MouseMsg)
	if len(m.queue) >= maxQueued || isMouse && mouse.Action != tea.MouseActionPress {
		m.unchanged = true
		return nil
	}
	m.unchanged = m.job != nil
	if _, isPerform := msg.(action.Perform); isPerform || isMouse {
		msg = tap{msg, m.env.Now()}
	}
	return m.enqueue(msg)
}

// hide queues a view.Hidden, but not two in a row.
func (m *Model) hide() tea.Cmd {
	if n := len(m.queue); n > 0 && m.queue[n-1] == (view.Hidden{}) {
		return nil
	}
	return m.enqueue(view.Hidden{})
}

func (m *Model) enqueue(msg tea.Msg) tea.Cmd {
	m.queue = append(m.queue, msg)
	return m.drain()
}

// drain handles the queue in order. It stops while a job runs, so that a key typed
// ahead goes to the view which that job shows.
func (m *Model) drain() tea.Cmd {
	var cmds []tea.Cmd
	for m.job == nil && !m.quitting && len(m.queue) > 0 {
		next := m.queue[0]
		m.queue = m.queue[1:]
		switch msg := next.(type) {
		case tea.KeyMsg:
			m.lastTap = time.Time{}
			cmds = append(cmds, m.handleKey(msg))
		case tap:
			cmds = append(cmds, m.handleTap(msg))
		case action.Place:
			if m.screen == m.home {
				cmds = append(cmds, m.send(msg))
			} else {
				m.link = &msg
			}
		case terminal.NotUTF8Msg:
			m.notice = view.Notice{Text: "That was not UTF-8. Set the terminal to it, or type ASCII.", Style: m.env.Gold}
		case callbackMsg:
			if msg.ctx.Err() == nil {
				cmds = append(cmds, m.handle(msg.then()))
			}
		default:
			cmds = append(cmds, m.send(msg))
		}
	}
	return tea.Batch(cmds...)
}
