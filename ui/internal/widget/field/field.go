// Package field is the one-line text field of every view.
package field

import (
	"slices"

	"github.com/charmbracelet/bubbles/cursor"
	"github.com/charmbracelet/bubbles/textinput"
	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/terminal/action"
	"roshambo/internal/text/printable"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
)

// longest is far above any valid answer, so that a long one is refused with a reason instead of being cut.
const longest = 200

// Field is a text input that needs no timer and reads no clipboard.
type Field struct {
	theme    *theme.Theme
	input    textinput.Model
	width    int
	selected bool
}

// New returns an empty field, width cells wide.
func New(t *theme.Theme, width int) Field {
	input := textinput.New()
	input.Prompt, input.CharLimit, input.Width = "", longest, width-2 // room for the cursor after a wide letter
	input.Cursor.SetMode(cursor.CursorStatic)
	input.KeyMap.Paste.SetEnabled(false)
	input.Focus()
	return Field{theme: t, input: input, width: width}
}

// Value returns the text.
func (f *Field) Value() string { return f.input.Value() }

// Set replaces the text.
func (f *Field) Set(text string) {
	f.input.Reset()
	f.input.SetValue(text)
	f.input.CursorEnd()
	f.selected = false
}

// Offer sets a text that typing replaces.
func (f *Field) Offer(text string) {
	f.Set(text)
	f.selected = text != ""
}

// Action returns the field as an action, which sets its whole text.
func (f *Field) Action(label string, number bool) action.Action {
	return action.Action{Label: label, Kind: action.Text{Value: f.Value(), Number: number}}
}

// Edits reports whether msg is one that Update acts on: a key, or a whole text.
func Edits(msg tea.Msg) bool {
	switch msg.(type) {
	case tea.KeyMsg, action.Text:
		return true
	}
	return false
}

// Update edits the text.
func (f *Field) Update(msg tea.Msg) {
	switch msg := msg.(type) {
	case action.Text:
		f.Set(string(slices.DeleteFunc([]rune(msg.Value), printable.Control)))
	case tea.KeyMsg:
		msg.Runes = slices.DeleteFunc(slices.Clone(msg.Runes), printable.Control)
		if f.selected && len(msg.Runes) > 0 && !msg.Alt {
			f.input.Reset()
		}
		f.selected = false
		f.input, _ = f.input.Update(msg)
	}
}

// View draws the text with its cursor.
func (f *Field) View() string {
	if f.selected {
		return layout.Fit(f.theme.Selected.Render(f.Value()), f.width)
	}
	input := f.input
	input.TextStyle, input.Cursor.Style = f.theme.Strong.ForBubble(), f.theme.Accent.ForBubble() // the theme can change
	return layout.Fit(input.View(), f.width)
}

// Box draws the field in a border, which turns heavy if its text is at fault.
func (f *Field) Box(faulty bool) layout.Block {
	style := f.theme.Accent
	if faulty {
		style = f.theme.Bad
	}
	return f.theme.Box(layout.Text(" "+f.View()), layout.Size{Width: f.width + 2, Height: 1}, style, faulty)
}
