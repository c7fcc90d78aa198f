// Package form is a column of settings that starts a game.
package form

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/terminal/action"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/field"
)

var keys = struct{ up, down, left, right, start, back action.Action }{
	start: view.Enter("start"),
	back:  view.Esc("back"),
	up:    view.Key("↑", "up", "up", "shift+tab").Pointing(action.Up),
	down:  view.Key("↓", "down", "down", "tab").Pointing(action.Down),
	left:  view.Key("←", "previous", "left").Pointing(action.Left),
	right: view.Key("→", "next", "right").Pointing(action.Right),
}

// Form is a column of settings, each changed with left and right, that enter starts a game with.
type Form struct {
	Rows, Focus int
	Problem     string // shown until something is changed
}

// Settings are what a Form changes. The first two act on the row with the focus.
type Settings interface {
	Turn(by int)
	Type(tea.Msg) // a key, or a whole text
	Start() view.Request
}

// rowClick is a click on a row. Its turn is -1 or 1 on an arrow, and otherwise 0.
type rowClick struct{ row, turn int }

// Update moves the focus, or acts on the settings.
func (f *Form) Update(msg tea.Msg, settings Settings) view.Request {

	click, isClick := msg.(rowClick)
	if field.Edits(msg) || isClick {
		f.Problem = ""
	}
	switch {
	case isClick:
		f.Focus = click.row
		if click.turn != 0 {
			settings.Turn(click.turn)
		}
	case !field.Edits(msg):
	case keys.start.Matches(msg):
		return settings.Start()
	case keys.back.Matches(msg):
		return view.Back{}
	case keys.up.Matches(msg):
		f.Focus = view.Cycle(f.Focus, -1, f.Rows)
	case keys.down.Matches(msg):
		f.Focus = view.Cycle(f.Focus, 1, f.Rows)
	case keys.left.Matches(msg):
		settings.Turn(-1)
	case keys.right.Matches(msg):
		settings.Turn(1)
	default:
		settings.Type(msg)
	}
	return nil
}

// Toggles reports whether msg is a space, which changes a setting that is no text.
func Toggles(msg tea.Msg) bool {
	pressed, _ := msg.(tea.KeyMsg)
	return pressed.Type == tea.KeySpace
}

// Actions returns those of every form.
func (f *Form) Actions() action.List {
	return slices.Concat(action.List{keys.start, keys.back},
		action.Group("↑↓", "select", keys.up, keys.down).If(f.Rows > 1), action.Group("←→", "change", keys.left, keys.right))
}

// ValueWidth is the room for a setting's value.
const ValueWidth = 24

// Row is one setting, with a note after it.
type Row struct{ Label, Value, Note string }

// row draws a setting. In a narrow body its label has a line of its own.
func (f *Form) row(env view.Env, size layout.Size, i int, row Row) layout.Block {
	const labelWidth = 16
	label, arrows := "  "+row.Label, env.Line
	if i == f.Focus {
		label, arrows = env.Accent.Render(">"+label[1:]), env.Accent
	}
	name := layout.Text(layout.Fit(label, labelWidth)).OnClick(rowClick{i, 0})
	value := layout.Row(0,
		layout.Text(arrows.Render(" ← ")).OnClick(rowClick{i, -1}),
		layout.Text(layout.Fit(row.Value, ValueWidth)).OnClick(rowClick{i, 0}),
		layout.Text(arrows.Render(" → ")).OnClick(rowClick{i, 1}),
	)
	note := layout.Text(env.Muted.Render(row.Note))
	if size.Narrow() {
		return layout.Stack(layout.Row(0, name, layout.Text(layout.Right(note.Lines[0], value.Width()-labelWidth))), value.Shift(1, 0))
	}
	return layout.Row(0, name, value, note)
}

// Page draws the rows between a heading and a hint. A problem replaces the hint.
func (f *Form) Page(env view.Env, size layout.Size, heading, hint string, rows ...Row) layout.Block {
	const around = 7 // lines, at most
	var drawn []layout.Block
	for i, row := range rows {
		if size.Narrow() && i > 0 && 3*len(rows)+around <= size.Height {
			drawn = append(drawn, layout.Text(""))
		}
		drawn = append(drawn, f.row(env, size, i, row))
	}
	note := theme.Paragraph(env.Muted, hint, size.Width-2)
	if f.Problem != "" {
		note = theme.Paragraph(env.Bad, f.Problem, size.Width-2)
	}
	return layout.Page(size,
		layout.Text(heading), layout.Gap(), layout.Stack(drawn...), layout.Gap(),
		note, layout.Gap(), env.Buttons(keys.start, keys.back),
	)
}
