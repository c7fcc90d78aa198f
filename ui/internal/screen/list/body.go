package list

import (
	"cmp"
	"fmt"
	"strings"

	"roshambo/internal/arcade"
	"roshambo/ui/internal/layout"
)

const wordsHeight, smallestEmblem = 3, 7 // lines, of an invitation

// Body implements view.View.
func (m *model) Body(size layout.Size) layout.Block {
	if page := m.tab().Page; page != nil {
		return page.Body(size)
	}
	above, footer := m.aboveFooter(size), m.news
	if m.lobby == nil {
		footer = m.offerLine
	}
	return layout.Stack(m.page(above).Framed(above, "", ""), footer(size.Width-1))
}

// aboveFooter leaves a line for a server's news, or for what waits in the local game.
func (m *model) aboveFooter(body layout.Size) layout.Size {
	body.Height--
	return body
}

// offerLine names what waits for the selected player, and the key that opens it.
func (m *model) offerLine(width int) layout.Block {
	t := m.env
	what, _ := m.offer()
	if what == "" {
		return layout.Text("")
	}
	what = t.IfKeys(t.Accent.Render(keys.offer.Help.Keys)+t.Muted.Render(" opens ")) + t.Gold.Render(what)
	name := layout.Cut(m.player().Name, width-layout.Width(what)-len(" For : "))
	return layout.Text(t.Muted.Render(" For "+name+": ") + what).OnClick(offerClick{})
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
		return m.invitation(size, "Nobody here yet."+t.IfKeys(" Press "+t.Accent.Render("a")+" to add a player."))
	default:
		return m.invitation(size, "Nobody has joined yet.")
	}
	body := m.headline(size)
	if m.filtering() {
		text := t.Strong.Render(m.filter)
		if m.typing != nil {
			text = m.typing.View()
		}
		count := t.Muted.Render(fmt.Sprintf("%d of %d", len(m.rows), len(m.standings.Players)))
		body = layout.Text(layout.Spread(" "+t.IfKeys(t.Accent.Render("/")+" ")+text, count, size.Width-1))
	}
	body = layout.Stack(body, m.table(size))
	rest := layout.Size{Width: size.Width, Height: size.Height - len(body.Lines)}
	switch {
	case len(m.rows) == 0:
		return layout.Stack(body, layout.Page(rest, layout.Text(t.Muted.Render("No name matches. ")+t.KeyHint("esc", " to see all."))))
	case m.filtering(), rest.Height < wordsHeight:
		return body
	}
	return layout.Stack(body, m.invitation(rest, m.advice()))
}

// headline returns the tab's line above the table, if it has one. A filter takes its place.
func (m *model) headline(size layout.Size) layout.Block {
	if m.tab().Headline == nil {
		return layout.Block{}
	}
	return m.tab().Headline(m.selection(), size.Width-2).Shift(1, 0)
}

func (m *model) advice() string {
	t, words := m.env, ""
	if m.isVisitor() {
		return t.Muted.Render("You are only looking. The Today tab says how to join.")
	}
	if invite := m.tab().Invitation; invite != nil {
		words = invite(m.selection())
	}
	if t.Session.IsHost() {
		return cmp.Or(words, t.IfKeys(t.Muted.Render("Pick a player and press ")+t.Accent.Render("enter")))
	}
	return cmp.Or(words, t.KeyHint("enter", " to play"))
}

// invitation fills the room below a short list, with the game's emblem if that fits.
func (m *model) invitation(room layout.Size, words string) layout.Block {
	if room.Height < wordsHeight+smallestEmblem {
		return layout.Page(room, layout.Text(words))
	}
	emblem := m.tab().Emblem(m.env.Theme, layout.Size{Width: room.Width, Height: room.Height - wordsHeight})
	return layout.Page(layout.Size{Width: room.Width, Height: room.Height - 1}, emblem.Optional(), layout.Gap(), layout.Text(words)).Shift(0, 1) // clear of the table
}

// news is a server's line below the table: how many are connected, and the latest results that fit.
func (m *model) news(width int) layout.Block {
	t := m.env
	line := " " + t.Good.Render(arcade.ConnectedMark) + t.Muted.Render(fmt.Sprintf(" %d here", m.lobby.PlayerCount()))
	var results []string
	if len(m.lobby.Results) > 0 {
		results = append(results, strings.TrimSuffix(m.lobby.Results[0].String(), "."))
	}
	for _, result := range m.standings.Results {
		results = append(results, resultText(result))
	}
	for i, result := range results {
		next := line + t.Line.Render(" · ") + result
		if i > 0 && layout.Width(next) > width {
			break
		}
		line = next
	}
	return layout.Text(layout.Cut(line, width))
}

func resultText(r arcade.Result) string {
	switch {
	case r.Change < 0:
		return fmt.Sprint(r.Name, " lost ", -r.Change)
	case r.Played:
		return fmt.Sprint(r.Name, " won ", r.Change)
	default:
		return fmt.Sprint(r.Name, " earned ", r.Change)
	}
}
