package view

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"roshambo/ui/internal/event"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
)

var formKeys = struct{ up, down, left, right, start, back key.Binding }{
	start: Enter("start"),
	back:  Esc("back"),
	up:    Key("↑↓", "select", "up", "shift+tab"),
	down:  key.NewBinding(key.WithKeys("down", "tab")),
	left:  Key("←→", "change", "left"),
	right: key.NewBinding(key.WithKeys("right")),
}

// Form is a column of settings, each changed with left and right, that enter starts a game with.
type Form struct {
	Rows, Focus int
	Problem     string // shown until something is changed
}

// Settings are what a Form changes. The first two act on the row with the focus.
type Settings interface {
	Turn(by int)
	Type(tea.KeyMsg)
	Start() event.Request
}

// formClick is a click on one of a row's arrows, or with no turn on its value.
type formClick struct{ row, turn int }

// Update moves the focus, or acts on the settings.
func (f *Form) Update(msg tea.Msg, settings Settings) event.Request {
	pressed, isKey := msg.(tea.KeyMsg)
	click, isClick := msg.(formClick)
	if isKey || isClick {
		f.Problem = ""
	}
	switch {
	case isClick:
		if f.Focus = click.row; click.turn != 0 {
			settings.Turn(click.turn)
		}
	case !isKey:
	case key.Matches(pressed, formKeys.start):
		return settings.Start()
	case key.Matches(pressed, formKeys.back):
		return event.Back{}
	case key.Matches(pressed, formKeys.up):
		f.Focus = Turn(f.Focus, -1, f.Rows)
	case key.Matches(pressed, formKeys.down):
		f.Focus = Turn(f.Focus, 1, f.Rows)
	case key.Matches(pressed, formKeys.left):
		settings.Turn(-1)
	case key.Matches(pressed, formKeys.right):
		settings.Turn(1)
	default:
		settings.Type(pressed)
	}
	return nil
}

// Turn steps through count choices, going round at the ends.
func Turn(choice, by, count int) int { return ((choice+by)%count + count) % count }

// Keys returns the bindings of a form.
func (f *Form) Keys() []key.Binding {
	return []key.Binding{formKeys.start, formKeys.back, formKeys.up, formKeys.left}
}

// FormValueWidth is the room for a setting's value.
const FormValueWidth = 24

// Row draws one setting, with a note after it.
func (f *Form) Row(env Env, row int, label, value, note string) layout.Block {
	const labelWidth = 16
	label, arrows := "  "+label, env.Line
	if row == f.Focus {
		label, arrows = env.Accent.Render(">"+label[1:]), env.Accent
	}
	return layout.Row(0,
		layout.Text(layout.Fit(label, labelWidth)).OnClick(formClick{row, 0}),
		layout.Text(arrows.Render(" ← ")).OnClick(formClick{row, -1}),
		layout.Text(layout.Fit(value, FormValueWidth)).OnClick(formClick{row, 0}),
		layout.Text(arrows.Render(" → ")).OnClick(formClick{row, 1}),
		layout.Text(env.Muted.Render(note)),
	)
}

// Page draws the rows between a heading and a hint, in whose place a problem stands.
func (f *Form) Page(env Env, size layout.Size, heading, hint string, rows ...layout.Block) layout.Block {
	note := theme.Paragraph(env.Muted, hint, size.Width-2)
	if f.Problem != "" {
		note = theme.Paragraph(env.Bad, f.Problem, size.Width-2)
	}
	return layout.Page(size,
		layout.Text(heading), layout.Gap(), layout.Stack(rows...), layout.Gap(),
		note, layout.Gap(), env.Buttons(formKeys.start, formKeys.back),
	)
}
