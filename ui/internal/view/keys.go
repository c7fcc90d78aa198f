package view

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
)

// Key makes a binding that also feeds the help.
func Key(label, action string, keys ...string) key.Binding {
	return key.NewBinding(key.WithKeys(keys...), key.WithHelp(label, action))
}

// SelectKey stands in the help bar for the keys of Step, in a list.
var SelectKey = Key("↑↓", "select", "up", "down")

// Enter binds the enter key.
func Enter(action string) key.Binding { return Key("enter", action, "enter") }

// Esc binds the escape key.
func Esc(action string) key.Binding { return Key("esc", action, "esc") }

// If returns a binding that acts, and shows in the help, only on a condition.
func If(condition bool, binding key.Binding) key.Binding {
	binding.SetEnabled(condition)
	return binding
}

// QuitKey ends the program wherever letters are not text.
var QuitKey = Key("q", "quit", "q")

// Press returns the message of a binding's first key, for a click to send.
func Press(binding key.Binding) tea.KeyMsg {
	switch name := binding.Keys()[0]; name {
	case "enter":
		return tea.KeyMsg{Type: tea.KeyEnter}
	case "esc":
		return tea.KeyMsg{Type: tea.KeyEsc}
	default:
		return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(name)}
	}
}

// Buttons draws bindings side by side, each acting on a click.
func (e Env) Buttons(bindings ...key.Binding) layout.Block {
	var buttons []layout.Block
	for _, b := range bindings {
		if b.Enabled() {
			buttons = append(buttons, e.Button(b.Help().Key, b.Help().Desc).OnClick(Press(b)))
		}
	}
	return layout.Row(2, buttons...)
}

// Question draws a page that asks something, with a button for each answer.
func (e Env) Question(size layout.Size, text, detail string, answers ...key.Binding) layout.Block {
	return layout.Page(size,
		theme.Paragraph(e.Strong, text, size.Width-4),
		theme.Paragraph(e.Muted, detail, size.Width-4), layout.Gap(),
		e.Buttons(answers...),
	)
}
