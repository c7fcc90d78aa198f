// Package terminal describes the terminal that a Bubble Tea model runs on, and
// defines the messages about it. The packages local and remote run the model.
//
// Importing it also keeps Bubble Tea from querying the terminal before main.
package terminal

import (
	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/terminal/internal/early"
)

// This runs after the init functions of Bubble Tea and of all that it imports.
func init() { early.Restore() }

// AttachedMsg says that the model is on a terminal. It is sent at the start, after
// a suspension, on each new connection, and when the terminal reports a background
// other than the assumed one. A tea.WindowSizeMsg follows it.
type AttachedMsg struct{ Description }

// DetachedMsg says that nobody sees the model until the next AttachedMsg: the
// process is being suspended, or the connection has gone.
type DetachedMsg struct{}

// BackgroundMsg is a client's word on its background. The model gets an AttachedMsg instead.
type BackgroundMsg struct{ Dark bool }

// NotUTF8Msg is sent in place of typed or pasted bytes that are not UTF-8.
type NotUTF8Msg struct{}

// CopyMsg is the result of Copy. The model does not receive it.
type CopyMsg string

// Copy asks the terminal to put text on the clipboard. A terminal may ignore
// that, and there is no way to tell.
func Copy(text string) tea.Cmd {
	return func() tea.Msg { return CopyMsg(text) }
}

// RingMsg is the result of Ring.
type RingMsg string

// Ring rings the bell of a remote terminal, and sets its window's title until
// the next key or the end of the connection.
func Ring(title string) tea.Cmd {
	return func() tea.Msg { return RingMsg(title) }
}

// A ChangeReporter is a model that can tell when View need not be called again.
type ChangeReporter interface {
	// Unchanged reports whether the latest Update left the view as it was.
	Unchanged() bool
}

// A MouseChooser is a model that can turn the mouse off. For other models it is always on.
type MouseChooser interface {
	// WantsMouse is called after each View.
	WantsMouse() bool
}

// WantsMouse reports whether the mouse is to be on for a model.
func WantsMouse(model tea.Model) bool {
	chooser, chooses := model.(MouseChooser)
	return !chooses || chooser.WantsMouse()
}
