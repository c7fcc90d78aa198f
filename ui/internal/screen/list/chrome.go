package list

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"roshambo/internal/arcade"
	"roshambo/internal/terminal/action"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/view"
)

// Chrome implements view.View.
func (m *model) Chrome() view.Chrome {
	tab := m.tab()
	own := make(action.List, 0, 16) // a constant size keeps it off the heap
	for a := range m.tabActions {
		own = append(own, m.actionKey(a))
	}
	nextGame, lastGame := m.tabKeys()
	if m.size.Narrow() && m.env.Member == nil { // which leaves room for the tab's own key
		nextGame.Help.Does = "games"
	}
	lastGame.Prominence = action.Minor
	if tab.Page != nil {
		chrome := tab.Page.Chrome()
		chrome.Title, chrome.Tabs = tab.Title(), m.titles
		chrome.Actions = slices.Concat(chrome.Actions, action.List{nextGame, lastGame, m.homeKey()}, own, m.padTabs())
		return chrome
	}
	chrome := view.Chrome{Title: tab.Title(), Tabs: m.titles, Status: m.status(), Guide: tab.Guide}
	if tab.Aside != nil {
		chrome.Aside = tab.Aside(m.selection())
	}
	if m.typing != nil {
		chrome.Actions, chrome.Input = action.List{keys.keepFilter, keys.clearFilter, m.typing.Action("Name", false)}, view.FreeText
	} else {
		chrome.Actions = m.tableActions(own, nextGame, lastGame)
	}
	return chrome
}

// tabActions yields the open tab's actions, and then those of every tab.
func (m *model) tabActions(yield func(screen.TabAction) bool) {
	for _, actions := range [...][]screen.TabAction{m.tab().Actions, m.everywhere} {
		for _, a := range actions {
			if m.tab().Page != nil { // which has rows for those that matter
				a.Key.Prominence = action.Minor
			}
			if !yield(a) {
				return
			}
		}
	}
}

// padTabs returns the tabs as buttons of a pad.
func (m *model) padTabs() (tabs action.List) {
	if !m.env.Pad {
		return nil
	}
	for i, tab := range m.tabs {
		tabs = append(tabs, action.Action{Label: cmp.Or(tab.Short, tab.Title()), Kind: action.Tab{Index: i, Open: i == m.current}})
	}
	return tabs
}

var scrollKeys = action.List{
	view.ScrollKeys.LineUp.WithoutButton(), view.ScrollKeys.LineDown.WithoutButton(),
	view.ScrollKeys.PageUp, view.ScrollKeys.PageDown, view.ScrollKeys.GotoTop, view.ScrollKeys.GotoBottom,
}.As(action.Minor)

// tableActions puts a tab's own actions among those of its table.
func (m *model) tableActions(own action.List, nextGame, lastGame action.Action) action.List {
	home, tabs := action.List{m.homeKey()}, m.padTabs()
	switch {
	case len(m.standings.Players) == 0:
		return slices.Concat(action.List{m.forHost(keys.add), nextGame}, own, home, tabs)
	case len(m.rows) == 0:
		return slices.Concat(action.List{keys.clearFilter, keys.filter, nextGame, m.forHost(keys.add)}, own, home, tabs)
	}
	first := min(len(own), 1)
	if m.env.Member != nil { // a challenge comes before the profile too
		first = min(len(own), 2)
	}
	waits, _ := m.offer()
	return slices.Concat(
		action.List{m.playKey(), view.If(m.filtering(), keys.clearFilter), nextGame, m.forHost(keys.add)},
		own[:first], action.List{keys.profile}, own[first:],
		action.List{m.forHost(keys.remove), keys.filter, keys.sort, m.forPlayer(keys.rename), keys.winner, keys.reverse.As(action.Minor), lastGame},
		scrollKeys, action.List{view.If(waits != "", keys.offer)}, home, tabs,
	)
}

// titles draws the tabs. In a narrow header it uses their short titles, and then also less space between them.
func (m *model) titles() layout.Block {
	long, short := len("ROSHAMBO  seeded"), len(" ROSHAMBO  ")
	for _, tab := range m.tabs {
		long += len(tab.Title()) + len("[]")
		short += len(cmp.Or(tab.Short, tab.Title())) + len("[]")
	}
	padding, space := " ", 0
	if short > m.size.Width+len("||") || m.size.Narrow() {
		padding, space = "", 1
	}
	titles := make([]layout.Block, len(m.tabs))
	for i, tab := range m.tabs {
		title := tab.Title()
		if long > m.size.Width {
			title = cmp.Or(tab.Short, title)
		}
		text := m.env.Muted.Render(padding + title + padding)
		if i == m.current {
			text = m.env.Accent.Render("[" + title + "]")
		}
		titles[i] = layout.Text(text).OnClick(action.Tab{Index: i})
	}
	return m.scrolled(titles, space)
}

// scrolled draws the tabs around the current one that fit. An arrow at an end leads to the next that is out of sight.
func (m *model) scrolled(titles []layout.Block, space int) layout.Block {
	arrow := func(sign string, to int) []layout.Block {
		if to < 0 || to == len(titles) {
			return nil
		}
		return []layout.Block{layout.Text(m.env.Muted.Render(sign)).OnClick(action.Tab{Index: to})}
	}
	for from, to := 0, len(titles); ; {
		row := layout.Row(space, slices.Concat(arrow("←", from-1), titles[from:to], arrow("→", to))...)
		switch {
		case row.Width() <= m.size.Width || to-from == 1:
			return row
		case m.current-from > to-1-m.current:
			from++
		default:
			to--
		}
	}
}

func (m *model) status() string {
	if len(m.standings.Players) == 0 {
		return ""
	}
	position := ""
	if len(m.rows) > m.rowsInSight(m.size) {
		position = m.env.Muted.Render(fmt.Sprintf("%d/%d", m.cursor+1, len(m.rows)))
	}
	mark, player, text := m.env.Gold.Render("★ "), m.standings.Players[m.leader], m.leadText
	if out := m.out(m.player()); out != "" {
		mark, player, text = "", m.player(), out
	}
	if text == "" && m.tab().Game.Follower != nil && !m.standings.CaughtUp() {
		return layout.Right(position, m.size.Width)
	}
	if text == "" {
		return layout.Spread(m.env.Muted.Render("Nobody leads here yet."), position, m.size.Width)
	}
	if m.size.Narrow() { // the frame wraps it
		return strings.TrimSpace(mark + m.env.Strong.Render(layout.Cut(player.Name, 20)) + " " + text + "  " + position)
	}
	name := layout.Cut(player.Name, max(10, m.size.Width-layout.Width(mark+text+position)-2))
	return layout.Spread(mark+m.env.Strong.Render(name)+" "+text, position, m.size.Width)
}

// out says why a player cannot play the tab's game, if they cannot.
func (m *model) out(player arcade.Player) string {
	if out := m.tab().CannotPlay; out != nil && player.ID != "" {
		return out(player)
	}
	return ""
}
