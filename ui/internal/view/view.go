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
	Guarded               // as Commands, but the view gets q, to ask first
	Words                 // letters are text, but ? still helps
	FreeText              // every sign is text
)

// TakesText reports whether letters are text.
func (i Input) TakesText() bool { return i >= Words }

// Key makes a binding that also feeds the help.
func Key(label, action string, keys ...string) key.Binding {
	return key.NewBinding(key.WithKeys(keys...), key.WithHelp(label, action))
}

// Enter binds the enter key.
func Enter(action string) key.Binding { return Key("enter", action, "enter") }

// Esc binds the escape key.
func Esc(action string) key.Binding { return Key("esc", action, "esc") }

// If returns a binding that acts, and shows in the help, only on a condition.
func If(condition bool, binding key.Binding) key.Binding {
	binding.SetEnabled(condition)
	return binding
}

// Quit is the key that ends the program wherever letters are not text.
var Quit = Key("q", "quit", "q")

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

// Hidden tells a view that the player cannot see it any more: the help covers
// it, the window is too small, or the program is suspended.
type Hidden struct{}
