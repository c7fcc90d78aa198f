package rps

import (
	"fmt"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/hands"
)

var rebidKey = view.Esc("back")

// chooseView offers the three hands for the first round at a bid.
type chooseView struct {
	*sitting
	picker   hands.Picker
	resealed bool // the last throw was refused
}

// Update implements view.View.
func (m *chooseView) Update(msg tea.Msg) view.Request {
	switch pressed, isKey := msg.(tea.KeyMsg); {
	case !isKey:
	case rebidKey.Matches(pressed):
		return m.bidAgain(false)
	case hands.ProofKey.Matches(pressed):
		return m.showProof(m)
	case m.guard.Allows(pressed, m.env.Now()):
		if move, chosen := m.picker.Update(pressed); chosen {
			return m.throw(move)
		}
	}
	return nil
}

// Chrome implements view.View.
func (m *chooseView) Chrome() view.Chrome {
	chrome := m.chrome()
	chrome.Actions, chrome.Status = m.picker.Actions(m.env.Theme).And(rebidKey, hands.ProofKey), m.status(m.state)
	if m.resealed {
		chrome.Status = m.env.Gold.Render("Its purse has changed, so it sealed anew. Throw again.")
	}
	return chrome
}

// Body implements view.View.
func (m *chooseView) Body(size layout.Size) layout.Block {
	t := m.env
	stake := fmt.Sprintf(" %d of %d at stake", m.bid, m.state.Player.Points)
	return layout.Page(size,
		layout.Text(t.Strong.Render("Choose your hand.")+t.Muted.Render(stake)+m.waryMark()),
		m.picker.Draw(t.Theme, layout.Size{Width: size.Width, Height: size.Height - 8}), layout.Gap(),
		m.strip(m.state, size), layout.Gap(),
		hands.Seal(t.Theme, "Its move is sealed:", *m.seal, size),
	)
}
