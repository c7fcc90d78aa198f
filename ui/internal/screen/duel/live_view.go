package duel

import (
	"fmt"
	"slices"

	"github.com/charmbracelet/bubbles/key"

	"roshambo/internal/game/duel"
	"roshambo/internal/text/wording"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/hands"
	"roshambo/ui/internal/widget/strip"
)

// Chrome implements view.View.
func (m *liveView) Chrome() view.Chrome {
	chrome := view.Chrome{Title: "Duel", Aside: "first to 3", Guide: liveGuide + "\n" + strip.Guide + "\n" + ratingGuide}
	if m.sight.Playing && !m.table.over() {
		chrome.Input = view.Guarded
	}
	switch {
	case m.table.shaking():
		chrome.Keys = []key.Binding{hands.SkipKey}
	case m.table.watching:
		chrome.Keys = []key.Binding{backKey}
	case m.table.over():
		chrome.Keys = []key.Binding{liveKeys.rematch, backKey}
	case m.asking:
		chrome.Keys = []key.Binding{liveKeys.yes, liveKeys.no}
	default:
		chrome.Keys = []key.Binding{view.If(!m.table.Thrown, hands.ThrowKey), liveKeys.leave}
	}
	switch name := m.table.names[1]; {
	case m.sight.Err != nil:
		chrome.Status = m.env.Bad.Render(wording.Sentence(m.sight.Err))
	case m.table.watching:
		chrome.Aside = "watching"
	case slices.Contains(m.env.Member.Challengers(m.hall), m.other().ID):
		chrome.Status = m.env.Gold.Render(name + " wants a rematch!")
	case !m.hall.Connected(m.other().ID):
		chrome.Status = m.env.Muted.Render(name + " is not connected.")
	}
	return chrome
}

// Body implements view.View.
func (m *liveView) Body(size layout.Size) layout.Block {
	t := m.env
	var prompt layout.Block
	switch {
	case m.table.shaking():
		return m.table.draw(size, prompt, prompt)
	case m.table.over():
		summary := m.table.summary(m.sight.Ratings[m.sight.Side])
		if m.sight.Err != nil {
			summary = "The duel is called off, and does not count."
		}
		return m.table.draw(size, layout.Text(summary), t.Buttons(view.If(m.sight.Playing, liveKeys.rematch), backKey))
	case m.table.watching:
	case m.asking:
		prompt = layout.Row(2, layout.Text(t.Bad.Render("Leave, and lose?")), t.Buttons(liveKeys.yes, liveKeys.no))
	case m.table.Thrown:
		prompt = layout.Text(t.Muted.Render("Waiting for " + m.table.names[1] + "…"))
	default:
		prompt = t.Buttons(throwKeys...)
	}
	const barWidth = duel.ThrowSeconds
	clock := t.Muted.Render(fmt.Sprintf("Round %-2d ", m.table.Round())) + t.Bar(barWidth, float64(m.seconds)/duel.ThrowSeconds) +
		t.Countdown(m.seconds).Render(fmt.Sprintf(" %2d s", m.seconds))
	return m.table.draw(size, prompt, layout.Text(clock))
}
