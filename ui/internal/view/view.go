// Package view is the contract between the root and a screen: what the root needs
// of a view, what a view may ask of it, and the keys that mean the same everywhere.
package view

import (
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
)

// Screen is a place, such as one game. It keeps that game's state, and leads from
// one of its views to the next.
type Screen interface {
	// Enter leads to the first view.
	Enter() Request
	// Leave is called if the program ends here. It saves what is under way, and
	// may return words to print.
	Leave() (farewell string, err error)
}

// Kept is a screen that is returned to.
type Kept interface {
	// Rest says that none of its views is drawn until the next Enter.
	Rest()
}

// View is what stands inside the frame.
type View interface {
	// Update takes a key, a click's message, a layout.Size, a Hidden or a
	// Wake's message. It does no I/O, and returns a request or nil.
	Update(tea.Msg) Request
	// Chrome describes what the frame shows around the body.
	Chrome() Chrome
	// Body draws the view.
	Body(layout.Size) layout.Block
}

// Env is what every view is given.
type Env struct {
	*theme.Theme
	Now     func() time.Time
	Animate bool
}

// Chrome is a view's part of the frame.
type Chrome struct {
	Title  string              // in the header, where there are no tabs
	Tabs   func() layout.Block // draws them, for the header; or nil
	Aside  string              // at the right of the header or, beside tabs, of the border
	Status string              // below the body
	Keys   []key.Binding       // for the help bar, the most needed first
	More   []key.Binding       // listed only with all keys
	Guide  string              // how to play; paragraphs are lines
	Input  Input
}

// Input says how much of the keyboard a view takes for itself.
type Input int

// The kinds of input.
const (
	Commands Input = iota // no text field: q quits and ? helps
	Guarded               // as Commands, but the view gets q, to ask first
	Steering              // as Commands, but q moves something, so only ctrl+c quits
	Words                 // letters are text, but ? still helps
	FreeText              // every sign is text
)

// TakesText reports whether letters are text.
func (i Input) TakesText() bool { return i >= Words }

// Hidden tells a view that the player cannot see it any more: the help covers
// it, the window is too small, or the program is suspended.
type Hidden struct{}
