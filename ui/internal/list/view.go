package list

import (
	"fmt"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/lipgloss"

	"roshambo/internal/text/wording"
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
	chrome := view.Chrome{Tabs: m.tabs(), Status: m.status(), Guide: games[m.tab].guide}
	switch m.tab {
	case Rounds:
		chrome.Aside = "opponent: " + string(m.opponent)
	case Quabble:
		chrome.Aside = "timer: " + wording.Timer(m.BoardOptions.Timer.Minutes())
	case Dungeon:
	}
	opponent, versus, moves := m.on(Rounds, keys.opponent), m.on(Rounds, keys.versus), view.Moves
	switch {
	case m.typing:
		chrome.Keys, chrome.Input = []key.Binding{keys.keepFilter, keys.clearFilter}, view.FreeText
	case len(m.index.players) == 0:
		chrome.Keys = []key.Binding{keys.add, keys.nextGame, versus, opponent}
	default:
		chrome.Keys = []key.Binding{
			keys.play, view.If(m.filtering(), keys.clearFilter), keys.nextGame, keys.add, opponent, m.on(Quabble, keys.options),
			keys.profile, versus, keys.remove, keys.filter, keys.sort, keys.rename, keys.winner,
		}
		chrome.More = []key.Binding{
			keys.reverse, keys.lastGame, moves.LineUp, moves.LineDown, moves.PageUp, moves.PageDown, moves.GotoTop, moves.GotoBottom,
		}
	}
	return chrome
}

func (m *Model) tabs() layout.Block {
	const roomForTitles = 74
	titles := make([]layout.Block, len(games))
	for i, game := range games {
		title := game.title
		if m.size.Width < roomForTitles {
			title = game.short
		}
		text := m.env.Muted.Render(" " + title + " ")
		if Tab(i) == m.tab {
			text = m.env.Accent.Render("[" + title + "]")
		}
		titles[i] = layout.Text(text).OnClick(Tab(i))
	}
	return layout.Row(0, titles...)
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
	if selected := m.player(); selected != nil && selected.Points == 0 && m.tab == Rounds {
		mark, player, news = "", selected, "is out. "+view.NoPoints
	}
	if news == "" {
		return layout.Spread(m.env.Muted.Render("Nobody has scored here yet."), position, m.size.Width)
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
	words := t.Muted.Render("Pick a player and press ") + t.Accent.Render("enter")
	if m.tab == Quabble {
		words += t.Muted.Render(", or ") + t.Accent.Render("o") + t.Muted.Render(" for options")
	}
	return layout.Stack(body, m.invitation(rest, words))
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
