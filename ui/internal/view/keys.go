package view

import (
	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/terminal/action"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
)

// Key makes an action, which the help lists under shown. One whose first key is enter is primary.
func Key(shown, label string, keys ...string) action.Action {
	a := action.Action{Label: label, Keys: keys, Help: action.Help{Keys: shown, Does: label}}
	if keys[0] == "enter" {
		a.Prominence = action.Primary
	}
	return a
}

// Enter is an action on the enter key.
func Enter(label string) action.Action { return Key("enter", label, "enter") }

// Esc is an action on the escape key.
func Esc(label string) action.Action { return Key("esc", label, "esc") }

// If returns an action that is on offer only on a condition.
func If(condition bool, a action.Action) action.Action {
	if !condition {
		return action.Action{}
	}
	return a
}

// QuitKey ends the program wherever letters are not text.
var QuitKey = Key("q", "quit", "q").Risking(action.Destroys)

// Press returns the message of a key, by the name that tea.KeyMsg gives it.
func Press(name string) tea.KeyMsg {
	for kind := tea.KeyF20; kind <= tea.KeyBackspace; kind++ {
		if kind != tea.KeyRunes && kind != tea.KeySpace && kind.String() == name {
			return tea.KeyMsg{Type: kind}
		}
	}
	if name == " " {
		return tea.KeyMsg{Type: tea.KeySpace, Runes: []rune(name)}
	}
	return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(name)}
}

// Buttons draws actions side by side, each acting on a click. It is empty where a pad has them.
func (e Env) Buttons(actions ...action.Action) layout.Block {
	if e.Pad {
		return layout.Block{}
	}
	var buttons []layout.Block
	for _, a := range actions {
		if a.Enabled() {
			shown := a.Help.Keys
			if a.Help.Does != a.Label { // that is its group's entry
				shown = a.Keys[0]
			}
			buttons = append(buttons, e.Button(shown, a.Label).OnClick(a))
		}
	}
	return layout.Flow(buttons...)
}

// Question draws a page that asks something, with a button for each answer.
func (e Env) Question(size layout.Size, text, detail string, answers ...action.Action) layout.Block {
	return layout.Page(size,
		theme.Paragraph(e.Strong, text, size.Width-4),
		theme.Paragraph(e.Muted, detail, size.Width-4), layout.Gap(),
		e.Buttons(answers...),
	)
}

// ScrollKeys are the keys of anything that scrolls.
var ScrollKeys = struct{ LineUp, LineDown, PageUp, PageDown, GotoTop, GotoBottom action.Action }{
	LineUp:     Key("↑/k", "up", "up", "k").Pointing(action.Up),
	LineDown:   Key("↓/j", "down", "down", "j").Pointing(action.Down),
	PageUp:     Key("pgup", "page up", "pgup").As(action.Minor).WithoutButton(),
	PageDown:   Key("pgdown", "page down", "pgdown").As(action.Minor).WithoutButton(),
	GotoTop:    Key("g", "first", "g", "home").As(action.Minor).WithoutButton(),
	GotoBottom: Key("G", "last", "G", "end").As(action.Minor).WithoutButton(),
}

// SelectKeys move a list's cursor by a row.
var SelectKeys = action.Group("↑↓", "select", ScrollKeys.LineUp, ScrollKeys.LineDown)

// Cycle returns the index some steps on from choice, among count choices, wrapping at the ends.
func Cycle(choice, by, count int) int { return ((choice+by)%count + count) % count }

// Wheel is a turn of the mouse wheel: 1 down, -1 up.
type Wheel int

// Scroll returns how many lines down a key or the wheel moves, given the number of
// lines on a page and in all.
func Scroll(msg tea.Msg, page, whole int) (lines int, moves bool) {
	pressed, isKey := msg.(tea.KeyMsg)
	switch wheel, isWheel := msg.(Wheel); {
	case !isKey:
		return int(wheel), isWheel
	case ScrollKeys.LineUp.Matches(pressed):
		return -1, true
	case ScrollKeys.LineDown.Matches(pressed):
		return 1, true
	case ScrollKeys.PageUp.Matches(pressed):
		return -page, true
	case ScrollKeys.PageDown.Matches(pressed):
		return page, true
	case ScrollKeys.GotoTop.Matches(pressed):
		return -whole, true
	case ScrollKeys.GotoBottom.Matches(pressed):
		return whole, true
	}
	return 0, false
}
