// Package lineup sets a versus match up: who takes each seat, and for how long.
package lineup

import (
	"fmt"
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade"
	"roshambo/internal/caseless"
	"roshambo/internal/wording"
	"roshambo/roster"
	"roshambo/rps/opponent"
	"roshambo/ui/internal/event"
	"roshambo/ui/internal/field"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
)

const lengthRow = 2

var (
	lengths = [...]int{1, 3, 5, 7}
	keys    = struct{ start, back key.Binding }{view.Enter("start"), view.Esc("back")}
)

type seat struct {
	name   field.Field
	choice int // among the known, or guest
}

const guest = -1

// Model is the form.
type Model struct {
	env     view.Env
	known   []arcade.Contender // the opponents, then the roster
	form    view.Form
	seats   [2]seat
	length  int
	problem string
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
	for i, c := range [...]arcade.Contender{{Name: player}, {Name: string(against), Program: true}} {
		m.seats[i] = seat{field.New(env.Theme, view.FormValueWidth), slices.Index(m.known, c)}
		m.seats[i].name.Offer(c.Name)
	}
	if player == "" {
		m.form.Focus = 0
	}
	return m
}

// Update implements view.View.
func (m *Model) Update(msg tea.Msg) event.Request {
	if turn, handled := m.form.Update(msg); handled {
		m.turn(turn)
		return nil
	}
	pressed, ok := msg.(tea.KeyMsg)
	switch {
	case !ok:
	case key.Matches(pressed, keys.start):
		return m.start()
	case key.Matches(pressed, keys.back):
		return event.Back{}
	case m.form.Focus != lengthRow:
		s := &m.seats[m.form.Focus]
		s.name.Update(pressed)
		s.choice, m.problem = m.find(s.name.Value()), ""
	}
	return nil
}

func (m *Model) turn(by int) {
	switch {
	case by == 0:
	case m.form.Focus == lengthRow:
		m.length = view.Turn(m.length, by, len(lengths))
	default:
		s := &m.seats[m.form.Focus]
		s.choice, m.problem = view.Turn(s.choice, by, len(m.known)), ""
		s.name.Offer(m.known[s.choice].Name)
	}
}

// find returns whom a typed name means: a player before an opponent, and the
// exact name before one in another case.
func (m *Model) find(typed string) int {
	name, _ := roster.CleanName(typed) // a bad name is nobody's
	found, wanted := guest, caseless.Key(name)
	for i, c := range slices.Backward(m.known) {
		if c.Name == name {
			return i
		}
		if found == guest && caseless.Key(c.Name) == wanted {
			found = i
		}
	}
	return found
}

func (m *Model) start() event.Request {
	request := event.StartMatch{BestOf: lengths[m.length]}
	for i, s := range m.seats {
		if s.choice != guest {
			request.Contenders[i] = m.known[s.choice]
			continue
		}
		name, err := roster.CleanName(s.name.Value())
		if err != nil {
			m.form.Focus = i
			m.Explain(err)
			return nil
		}
		request.Contenders[i].Name = name
	}
	if c := request.Contenders; c[0] == c[1] && !c[0].Program {
		m.problem = "One person cannot take both seats."
		return nil
	}
	return request
}

// Explain implements view.Explainer.
func (m *Model) Explain(err error) { m.problem = wording.Sentence(err) }

// Chrome implements view.View.
func (m *Model) Chrome() view.Chrome {
	return view.Chrome{
		Title: "Versus", Guide: view.VersusGuide, Input: view.FreeText,
		Keys: append([]key.Binding{keys.start, keys.back}, m.form.Keys()...),
	}
}

// Body implements view.View.
func (m *Model) Body(size layout.Size) layout.Block {
	t := m.env
	seat := func(i int, label string) layout.Block {
		s := &m.seats[i]
		name, kind := t.Strong.Render(s.name.Value()), "player"
		if m.form.Focus == i {
			name = s.name.View()
		}
		switch {
		case s.choice == guest:
			kind = "guest"
		case m.known[s.choice].Program:
			kind = "computer"
		}
		return m.form.Row(t, i, label, name, kind)
	}
	length := "one round"
	if m.length > 0 {
		length = fmt.Sprintf("best of %d", lengths[m.length])
	}
	note := theme.Paragraph(t.Muted, "Pick with ← and →, or type a guest's name.", size.Width-4)
	if m.problem != "" {
		note = theme.Paragraph(t.Bad, m.problem, size.Width-4)
	}
	return layout.Page(size,
		layout.Text(t.Strong.Render("Who plays?")+t.Muted.Render(" No points change hands.")), layout.Gap(),
		seat(0, "First seat"), seat(1, "Second seat"), m.form.Row(t, lengthRow, "Length", t.Strong.Render(length), ""), layout.Gap(),
		note, layout.Gap(),
		t.Buttons(keys.start, keys.back),
	)
}
