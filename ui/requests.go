package ui

import (
	"context"
	"fmt"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/terminal"
	"roshambo/internal/text/printable"
	"roshambo/ui/internal/view"
)

// handle does what a screen has asked for.
func (m *Model) handle(request view.Request) tea.Cmd {
	switch r := request.(type) {
	case view.Open:
		return m.open(r.Screen)
	case view.Back:
		return m.open(m.home)
	case view.Show:
		return m.show(r.View)
	case view.Quit:
		m.quitting = true
		return tea.Quit
	case view.NextTheme:
		return m.handle(m.nextTheme())
	case view.SwitchBell:
		return m.handle(m.switchBell())
	case view.Ring:
		return terminal.Ring(string(r))
	case view.Notice:
		m.notice = r
	case view.Failure:
		if r.Err != nil {
			m.notice = view.Notice{Text: "Error: " + printable.String(r.Err.Error()), Style: m.env.Bad}
		}
	case view.Copy:
		return terminal.Copy(string(r))
	case view.Job:
		return m.startJob(r)
	case view.Background:
		ctx := m.screenCtx
		return func() tea.Msg { return callbackMsg{ctx, r(ctx)} }
	case view.When:
		return m.timers.when(m.screenCtx, r)
	case view.Wake:
		return m.timers.wake(m.screenCtx, r)
	case view.All:
		cmds := make([]tea.Cmd, len(r))
		for i, request := range r {
			cmds[i] = m.handle(request)
		}
		return tea.Batch(cmds...)
	}
	return nil
}

func (m *Model) open(next view.Screen) tea.Cmd {
	m.cancelScreen()
	m.screen, m.recolour = next, nil
	if next == m.home && m.link != nil {
		m.queue, m.link = slices.Insert(m.queue, 0, tea.Msg(*m.link)), nil
	}
	m.screenCtx, m.cancelScreen = context.WithCancel(m.ctx)
	return m.handle(view.All{m.followNews(), m.watchNews(), next.Enter()})
}

// show makes v the current view. In a window that is too small only a new view is sent
// Hidden: one that answers Hidden by showing itself again would otherwise loop for ever.
func (m *Model) show(v view.View) tea.Cmd {
	isNew := v != m.current
	m.current = v
	if isNew {
		m.shown++
	}
	if home, releases := m.home.(view.Releaser); releases && isNew && m.screen != m.home {
		home.Release()
	}
	cmd := m.send(m.bodySize())
	if isNew && m.tooSmall() {
		return tea.Batch(cmd, m.hide())
	}
	return cmd
}

// send hands a message to the current view and acts on its request.
func (m *Model) send(msg tea.Msg) tea.Cmd { return m.handle(m.current.Update(msg)) }

func (m *Model) showWarnings(notices []string) {
	if len(notices) == 0 {
		return
	}
	m.notice = view.Notice{Text: "Note: " + printable.String(notices[0]), Style: m.env.Gold}
	if len(notices) > 1 {
		m.notice.Text += fmt.Sprintf(" (and %d more)", len(notices)-1)
	}
}
