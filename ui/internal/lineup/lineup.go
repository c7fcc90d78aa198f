// Package lineup sets a versus match up: who takes each seat, and for how long.
package lineup

import (
	"fmt"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade"
	"roshambo/internal/text/wording"
	"roshambo/roster"
	"roshambo/rps/opponent"
	"roshambo/ui/internal/event"
	"roshambo/ui/internal/field"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/view"
)

const lengthRow = 2

var lengths = [...]int{1, 3, 5, 7}

// Model is the form.
type Model struct {
	env    view.Env
	known  []arcade.Contender // the opponents, then the roster
	form   view.Form
	seats  [2]field.Names
	length int
}

// New returns the form, offering a player against an opponent.
func New(env view.Env, players []string, player string, against opponent.Name) *Model {
	m := &Model{env: env, form: view.Form{Rows: lengthRow + 1, Focus: 1}, length: 1}
	for _, name := range opponent.Names() {
		m.known = append(m.known, arcade.Contender{Name: string(name), Program: true})
	}
	for _, name := range players {
		m.known = append(m.known, arcade.Contender{Name: name})
	}
	names := make([]string, len(m.known))
	for i, c := range m.known {
		names[i] = c.Name
	}
	for i, c := range [...]arcade.Contender{{Name: player}, {Name: string(against), Program: true}} {
		m.seats[i] = field.NewNames(env.Theme, view.FormValueWidth, names, slices.Index(m.known, c))
	}
	if player == "" {
		m.form.Focus = 0
	}
	return m
}

// Update implements view.View.
func (m *Model) Update(msg tea.Msg) event.Request { return m.form.Update(msg, m) }

// Type implements view.Settings.
func (m *Model) Type(msg tea.KeyMsg) {
	if m.form.Focus != lengthRow {
		m.seats[m.form.Focus].Update(msg)
	}
}

// Turn implements view.Settings.
func (m *Model) Turn(by int) {
	if m.form.Focus == lengthRow {
		m.length = view.Turn(m.length, by, len(lengths))
	} else {
		m.seats[m.form.Focus].Turn(by)
	}
}

// Start implements view.Settings.
func (m *Model) Start() event.Request {
	request := event.StartMatch{BestOf: lengths[m.length]}
	for i, s := range m.seats {
		if s.Choice != field.Stranger {
			request.Contenders[i] = m.known[s.Choice]
			continue
		}
		name, err := roster.CleanName(s.Value())
		if err != nil {
			m.form.Focus = i
			m.Explain(err)
			return nil
		}
		request.Contenders[i].Name = name
	}
	if c := request.Contenders; c[0] == c[1] && !c[0].Program {
		m.form.Problem = "One person cannot take both seats."
		return nil
	}
	return request
}

// Explain implements view.Explainer.
func (m *Model) Explain(err error) { m.form.Problem = wording.Sentence(err) }

// Chrome implements view.View.
func (m *Model) Chrome() view.Chrome {
	return view.Chrome{
		Title: "Versus", Guide: view.VersusGuide, Input: view.FreeText,
		Keys: m.form.Keys(),
	}
}

// Body implements view.View.
func (m *Model) Body(size layout.Size) layout.Block {
	t := m.env
	seat := func(i int, label string) layout.Block {
		s := &m.seats[i]
		kind := "player"
		switch {
		case s.Choice == field.Stranger:
			kind = "guest"
		case m.known[s.Choice].Program:
			kind = "computer"
		}
		return m.form.Row(t, i, label, s.Show(m.form.Focus == i), layout.Fit(kind, len("computer")))
	}
	length := "one round"
	if m.length > 0 {
		length = fmt.Sprintf("best of %d", lengths[m.length])
	}
	return m.form.Page(t, size, t.Strong.Render("Who plays?")+t.Muted.Render(" No points change hands."),
		"Pick with ← and →, or type a guest's name.",
		seat(0, "First seat"), seat(1, "Second seat"), m.form.Row(t, lengthRow, "Length", t.Strong.Render(length), ""))
}
