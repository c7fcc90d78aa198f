package duel

import (
	"slices"
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade"
	"roshambo/internal/lobby"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/hands"
)

// gathering is how long other people's changes are left to pile up between two redraws.
const gathering = 150 * time.Millisecond

var selectKey = view.Key("↑↓", "select", "up", "down")

// inboxView lists the player's challenges, and the duels that anyone can watch.
type inboxView struct {
	place
	size      layout.Size
	hall      *lobby.Hall
	standings *arcade.Standings
	entries   []entry
	cursor    int
	fresh     map[entryKey]bool // the results that were unread when they were first shown
}

type entryClick int

func (p place) openInbox() view.Request {
	return view.Open{Screen: &inboxView{place: p, fresh: map[entryKey]bool{}}}
}

// Enter implements view.Screen.
func (m *inboxView) Enter() view.Request {
	m.hall = m.env.Member.Hall()
	m.standings, _ = m.env.Session.Latest() // the leaderboard tells of an error
	return view.All{view.Show{View: m}, m.followHall(), m.followStandings()}
}

func (m *inboxView) followHall() view.Request {
	m.hall = m.env.Member.Hall()
	m.arrange()
	return view.When{Ready: m.hall.Replaced(), NotBefore: m.env.Now().Add(gathering), Then: m.followHall}
}

// followStandings also notes that the results which it shows have been seen.
func (m *inboxView) followStandings() view.Request {
	standings, _ := m.env.Session.Latest()
	m.standings = standings
	m.arrange()
	var read view.Request
	for _, e := range m.entries {
		if e.unread && !m.fresh[e.entryKey] {
			m.fresh[e.entryKey], read = true, doThen(func() error { return m.env.Session.ReadHands(m.self(), standings) }, nil)
		}
	}
	return view.All{view.When{Ready: standings.Replaced(), NotBefore: m.env.Now().Add(gathering), Then: m.followStandings}, read}
}

// arrange keeps the cursor on its entry, so that a challenge which comes in is not accepted by mistake.
func (m *inboxView) arrange() {
	selected := m.selected().entryKey
	m.entries = m.listEntries()
	if at := slices.IndexFunc(m.entries, func(e entry) bool { return e.entryKey == selected }); at >= 0 {
		m.cursor = at
	}
	m.moveTo(m.cursor)
}

func (m *inboxView) moveTo(at int) { m.cursor = max(0, min(at, len(m.entries)-1)) }

func (m *inboxView) selected() entry {
	if len(m.entries) == 0 {
		return entry{}
	}
	return m.entries[m.cursor]
}

func (m *inboxView) keys() (open, drop key.Binding) {
	e := m.selected()
	return view.If(e.open.verb != "", view.Enter(e.open.verb)), view.If(e.drop.verb != "", view.Key("d", e.drop.verb, "d"))
}

// Update implements view.View.
func (m *inboxView) Update(msg tea.Msg) view.Request {
	if by, moves := view.Step(msg, m.size.Height, len(m.entries)); moves {
		m.moveTo(m.cursor + by)
	}
	switch open, drop := m.keys(); msg := msg.(type) {
	case layout.Size:
		m.size = msg
	case entryClick:
		if int(msg) == m.cursor {
			return m.Update(view.Press(open))
		}
		m.moveTo(int(msg))
	case tea.KeyMsg:
		switch {
		case key.Matches(msg, open):
			return m.selected().open.do()
		case key.Matches(msg, drop):
			return m.selected().drop.do()
		case key.Matches(msg, backKey):
			return view.Back{}
		}
	}
	return nil
}

// Chrome implements view.View.
func (m *inboxView) Chrome() view.Chrome {
	open, drop := m.keys()
	chrome := view.Chrome{Title: "Challenges", Guide: guide, Keys: []key.Binding{open, drop, backKey, view.If(len(m.entries) > 1, selectKey)}}
	if len(m.hall.Results) > 0 {
		chrome.Status = m.env.Muted.Render("Latest: " + m.hall.Results[0])
	}
	return chrome
}

// Body implements view.View.
func (m *inboxView) Body(size layout.Size) layout.Block {
	t := m.env
	if len(m.entries) == 0 {
		text, detail := "No challenges, and no duel to watch.", "On the leaderboard, select a player and press c."
		if m.self() == "" {
			text, detail = "No duel to watch just now.", "The next one will show here."
		}
		return layout.Page(size, emblem(t.Theme, layout.Size{Width: size.Width, Height: size.Height - 6}), layout.Gap(),
			theme.Paragraph(t.Strong, text, size.Width), theme.Paragraph(t.Muted, detail, size.Width))
	}
	var lines []layout.Block
	cursorLine, width := 0, min(size.Width-2, 72)
	for i, e := range m.entries {
		if i == 0 || e.section != m.entries[i-1].section {
			lines = append(lines, layout.Text(""), layout.Text(t.Gold.Render(layout.Fit(headings[e.section], width))))
		}
		if i == m.cursor {
			cursorLine = len(lines)
		}
		lines = append(lines, layout.Text(m.line(e, i == m.cursor, width)).OnClick(entryClick(i)))
	}
	first := max(0, min(cursorLine-size.Height/2, len(lines)-size.Height))
	list := layout.Column(size.Width, lines[first:min(first+size.Height, len(lines))]...)
	rest := layout.Size{Width: size.Width, Height: size.Height - len(list.Lines) - 2}
	if rest.Height < hands.Height {
		return list
	}
	return layout.Stack(list, layout.Page(rest, emblem(t.Theme, rest)).Shift(0, 1))
}

func (m *inboxView) line(e entry, selected bool, width int) string {
	const whatWidth = 33
	who, what := layout.Fit(e.who, width-whatWidth-4)+" ", e.what
	if m.fresh[e.entryKey] {
		what += " · new"
	}
	if what = layout.Fit(what, whatWidth); selected {
		return m.env.Selected.Render(" > " + who + what)
	}
	return "   " + who + m.env.Muted.Render(what)
}
