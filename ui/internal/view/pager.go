package view

import (
	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/bubbles/viewport"
	tea "github.com/charmbracelet/bubbletea"

	"roshambo/ui/internal/layout"
)

// The viewport's own keys include letters, which a view may need as text.
var pagerKeys = viewport.KeyMap{
	Up:       Key("↑↓", "scroll", "up", "k"),
	Down:     key.NewBinding(key.WithKeys("down", "j")),
	PageUp:   key.NewBinding(key.WithKeys("pgup")),
	PageDown: key.NewBinding(key.WithKeys("pgdown")),
}

// Pager shows a block that may be taller than its room.
type Pager struct {
	content layout.Block
	port    viewport.Model
}

// Set replaces the content and its room, and keeps the position.
func (p *Pager) Set(content layout.Block, room layout.Size) {
	p.content = content
	p.port.Width, p.port.Height, p.port.KeyMap = room.Width, room.Height, pagerKeys
	p.port.SetContent(layout.Column(room.Width, content).String())
	p.port.SetYOffset(p.port.YOffset)
}

// Update scrolls on a key or the wheel.
func (p *Pager) Update(msg tea.Msg) {
	switch msg := msg.(type) {
	case Wheel:
		p.port.SetYOffset(p.port.YOffset + int(msg))
	case tea.KeyMsg:
		p.port.SetYOffset(p.port.YOffset + p.step(msg))
	}
}

// step stands in for the viewport's Update, which would put its own keys back.
func (p *Pager) step(msg tea.KeyMsg) int {
	switch {
	case key.Matches(msg, pagerKeys.Up):
		return -1
	case key.Matches(msg, pagerKeys.Down):
		return 1
	case key.Matches(msg, pagerKeys.PageUp):
		return -p.port.Height
	case key.Matches(msg, pagerKeys.PageDown):
		return p.port.Height
	}
	return 0
}

func (p *Pager) scrolls() bool { return len(p.content.Lines) > p.port.Height }

// Keys returns the key that scrolls, if there is any need.
func (p *Pager) Keys() []key.Binding {
	if !p.scrolls() {
		return nil
	}
	return []key.Binding{pagerKeys.Up}
}

// Hint says where there is more to see.
func (p *Pager) Hint() string {
	switch {
	case !p.scrolls():
		return ""
	case p.port.AtBottom():
		return "↑ more above"
	default:
		return "↓ more below"
	}
}

// Body draws what is in sight.
func (p *Pager) Body(size layout.Size) layout.Block {
	if !p.scrolls() {
		return layout.Page(size, p.content)
	}
	return layout.Text(p.port.View())
}
