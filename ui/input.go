package ui

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/frame"
	"roshambo/ui/internal/widget/help"
)

var keys = struct{ help, helpInText, closeHelp, interrupt, suspend key.Binding }{
	help:       view.Key("?", "more", "?", "f1"),
	helpInText: view.Key("f1", "more", "f1"),
	closeHelp:  view.Key("esc/?", "close", "esc", "?", "f1", "enter"),
	interrupt:  view.Key("ctrl+c", "quit", "ctrl+c"),
	suspend:    view.Key("ctrl+z", "suspend", "ctrl+z"),
}

// pinnedKeys returns the keys for help and for quitting, as they are just now.
func (m *model) pinnedKeys() []key.Binding {
	help, quit := m.helpAndQuit()
	return []key.Binding{help, quit}
}

func (m *model) helpAndQuit() (help, quit key.Binding) {
	help, quit = keys.help, keys.interrupt
	switch m.current.Chrome().Input {
	case view.Commands, view.Guarded:
		quit = view.QuitKey
	case view.FreeText:
		help = keys.helpInText
	case view.Words:
	}
	if m.help != nil {
		help = keys.closeHelp
	}
	return help, quit
}

// receiveKeys splits fast or held keys, which arrive as one message. It drops
// an escape sequence that was torn between two reads, as in a flick of the
// wheel: that arrives as alt+[ and then as text.
func (m *model) receiveKeys(msg tea.KeyMsg) tea.Cmd {
	switch {
	case key.Matches(msg, keys.interrupt):
		return tea.Quit
	case key.Matches(msg, keys.suspend):
		return tea.Batch(m.receive(view.Hidden{}), tea.Suspend)
	case msg.Paste:
		return m.receive(msg)
	case msg.Alt && string(msg.Runes) == "[":
		m.inSequence = true
		return nil
	case msg.Alt && (msg.Type == tea.KeyEsc || !m.front().Chrome().Input.TakesText()):
		msg.Alt = false // esc and a key, in one breath
		return tea.Batch(m.receive(tea.KeyMsg{Type: tea.KeyEsc}), m.receiveKeys(msg))
	case msg.Type != tea.KeyRunes:
		m.inSequence = false
		return m.receive(msg)
	}
	for _, r := range msg.Runes {
		if m.inSequence {
			m.inSequence = r < '@' // anything from there on ends it
			continue
		}
		m.waiting = append(m.waiting, tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}, Alt: msg.Alt})
	}
	return m.drain()
}

func (m *model) receive(msg tea.Msg) tea.Cmd {
	m.waiting = append(m.waiting, msg)
	return m.drain()
}

// drain acts on input and ticks in order, pausing while an action is under way: a key
// typed ahead then reaches the view that it was meant for.
func (m *model) drain() tea.Cmd {
	var cmds []tea.Cmd
	for m.job == nil && !m.quitting && len(m.waiting) > 0 {
		next := m.waiting[0]
		m.waiting = m.waiting[1:]
		switch msg := next.(type) {
		case tea.KeyMsg:
			cmds = append(cmds, m.press(msg))
		case tea.MouseMsg:
			cmds = append(cmds, m.point(msg))
		case sequel:
			if msg.visit.Err() == nil {
				cmds = append(cmds, m.handle(msg.then()))
			}
		default:
			cmds = append(cmds, m.send(msg))
		}
	}
	return tea.Batch(cmds...)
}

func (m *model) press(msg tea.KeyMsg) tea.Cmd {
	toggleHelp, quit := m.helpAndQuit()
	switch {
	case key.Matches(msg, quit) && m.current.Chrome().Input != view.Guarded:
		return m.handle(view.Quit{})
	case m.tooSmall(): // nobody bids blind
		return nil
	case key.Matches(msg, quit):
		m.help = nil
		return m.send(msg)
	case msg.Paste && !m.front().Chrome().Input.TakesText():
		return nil
	}
	m.notice = view.Notice{}
	switch {
	case key.Matches(msg, toggleHelp) && m.help != nil:
		m.help = nil
	case key.Matches(msg, toggleHelp):
		m.help = help.New(m.env.Env, m.current.Chrome(), []key.Binding{quit, keys.suspend})
		m.help.Update(frame.BodySize(m.window))
		return m.send(view.Hidden{})
	default:
		return m.handle(m.front().Update(msg))
	}
	return nil
}

func (m *model) point(msg tea.MouseMsg) tea.Cmd {
	var meant tea.Msg
	switch {
	case msg.Action != tea.MouseActionPress || !frame.Fits(m.window):
	case msg.Button == tea.MouseButtonWheelUp:
		meant = view.Wheel(-1)
	case msg.Button == tea.MouseButtonWheelDown:
		meant = view.Wheel(1)
	case msg.Button == tea.MouseButtonLeft:
		meant = m.draw().Clicked(msg.X, msg.Y)
	}
	if meant == nil {
		return nil
	}
	m.notice = view.Notice{}
	return m.handle(m.front().Update(meant))
}
