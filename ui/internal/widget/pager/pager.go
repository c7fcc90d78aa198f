// Package pager scrolls a page.
package pager

import (
	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/terminal/action"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/view"
)

var scrollKeys = action.Group("↑↓", "scroll", view.SelectKeys...)

// Pager shows a block that may be taller than its room.
type Pager struct {
	content layout.Block
	room    layout.Size
	top     int // the first line in sight
}

// Set replaces the content and its room, and keeps the position.
func (p *Pager) Set(content layout.Block, room layout.Size) {
	p.content, p.room = content, room
	p.top = min(p.top, p.hidden())
}

// Update scrolls on a key or the wheel.
func (p *Pager) Update(msg tea.Msg) {
	lines, _ := view.Scroll(msg, p.room.Height, len(p.content.Lines))
	p.top = max(0, min(p.top+lines, p.hidden()))
}

// hidden returns how many lines are out of sight.
func (p *Pager) hidden() int { return max(len(p.content.Lines)-p.room.Height, 0) }

// Actions returns those that scroll, if there is any need.
func (p *Pager) Actions() action.List { return scrollKeys.If(p.hidden() > 0) }

// Hint says where there is more to see.
func (p *Pager) Hint() string {
	switch p.hidden() {
	case 0:
		return ""
	case p.top:
		return "↑ more above"
	default:
		return "↓ more below"
	}
}

// Top draws what is in sight, from the top of its room.
func (p *Pager) Top() layout.Block {
	return p.content.Scrolled(p.top, p.room.Height).Shift((p.room.Width-p.content.Width())/2, 0)
}

// Body draws what is in sight, in the middle if there is room to spare.
func (p *Pager) Body(size layout.Size) layout.Block {
	if p.hidden() == 0 {
		return layout.Page(size, p.content)
	}
	return p.Top()
}
