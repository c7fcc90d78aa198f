// Package view is the contract between the root model and a screen: the interfaces that a
// screen implements, the requests that it can make, and the keys that mean the same everywhere.
package view

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/terminal/action"
	"roshambo/roster"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
)

// Screen is one part of the program, such as a game. It holds that part's state, and
// decides which of its views is shown.
type Screen interface {
	// Enter is called each time the screen is opened. Its request must show a view.
	Enter() Request
	// Leave is called only if the program ends on this screen. It saves what is
	// under way, and may return text to print after the program has ended.
	Leave() (farewell string, err error)
}

// Releaser is a home screen that can free memory while another screen is open.
type Releaser interface {
	// Release says that none of its views is drawn until the next Enter.
	Release()
}

// Reviser is a view whose callbacks often change nothing that it shows. It is not drawn again after those.
type Reviser interface {
	// Revision changes whenever a callback may have changed the body or the chrome.
	Revision() int
}

// View is what stands inside the frame.
type View interface {
	// Update takes a key, a click's message, a layout.Size, a Hidden or a Wake's message. A performed
	// action comes as its first key or, if it is a tile, a text, a tab or a walk, as its Kind.
	// Update does no I/O, and returns a request or nil.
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
	Player  roster.ID           // if set, their name as it is now comes before the title
	Title   string              // in the header, unless it has tabs
	Tabs    func() layout.Block // if not nil, drawn in the header in place of the title
	Aside   string              // at the right of the header; with tabs, in the top border
	Status  string              // below the body
	Actions action.List         // all that can be done now, the most needed first
	Guide   string              // how to play, for the help page; each line is a paragraph
	Input   Input
}

// Input says how much of the keyboard a view takes for itself.
type Input int

// The kinds of input.
const (
	Commands   Input = iota // no text field: q quits and ? helps
	AsksToQuit              // as Commands, but q goes to the view, which asks before it quits
	Steering                // as Commands, but q is a move in the game, so only ctrl+c quits
	Words                   // letters are text, but ? still helps
	FreeText                // every character is text, and f1 helps
)

// TakesText reports whether letters are text.
func (i Input) TakesText() bool { return i >= Words }

// Hidden tells a view that the player cannot see it any more: the help covers
// it, the window is too small, or the program is suspended.
type Hidden struct{}
