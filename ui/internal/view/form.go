package view

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"roshambo/ui/internal/layout"
)

var formKeys = struct{ up, down, left, right key.Binding }{
	up:    Key("↑↓", "select", "up", "shift+tab"),
	down:  key.NewBinding(key.WithKeys("down", "tab")),
	left:  Key("←→", "change", "left"),
	right: key.NewBinding(key.WithKeys("right")),
}

// Form is the focus of a column of settings, each changed with left and right.
type Form struct {
	Rows, Focus int
}

// formClick is a click on one of a row's arrows, or with no turn on its value.
type formClick struct{ row, turn int }

// Update moves the focus, and returns by how much to turn the focused setting.
func (f *Form) Update(msg tea.Msg) (turn int, handled bool) {
	switch msg := msg.(type) {
	case formClick:
		f.Focus = msg.row
		return msg.turn, true
	case tea.KeyMsg:
		switch {
		case key.Matches(msg, formKeys.up):
			f.Focus = Turn(f.Focus, -1, f.Rows)
			return 0, true
		case key.Matches(msg, formKeys.down):
			f.Focus = Turn(f.Focus, 1, f.Rows)
			return 0, true
		case key.Matches(msg, formKeys.left):
			return -1, true
		case key.Matches(msg, formKeys.right):
			return 1, true
		}
	}
	return 0, false
}

// Turn steps through count choices, going round at the ends.
func Turn(choice, by, count int) int { return ((choice+by)%count + count) % count }

// Keys returns the bindings of a form.
func (f *Form) Keys() []key.Binding { return []key.Binding{formKeys.up, formKeys.left} }

// FormValueWidth is the room for a setting's value.
const FormValueWidth = 24

// Row draws one setting, with a note after it.
func (f *Form) Row(env Env, row int, label, value, note string) layout.Block {
	const labelWidth, noteWidth = 16, 9
	label, arrows := "  "+label, env.Line
	if row == f.Focus {
		label, arrows = env.Accent.Render(">"+label[1:]), env.Accent
	}
	return layout.Row(0,
		layout.Text(layout.Fit(label, labelWidth)).OnClick(formClick{row, 0}),
		layout.Text(arrows.Render(" ← ")).OnClick(formClick{row, -1}),
		layout.Text(layout.Fit(value, FormValueWidth)).OnClick(formClick{row, 0}),
		layout.Text(arrows.Render(" → ")).OnClick(formClick{row, 1}),
		layout.Text(env.Muted.Render(layout.Fit(note, noteWidth))),
	)
}
