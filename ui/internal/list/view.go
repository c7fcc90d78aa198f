package list

import (
	"fmt"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/lipgloss"

	"roshambo/internal/wording"
	"roshambo/rps/opponent"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
)

var introductions = map[opponent.Name]string{
	opponent.Random: "rolls the dice. Nobody can read it.",
	opponent.Rookie: "has one habit to find, and takes bids up to 10.",
	opponent.Oracle: "reads you, and remembers your last 500 rounds.",
}

// Chrome implements view.View.
func (m *Model) Chrome() view.Chrome {
	chrome := view.Chrome{
		Title:  games[m.tab].title,
		Aside:  "opponent: " + string(m.opponent),
		Status: m.status(),
		Guide:  games[m.tab].guide,
	}
	switch {
	case m.typing:
		chrome.Keys, chrome.Input = []key.Binding{keys.keepFilter, keys.clearFilter}, view.FreeText
	case len(m.index.players) == 0:
		chrome.Keys = []key.Binding{keys.add, keys.versus, keys.opponent}
	default:
		clearFilter := keys.clearFilter
		clearFilter.SetEnabled(m.filtering())
		chrome.Keys = []key.Binding{
			keys.play, clearFilter, keys.add, keys.opponent, keys.profile, keys.versus,
			keys.remove, keys.filter, keys.sort, keys.rename, keys.winner,
		}
		chrome.More = []key.Binding{
			keys.reverse, moveKeys.LineUp, moveKeys.LineDown, moveKeys.PageUp, moveKeys.PageDown, moveKeys.GotoTop, moveKeys.GotoBottom,
		}
	}
	return chrome
}

func (m *Model) status() string {
	if m.introducing {
		return m.env.Accent.Render(wording.Capital(string(m.opponent))) + " " + introductions[m.opponent]
	}
	if len(m.index.players) == 0 {
		return ""
	}
	position := ""
	if len(m.rows) > m.rowsInSight(m.size) {
		position = m.env.Muted.Render(fmt.Sprintf("%d/%d", m.cursor+1, len(m.rows)))
	}
	mark, player := m.env.Gold.Render("★ "), &m.index.players[m.ranking().main().players[0]]
	news := games[m.tab].leads(player)
	if selected := m.player(); selected != nil && selected.Points == 0 {
		mark, player, news = "", selected, "has no points left to bid."
	}
	name := layout.Cut(player.Name, max(10, m.size.Width-lipgloss.Width(mark+news+position)-2))
	return layout.Spread(mark+m.env.Strong.Render(name)+" "+news, position, m.size.Width)
}

// Body implements view.View.
func (m *Model) Body(size layout.Size) layout.Block {
	t := m.env
	if len(m.index.players) == 0 {
		return m.invitation(size, "Nobody here yet. Press "+t.Accent.Render("a")+" to add a player.")
	}
	var body layout.Block
	if m.filtering() {
		text := t.Strong.Render(m.filter.Value())
		if m.typing {
			text = m.filter.View()
		}
		count := t.Muted.Render(fmt.Sprintf("%d of %d", len(m.rows), len(m.index.players)))
		body = layout.Text(layout.Spread(" "+t.Accent.Render("/")+" "+text, count, size.Width-1))
	}
	body = layout.Stack(body, m.table(size))
	rest := layout.Size{Width: size.Width, Height: size.Height - len(body.Lines)}
	switch {
	case len(m.rows) == 0:
		return layout.Stack(body, layout.Page(rest, theme.Paragraph(t.Muted, "No name matches. Esc clears the filter.", size.Width)))
	case m.filtering():
		return body
	}
	return layout.Stack(body, m.invitation(rest, t.Muted.Render("Pick a player and press ")+t.Accent.Render("enter")))
}

// invitation fills the room below a short list, with the game's emblem if that fits.
func (m *Model) invitation(room layout.Size, words string) layout.Block {
	const wordsHeight, smallestEmblem = 3, 7
	if room.Height < wordsHeight {
		return layout.Block{}
	}
	if room.Height < wordsHeight+smallestEmblem {
		return layout.Page(room, layout.Text(words))
	}
	emblem := games[m.tab].emblem(m.env.Theme, layout.Size{Width: room.Width, Height: room.Height - wordsHeight})
	return layout.Page(room, emblem, layout.Gap(), layout.Text(words))
}
