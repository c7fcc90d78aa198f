// Package nameform asks for a player's name.
package nameform

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/text/wording"
	"roshambo/roster"
	"roshambo/ui/internal/event"
	"roshambo/ui/internal/field"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
)

var keys = struct{ save, cancel key.Binding }{view.Enter("save"), view.Esc("cancel")}

// Model is the form.
type Model struct {
	env     view.Env
	player  string
	name    field.Field
	problem string
}

// New returns the form that renames player, or adds one if player is empty.
func New(env view.Env, player string) *Model {
	m := &Model{env: env, player: player, name: field.New(env.Theme, roster.MaxNameLength+4)}
	m.name.Set(player)
	return m
}

// Update implements view.View.
func (m *Model) Update(msg tea.Msg) event.Request {
	pressed, ok := msg.(tea.KeyMsg)
	switch {
	case !ok:
	case key.Matches(pressed, keys.save):
		return event.SaveName{Player: m.player, Name: m.name.Value()}
	case key.Matches(pressed, keys.cancel):
		return event.Back{}
	default:
		m.problem = ""
		m.name.Update(pressed)
	}
	return nil
}

// Explain implements view.Explainer.
func (m *Model) Explain(err error) { m.problem = wording.Sentence(err) }

// Chrome implements view.View.
func (m *Model) Chrome() view.Chrome {
	title := "New player"
	if m.player != "" {
		title = "Rename"
	}
	return view.Chrome{Title: title, Keys: []key.Binding{keys.save, keys.cancel}, Input: view.FreeText}
}

// Body implements view.View.
func (m *Model) Body(size layout.Size) layout.Block {
	width := size.Width - 4
	question := "Who is joining?"
	note := theme.Paragraph(m.env.Muted, "A new player starts with "+wording.Count(roster.StartingPoints, "point")+".", width)
	if m.player != "" {
		question = "A new name for " + m.player
		note = theme.Paragraph(m.env.Muted, "Points and history stay with the player.", width)
	}
	if m.problem != "" {
		note = theme.Paragraph(m.env.Bad, m.problem, width)
	}
	return layout.Page(size,
		theme.Paragraph(m.env.Strong, question, width), layout.Gap(),
		m.name.Box(m.problem != ""), note, layout.Gap(),
		m.env.Buttons(keys.save, keys.cancel),
	)
}
