package ui

import (
	"errors"
	"fmt"
	"sync"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/text/printable"
	"roshambo/ui/internal/frame"
	"roshambo/ui/internal/view"
)

// outcome is the message of a finished action.
type outcome struct {
	err  error
	next func() tea.Cmd
}

// slow says that an action has outlasted the player's patience: behind a large
// dictionary, say, or another window's lock.
type slow struct{}

const patience = 400 * time.Millisecond

// attempt runs action in the background and then hands its result to then.
// Input waits meanwhile, so there is one action at a time.
func attempt[T any](m *model, action func() (T, error), then func(T, error) tea.Cmd) tea.Cmd {
	done := make(chan struct{})
	// Once, so that on the way out finish can wait for it, or run it.
	job := sync.OnceValue(func() outcome {
		defer close(done)
		result, err := action()
		return outcome{err: err, next: func() tea.Cmd { return then(result, err) }}
	})
	m.job = job
	return tea.Batch(func() tea.Msg { return job() }, func() tea.Msg {
		select {
		case <-done:
			return nil
		case <-time.After(patience):
			return slow{}
		}
	})
}

// await is attempt for an action whose failure only has to be shown.
func await[T any](m *model, action func() (T, error), then func(T) tea.Cmd) tea.Cmd {
	return attempt(m, action, func(result T, err error) tea.Cmd {
		if err == nil {
			return then(result)
		}
		if v, ok := m.current.(view.Explainer); ok {
			v.Explain(err)
		} else {
			m.fail(err)
		}
		return nil
	})
}

// orList is attempt for an action whose failure leaves nothing to go on with.
func orList[T any](m *model, action func() (T, error), then func(T) tea.Cmd) tea.Cmd {
	return attempt(m, action, func(result T, err error) tea.Cmd {
		if err != nil {
			return m.failToList(err)
		}
		return then(result)
	})
}

func (m *model) conclude(o outcome) tea.Cmd {
	m.job, m.slow = nil, false
	cmd := o.next()
	m.warn(m.arcade.Warnings())
	return cmd
}

// finish completes the action that was under way when the program ended, and
// gives up a board or a run that was left midway.
func (m *model) finish() (err error) {
	if m.job != nil {
		err = m.job().err
	}
	if m.giveUp != nil {
		m.giveUp()
		err = errors.Join(err, m.job().err)
	}
	return err
}

func (m *model) announce(text string) { m.notice = frame.Notice{Text: text, Style: m.env.Good} }

func (m *model) fail(err error) {
	m.notice = frame.Notice{Text: "Error: " + printable.String(err.Error()), Style: m.env.Bad}
}

func (m *model) warn(warnings []string) {
	if len(warnings) == 0 {
		return
	}
	m.notice = frame.Notice{Text: "Note: " + printable.String(warnings[0]), Style: m.env.Gold}
	if len(warnings) > 1 {
		m.notice.Text += fmt.Sprintf(" (and %d more)", len(warnings)-1)
	}
}
