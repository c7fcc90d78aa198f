// Package pause hides a board, a map or a bout while it is paused, and asks before
// the player gives it up.
package pause

import (
	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/terminal/action"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/view"
)

// State is why the game is hidden.
type State int

// The states.
const (
	Playing State = iota // not hidden
	Paused
	Leaving
	Quitting
)

// None of these moves the agent or strikes, so a held key answers nothing.
var keys = struct{ resume, leave, yes, no action.Action }{
	resume: view.Key("p/enter", "go on", "p", "enter").As(action.Primary),
	leave:  view.Esc("give up").Risking(action.Destroys),
	yes:    view.Key("y", "yes", "y").As(action.Primary).Risking(action.Destroys).Captioned("yes, give up"),
	no:     view.Key("n/enter", "no", "n", "esc", "enter").As(action.Primary).Captioned("no, play on"),
}

// Pause belongs to one board or run.
type Pause struct {
	State  State
	Noun   string              // what is being played
	Detail string              // what giving up means
	GiveUp func() view.Request // and what it does
	QMoves bool                // q is a key of the game, and may still be held
}

// Active reports whether the game is hidden.
func (p *Pause) Active() bool { return p.State != Playing }

// Update takes the player's answer.
func (p *Pause) Update(msg tea.Msg) view.Request {
	switch asking := p.State != Paused; {
	case view.QuitKey.Matches(msg) && !p.QMoves:
		p.State = Quitting
	case asking && keys.no.Matches(msg), !asking && keys.resume.Matches(msg):
		p.State = Playing
	case !asking && keys.leave.Matches(msg):
		p.State = Leaving
	case p.State == Leaving && keys.yes.Matches(msg):
		return p.GiveUp()
	case p.State == Quitting && keys.yes.Matches(msg):
		return view.Quit{}
	}
	return nil
}

func (p *Pause) keys() action.List {
	if p.State == Paused {
		return action.List{keys.resume, keys.leave}
	}
	return action.List{keys.yes, keys.no}
}

// Cover returns a view's chrome as it is during a pause.
func (p *Pause) Cover(chrome view.Chrome) view.Chrome {
	if p.Active() {
		chrome.Status, chrome.Actions, chrome.Input = "", p.keys(), view.AsksToQuit
		if p.QMoves {
			chrome.Input = view.Steering
		}
	}
	return chrome
}

// Body draws the question.
func (p *Pause) Body(env view.Env, size layout.Size) layout.Block {
	text, detail := "Paused", "The clock stands still."
	switch p.State {
	case Leaving:
		text, detail = "Give up this "+p.Noun+"?", p.Detail
	case Quitting:
		text, detail = "Give up this "+p.Noun+" and quit?", p.Detail
	default:
	}
	return env.Question(size, text, detail, p.keys()...)
}
