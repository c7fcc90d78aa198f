// Package guard recovers from a panic in a model or in one of its commands, and ends the
// program with it as an error. Bubble Tea would print it to the process's standard output.
package guard

import (
	"fmt"
	"reflect"
	"runtime/debug"
	"sync"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/terminal"
)

// Model wraps a model, and calls its View only when that may have changed.
type Model struct {
	Err   error // the first panic, as a tea.ErrProgramPanic with its stack
	Stale bool  // View has not been called since the latest change

	model    tea.Model
	commands sync.RWMutex // each running command holds a read lock
}

// New wraps a model.
func New(model tea.Model) *Model { return &Model{model: model} }

// StopCommands waits for the commands that are running. Any that has yet to start is skipped.
func (m *Model) StopCommands() { m.commands.Lock() }

// panicMsg comes from a command that has panicked.
type panicMsg struct{ err error }

func asError(cause any) error {
	return fmt.Errorf("%w: %v\n\n%s", tea.ErrProgramPanic, cause, debug.Stack())
}

// try returns tea.Quit after a panic, and from then on does not call f.
func (m *Model) try(f func() tea.Cmd) (cmd tea.Cmd) {
	if m.Err != nil {
		return tea.Quit
	}
	defer func() {
		if cause := recover(); cause != nil {
			m.Err = asError(cause)
			cmd = tea.Quit
		}
	}()
	return m.guard(f())
}

// Init calls the model's Init.
func (m *Model) Init() tea.Cmd {
	m.Stale = true
	return m.try(m.model.Init)
}

// Update calls the model's Update.
func (m *Model) Update(msg tea.Msg) tea.Cmd {
	if p, ok := msg.(panicMsg); ok && m.Err == nil {
		m.Err = p.err
	}
	return m.try(func() (cmd tea.Cmd) {
		m.model, cmd = m.model.Update(msg)
		if reporter, ok := m.model.(terminal.ChangeReporter); !ok || !reporter.Unchanged() {
			m.Stale = true
		}
		return cmd
	})
}

// Attach tells the model of a terminal and its size.
func (m *Model) Attach(d terminal.Description, size tea.WindowSizeMsg) tea.Cmd {
	m.Stale = true
	return tea.Batch(m.Update(terminal.AttachedMsg{Description: d}), m.Update(size))
}

// Draw calls show with the model, unless nothing has changed.
func (m *Model) Draw(show func(tea.Model)) tea.Cmd {
	return m.try(func() tea.Cmd {
		if m.Stale {
			m.Stale = false
			show(m.model)
		}
		return nil
	})
}

func (m *Model) guard(cmd tea.Cmd) tea.Cmd {
	if cmd == nil {
		return nil
	}
	return func() (msg tea.Msg) {
		if !m.commands.TryRLock() {
			return nil
		}
		defer m.commands.RUnlock()
		defer func() {
			if cause := recover(); cause != nil {
				msg = panicMsg{asError(cause)}
			}
		}()
		return m.guardEach(cmd())
	}
}

// guardEach guards the commands of a tea.Batch or tea.Sequence. It needs reflection
// because the sequence's message type is not exported.
func (m *Model) guardEach(msg tea.Msg) tea.Msg {
	list, listType := reflect.ValueOf(msg), reflect.TypeFor[[]tea.Cmd]()
	if msg == nil || !list.CanConvert(listType) {
		return msg
	}
	var cmds []tea.Cmd
	for _, cmd := range list.Convert(listType).Interface().([]tea.Cmd) {
		cmds = append(cmds, m.guard(cmd))
	}
	return reflect.ValueOf(cmds).Convert(list.Type()).Interface()
}

// Call returns the error of f, or its panic as one.
func Call(f func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = asError(cause)
		}
	}()
	return f()
}
