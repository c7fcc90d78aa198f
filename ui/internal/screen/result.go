package screen

import (
	"cmp"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/terminal/action"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/pager"
)

// typingPause is how long the player must stop typing before a MidWord result takes keys.
const typingPause = 700 * time.Millisecond

// Result is the view of a game that is over: a page that scrolls, and the keys that lead on from it.
type Result struct {
	Env     Env
	Frame   view.Chrome // without keys. A hint to scroll or to save again replaces its status
	Draw    func(layout.Size) layout.Block
	Choices []Choice // offered once the result is saved
	Back    func() view.Request

	// The rest may be left out.
	BackLabel string              // in place of "back"
	Retry     func() view.Request // saves a result whose save has failed
	MidWord   bool                // the player may still be typing, and those letters are no commands

	page   pager.Pager
	typing view.Timer // runs until the player has paused
}

// Choice is a key of a Result, and what it leads to.
type Choice struct {
	Key action.Action
	Do  func() view.Request
}

// Show returns the request that opens the view.
func (r *Result) Show() view.Request {
	if r.MidWord {
		return view.All{view.Show{View: r}, r.waitForPause()}
	}
	return view.Show{View: r}
}

func (r *Result) waitForPause() view.Request {
	return r.typing.Set(r.Env.Now().Add(typingPause))
}

func (r *Result) backKey() action.Action {
	back := view.Esc(cmp.Or(r.BackLabel, "back"))
	if r.Retry != nil { // it throws the result away
		back = back.Risking(action.Destroys).Captioned("throw it away")
	}
	return back
}

// Buttons draws the keys that lead on, for Draw to use.
func (r *Result) Buttons() layout.Block { return r.Env.Buttons(r.keys()...) }

func (r *Result) keys() (keys action.List) {
	for _, choice := range r.choices() {
		keys = append(keys, choice.Key)
	}
	return append(keys, r.backKey())
}

func (r *Result) choices() []Choice {
	if r.Retry != nil {
		return []Choice{{RetryKey, r.Retry}}
	}
	return r.Choices
}

// Update implements view.View.
func (r *Result) Update(msg tea.Msg) view.Request {
	if r.typing.Fired(msg) {
		return nil
	}
	switch msg := msg.(type) {
	case layout.Size:
		r.page.Set(r.Draw(msg), msg)
	case tea.KeyMsg:
		switch {
		case r.backKey().Matches(msg):
			return r.Back()
		case r.typing.Running():
			return r.waitForPause()
		}
		for _, choice := range r.choices() {
			if choice.Key.Matches(msg) {
				return choice.Do()
			}
		}
	}
	r.page.Update(msg)
	return nil
}

// Chrome implements view.View.
func (r *Result) Chrome() view.Chrome {
	c := r.Frame
	switch hint := r.page.Hint(); {
	case r.Retry != nil:
		c.Status = r.Env.Unsaved()
	case hint != "":
		c.Status = r.Env.Muted.Render(hint)
	}
	if r.typing.Running() {
		c.Actions, c.Input = action.List{r.backKey()}, view.Words
		return c
	}
	c.Actions = append(r.keys(), r.page.Actions()...)
	return c
}

// Body implements view.View.
func (r *Result) Body(size layout.Size) layout.Block { return r.page.Body(size) }
