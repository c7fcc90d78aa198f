package duel

import (
	"cmp"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/duels"
	"roshambo/internal/lobby"
	"roshambo/internal/terminal/action"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/menu"
)

// challengesView lists the player's challenges, the cups, and the duels that anyone can watch.
type challengesView struct {
	base
	snapshot  *lobby.Snapshot
	standings *arcade.Standings
	entries   []entry
	menu      menu.Menu
	fresh     map[entryKey]bool // the results that were unread when they were first shown
}

func (b base) openChallenges() view.Request {
	return view.Open{Screen: &challengesView{base: b, fresh: map[entryKey]bool{}}}
}

// Enter implements view.Screen.
func (m *challengesView) Enter() view.Request { return view.All{view.Show{View: m}, m.follow()} }

// follow lists the entries anew after each change, and marks the results among them as read.
func (m *challengesView) follow() view.Request {
	standings, _ := m.env.Session.Latest() // the leaderboard tells of an error
	m.snapshot, m.standings = m.env.Member.Snapshot(), standings
	m.arrange()
	var read view.Request
	for _, e := range m.entries {
		if e.unread && !m.fresh[e.entryKey] {
			m.fresh[e.entryKey] = true
			read = doThen(func() error { return duels.MarkHandsRead(m.env.Session, m.env.Self(), standings) }, nil)
		}
	}
	next := m.env.OnChange(m.snapshot.Replaced(), m.follow)
	next.Or = standings.Replaced()
	return view.All{next, read}
}

// arrange keeps the cursor on its entry, so that a challenge which comes in is not accepted by mistake.
func (m *challengesView) arrange() {
	selected, wasCalled := m.selected().entryKey, m.called()
	m.entries = m.listEntries()
	if m.called() && !wasCalled {
		selected = m.entries[0].entryKey // a cup match cannot wait, and taking it by mistake costs nothing
	}
	if at := slices.IndexFunc(m.entries, func(e entry) bool { return e.entryKey == selected }); at >= 0 {
		m.menu.Cursor = at
	}
	m.menu.MoveTo(m.menu.Cursor, len(m.entries))
}

func (m *challengesView) called() bool { return len(m.entries) > 0 && m.entries[0].section == ownMatch }

func (m *challengesView) selected() entry {
	if len(m.entries) == 0 {
		return entry{}
	}
	return m.entries[m.menu.Cursor]
}

func (m *challengesView) keys() (open, drop action.Action) {
	e := m.selected()
	return view.If(e.open.verb != "", view.Enter(e.open.verb)), view.If(e.drop.verb != "", view.Key("d", e.drop.verb, "d").Risking(action.Destroys))
}

// Update implements view.View.
func (m *challengesView) Update(msg tea.Msg) view.Request {
	pressed := m.menu.Update(msg, len(m.entries))
	switch open, drop := m.keys(); {
	case open.Matches(pressed):
		return m.selected().open.do()
	case drop.Matches(pressed):
		return m.selected().drop.do()
	case screen.ReplaysKey.Matches(pressed):
		return Replays(m.env)("", m.openChallenges())
	case backKey.Matches(pressed):
		return view.Back{}
	}
	return nil
}

// The columns of a line, after its cursor and its name.
const whatWidth, besideName = 33, 3 + 2 + whatWidth

// Chrome implements view.View.
func (m *challengesView) Chrome() view.Chrome {
	open, drop := m.keys()
	chrome := view.Chrome{Title: "Challenges", Guide: guide, Actions: action.List{open, drop, backKey, screen.ReplaysKey}.And(view.SelectKeys.If(len(m.entries) > 1)...)}
	if len(m.snapshot.Results) > 0 {
		chrome.Status = m.env.Muted.Render("Latest: " + m.snapshot.Results[0].String())
	}
	if section := m.selected().section; len(m.entries) > 0 && section <= toAnswer {
		chrome.Status = cmp.Or(m.replayNotice(), chrome.Status)
	}
	return chrome
}

// Body implements view.View.
func (m *challengesView) Body(size layout.Size) layout.Block {
	t := m.env
	if len(m.entries) == 0 {
		text, detail := "No challenges, and no duel to watch.", "On the leaderboard, select a player and press c."
		if m.env.Self() == "" {
			text, detail = "No duel to watch just now.", "The next one will show here."
		}
		return layout.Page(size, emblem(t.Theme, layout.Size{Width: size.Width, Height: size.Height - 6}), layout.Gap(),
			theme.Paragraph(t.Strong, text, size.Width), theme.Paragraph(t.Muted, detail, size.Width))
	}
	var lines []layout.Block
	cursorLine, width := 0, min(size.Width-2, m.longestName()+besideName)
	for i, e := range m.entries {
		if i == 0 || e.section != m.entries[i-1].section {
			lines = append(lines, layout.Text(""), layout.Text(t.Gold.Render(layout.Fit(headings[e.section], width))))
		}
		if i == m.menu.Cursor {
			cursorLine = len(lines)
		}
		lines = append(lines, menu.Row(i, m.line(e, i == m.menu.Cursor, width)))
	}
	first := menu.First(cursorLine, len(lines), size.Height)
	return aboveEmblem(t.Theme, layout.Stack(lines[first:min(first+size.Height, len(lines))]...), size)
}

func (m *challengesView) longestName() (width int) {
	for _, e := range m.entries {
		width = max(width, layout.Width(e.who))
	}
	return width
}

func (m *challengesView) line(e entry, selected bool, width int) string {
	nameWidth := max(width-besideName, min(m.longestName(), 10))
	who, what := layout.Fit(e.who, nameWidth)+"  ", e.what
	if m.fresh[e.entryKey] {
		what += " · new"
	}
	what = layout.Fit(what, width-nameWidth-besideName+whatWidth)
	if selected {
		return m.env.Selected.Render(" > " + who + what)
	}
	return "   " + who + m.env.Muted.Render(what)
}
