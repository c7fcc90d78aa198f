// Package pause is the curtain that hides a board or a map while its clock
// stands still, and asks before the player leaves.
package pause

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"roshambo/ui/internal/event"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/view"
)

// State is why the curtain is down.
type State int

// The states.
const (
	Playing State = iota // it is not
	Paused
	Leaving
	Quitting
)

// None of these moves the agent or strikes, so a held key answers nothing.
var keys = struct{ resume, leave, yes, no key.Binding }{
	resume: view.Key("p/enter", "go on", "p", "P", "enter"),
	leave:  view.Esc("give up"),
	yes:    view.Key("y", "yes", "y", "Y"),
	no:     view.Key("n/enter", "no", "n", "N", "esc", "enter"),
}

// Curtain belongs to one board or run.
type Curtain struct {
	State  State
	Noun   string        // what is being played
	Detail string        // what giving up means
	GiveUp event.Request // and what it does
}

// Down reports whether the game is hidden.
func (c *Curtain) Down() bool { return c.State != Playing }

// Update takes the player's answer.
func (c *Curtain) Update(msg tea.Msg) event.Request {
	pressed, ok := msg.(tea.KeyMsg)
	switch asking := c.State != Paused; {
	case !ok:
	case key.Matches(pressed, view.Quit):
		c.State = Quitting
	case asking && key.Matches(pressed, keys.no), !asking && key.Matches(pressed, keys.resume):
		c.State = Playing
	case !asking && key.Matches(pressed, keys.leave):
		c.State = Leaving
	case c.State == Leaving && key.Matches(pressed, keys.yes):
		return c.GiveUp
	case c.State == Quitting && key.Matches(pressed, keys.yes):
		return event.Quit{}
	}
	return nil
}

func (c *Curtain) keys() []key.Binding {
	if c.State == Paused {
		return []key.Binding{keys.resume, keys.leave}
	}
	return []key.Binding{keys.yes, keys.no}
}

// Cover returns a view's chrome as it is while the curtain is down.
func (c *Curtain) Cover(chrome view.Chrome) view.Chrome {
	if c.Down() {
		chrome.Status, chrome.Keys, chrome.More, chrome.Input = "", c.keys(), nil, view.Guarded
	}
	return chrome
}

// Body draws the curtain.
func (c *Curtain) Body(env view.Env, size layout.Size) layout.Block {
	text, detail := "Paused", "The clock stands still."
	switch c.State {
	case Leaving:
		text, detail = "Give up this "+c.Noun+"?", c.Detail
	case Quitting:
		text, detail = "Give up this "+c.Noun+" and quit?", c.Detail
	default:
	}
	return env.Question(size, text, detail, c.keys()...)
}
