package list

import (
	"cmp"
	"fmt"

	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
)

const wordsHeight, smallestEmblem = 3, 7 // lines, of an invitation

// Body implements view.View.
func (m *model) Body(size layout.Size) layout.Block {
	if m.hall == nil {
		return m.page(size)
	}
	above := layout.Size{Width: size.Width, Height: size.Height - 1}
	return layout.Stack(m.page(above).Framed(above, "", ""), m.news(size.Width-1))
}

func (m *model) page(size layout.Size) layout.Block {
	left := m.listSize(size)
	if left == size {
		return m.list(size)
	}
	return layout.Row(0, m.list(left).Framed(left, "", ""), m.card(layout.Size{Width: size.Width - left.Width, Height: size.Height}))
}

// listSize leaves room for the card, in a window that is wide enough.
func (m *model) listSize(page layout.Size) layout.Size {
	if page.Width >= narrowestWithCard && len(m.standings.Players) > 0 {
		page.Width -= min(page.Width/3, widestCard)
	}
	return page
}

func (m *model) list(size layout.Size) layout.Block {
	t := m.env
	switch {
	case len(m.standings.Players) > 0:
	case m.env.Session.IsHost():
		return m.invitation(size, "Nobody here yet. Press "+t.Accent.Render("a")+" to add a player.")
	default:
		return m.invitation(size, "Nobody has joined yet.")
	}
	var body layout.Block
	if m.filtering() {
		text := t.Strong.Render(m.filter)
		if m.typing != nil {
			text = m.typing.View()
		}
		count := t.Muted.Render(fmt.Sprintf("%d of %d", len(m.rows), len(m.standings.Players)))
		body = layout.Text(layout.Spread(" "+t.Accent.Render("/")+" "+text, count, size.Width-1))
	}
	body = layout.Stack(body, m.table(size))
	rest := layout.Size{Width: size.Width, Height: size.Height - len(body.Lines)}
	switch {
	case len(m.rows) == 0:
		return layout.Stack(body, layout.Page(rest, theme.Paragraph(t.Muted, "No name matches. Esc clears the filter.", size.Width)))
	case m.filtering(), rest.Height < wordsHeight:
		return body
	}
	return layout.Stack(body, m.invitation(rest, m.advice()))
}

func (m *model) advice() string {
	t, words := m.env, ""
	if m.isVisitor() {
		return t.Muted.Render("With no SSH key you can only look.")
	}
	if invite := m.tab().Invitation; invite != nil {
		words = invite(m.selection())
	}
	if t.Session.IsHost() {
		return cmp.Or(words, t.Muted.Render("Pick a player and press ")+t.Accent.Render("enter"))
	}
	return cmp.Or(words, t.Muted.Render("Press ")+t.Accent.Render("enter")+t.Muted.Render(" to play"))
}

// invitation fills the room below a short list, with the game's emblem if that fits.
func (m *model) invitation(room layout.Size, words string) layout.Block {
	if room.Height < wordsHeight+smallestEmblem {
		return layout.Page(room, layout.Text(words))
	}
	emblem := m.tab().Emblem(m.env.Theme, layout.Size{Width: room.Width, Height: room.Height - wordsHeight})
	return layout.Page(layout.Size{Width: room.Width, Height: room.Height - 1}, emblem, layout.Gap(), layout.Text(words)).Shift(0, 1) // clear of the table
}
