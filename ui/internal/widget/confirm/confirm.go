// Package confirm asks a question whose answer is yes or no.
package confirm

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/view"
)

// Question is what to ask, and what each answer does.
type Question struct {
	Title, Text, Detail string
	Guide               string
	Yes                 func() view.Request
	No                  func() view.Request // nil to go back to the list
	EnterIsYes          bool
}

// Model is the view of a question.
type Model struct {
	env     view.Env
	q       Question
	yes, no key.Binding
}

// New returns the view.
func New(env view.Env, q Question) *Model {
	m := &Model{env: env, q: q, yes: view.Key("y", "yes", "y"), no: view.Key("n/enter", "no", "n", "esc", "enter")}
	if q.EnterIsYes {
		m.yes, m.no = view.Key("y/enter", "yes", "y", "enter"), view.Key("n", "no", "n", "esc")
	}
	return m
}

// Update implements view.View.
func (m *Model) Update(msg tea.Msg) view.Request {
	pressed, ok := msg.(tea.KeyMsg)
	switch {
	case ok && key.Matches(pressed, m.yes):
		return m.q.Yes()
	case ok && key.Matches(pressed, m.no) && m.q.No != nil:
		return m.q.No()
	case ok && key.Matches(pressed, m.no):
		return view.Back{}
	}
	return nil
}

// Chrome implements view.View.
func (m *Model) Chrome() view.Chrome {
	return view.Chrome{Title: m.q.Title, Keys: []key.Binding{m.yes, m.no}, Guide: m.q.Guide}
}

// Body implements view.View.
func (m *Model) Body(size layout.Size) layout.Block {
	return m.env.Question(size, m.q.Text, m.q.Detail, m.yes, m.no)
}
