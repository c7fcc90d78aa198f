// Package view says what the root model needs of a view, and holds the keys
// that mean the same in all of them.
package view

import (
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"roshambo/ui/internal/event"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
)

// View is one screen inside the frame.
type View interface {
	// Update takes a key, a click's message, a layout.Size or a message from
	// the root. It returns a request, or nil.
	Update(tea.Msg) event.Request
	// Chrome describes what the frame shows around the body.
	Chrome() Chrome
	// Body draws the view.
	Body(layout.Size) layout.Block
}

// Explainer is a view that shows a failed request in place.
type Explainer interface{ Explain(error) }

// Env is what every view is given.
type Env struct {
	*theme.Theme
	Now     func() time.Time
	Animate bool
}

// Chrome is a view's part of the frame.
type Chrome struct {
	Title  string        // in the header, where there are no tabs
	Tabs   layout.Block  // in the header
	Aside  string        // at the right of the header
	Status string        // below the body
	Keys   []key.Binding // for the help bar, the most needed first
	More   []key.Binding // listed only with all keys
	Guide  string        // how to play; paragraphs are lines
	Input  Input
}

// Input says how much of the keyboard a view takes for itself.
type Input int

// The kinds of input.
const (
	Commands Input = iota // no text field: q quits and ? helps
	Words                 // letters are text, but ? still helps
	FreeText              // every sign is text
)

// Key makes a binding that also feeds the help.
func Key(label, action string, keys ...string) key.Binding {
	return key.NewBinding(key.WithKeys(keys...), key.WithHelp(label, action))
}

// Enter binds the enter key.
func Enter(action string) key.Binding { return Key("enter", action, "enter") }

// Esc binds the escape key.
func Esc(action string) key.Binding { return Key("esc", action, "esc") }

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
	buttons := make([]layout.Block, len(bindings))
	for i, b := range bindings {
		buttons[i] = e.Button(b.Help().Key, b.Help().Desc).OnClick(Press(b))
	}
	return layout.Row(2, buttons...)
}

// Wheel is a turn of the mouse wheel: 1 down, -1 up.
type Wheel int
