// Package confirm asks a question whose answer is yes or no.
package confirm

import (
	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/terminal/action"
	"roshambo/roster"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/view"
)

// Question is what to ask, and what each answer does.
type Question struct {
	Player              roster.ID // as in view.Chrome
	Title, Text, Detail string
	Guide               string
	Yes                 func() view.Request
	No                  func() view.Request // nil to go back to the list
	EnterIsYes          bool
	Risk                action.Risk // of the answer yes
}

// Model is the view of a question.
type Model struct {
	env     view.Env
	q       Question
	yes, no action.Action
}

// New returns the view.
func New(env view.Env, q Question) *Model {
	m := &Model{env: env, q: q, yes: view.Key("y", "yes", "y"), no: view.Key("n/enter", "no", "n", "esc", "enter")}
	if q.EnterIsYes {
		m.yes, m.no = view.Key("y/enter", "yes", "y", "enter"), view.Key("n", "no", "n", "esc")
	}
	m.yes, m.no = m.yes.As(action.Primary).Risking(q.Risk), m.no.As(action.Primary)
	return m
}

// Update implements view.View.
func (m *Model) Update(msg tea.Msg) view.Request {
	switch {
	case m.yes.Matches(msg):
		return m.q.Yes()
	case m.no.Matches(msg) && m.q.No != nil:
		return m.q.No()
	case m.no.Matches(msg):
		return view.Back{}
	}
	return nil
}

// Chrome implements view.View.
func (m *Model) Chrome() view.Chrome {
	return view.Chrome{Player: m.q.Player, Title: m.q.Title, Actions: action.List{m.yes, m.no}, Guide: m.q.Guide}
}

// Body implements view.View.
func (m *Model) Body(size layout.Size) layout.Block {
	return m.env.Question(size, m.q.Text, m.q.Detail, m.yes, m.no)
}
