package cup

import (
	"context"
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/assets"
	"roshambo/internal/arcade/cups"
	"roshambo/internal/lobby"
	"roshambo/internal/terminal/action"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/menu"
)

// maxPast is a year of two weekly cups.
const maxPast = 104

// listView is the cups to come, and those that have ended.
type listView struct {
	base
	past     []cups.Cup
	snapshot *lobby.CupSnapshot
	list     []cups.Cup
	menu     menu.Menu
}

func (b base) openList() view.Request {
	read := func() (past []cups.Cup, _ error) {
		for c, err := range cups.EndedSince(context.Background(), b.env.Session, time.Time{}) {
			if err != nil || len(past) == maxPast {
				return past, err
			}
			past = append(past, c)
		}
		return past, nil
	}
	return view.Do(read, func(past []cups.Cup, err error) view.Request {
		return view.All{view.Failure{Err: err}, view.Open{Screen: &listView{base: b, past: past}}}
	})
}

// Enter implements view.Screen.
func (m *listView) Enter() view.Request { return view.All{m.follow(), view.Show{View: m}} }

// follow keeps the cursor on its cup.
func (m *listView) follow() view.Request {
	var selected cups.Number
	if len(m.list) > 0 {
		selected = m.list[m.menu.Cursor].Number
	}
	m.snapshot = m.env.Member.CupSnapshot()
	m.list = slices.Clone(m.snapshot.List)
	for _, c := range m.past {
		if _, listed := m.snapshot.Cup(c.Number); !listed {
			m.list = append(m.list, c.Renewed(m.env.Session.LastRead()))
		}
	}
	m.menu.Cursor = max(0, slices.IndexFunc(m.list, func(c cups.Cup) bool { return c.Number == selected }))
	return m.env.OnChange(m.snapshot.Replaced(), m.follow)
}

func (m *listView) openKey() action.Action { return view.If(len(m.list) > 0, view.Enter("open")) }

// Update implements view.View.
func (m *listView) Update(msg tea.Msg) view.Request {
	switch pressed := m.menu.Update(msg, len(m.list)); {
	case m.openKey().Matches(pressed):
		return view.Open{Screen: &model{base: m.base, cup: m.list[m.menu.Cursor]}}
	case backKey.Matches(pressed):
		return view.Back{}
	}
	return nil
}

// Chrome implements view.View.
func (m *listView) Chrome() view.Chrome {
	chrome := view.Chrome{Title: "Cups", Guide: guide, Actions: action.List{m.openKey(), backKey}.And(view.SelectKeys.If(len(m.list) > 1)...)}
	if len(m.list) > 0 {
		chrome.Status = m.env.Muted.Render(cups.FormatTime(m.list[m.menu.Cursor].Start))
	}
	return chrome
}

// Body implements view.View.
func (m *listView) Body(size layout.Size) layout.Block {
	t := m.env
	if len(m.list) == 0 {
		return layout.Page(size, m.env.Picture(assets.Trophy(), size.Height-2), layout.Gap(),
			theme.Paragraph(t.Strong, "There is no cup yet.", size.Width), theme.Paragraph(t.Muted, "The host adds one with: roshambo cup add", size.Width))
	}
	nameWidth := 0
	for _, c := range m.list {
		nameWidth = min(max(nameWidth, layout.Width(c.Name)), size.Width/3)
	}
	width := min(size.Width-2, nameWidth+46)
	rows := m.menu.Draw(len(m.list), size.Height, m.env.RowPitch(size), func(row int, selected bool) string {
		c := m.list[row]
		name, date := layout.Fit(c.Name, nameWidth), "  "+c.Start.Format("_2 Jan 2006")+"  "
		if size.Narrow() { // the status has the selected cup's
			date = "  "
		}
		state, style := m.state(c)
		if selected {
			return t.Selected.Render(layout.Fit(" > "+name+date+state, width))
		}
		return layout.Fit("   "+name+t.Muted.Render(date)+style.Render(state), width)
	})
	if len(m.list)+assets.FaceHeight+2 > size.Height {
		return layout.Page(size, rows)
	}
	return layout.Page(size, m.env.Picture(assets.Trophy(), size.Height-len(m.list)), layout.Gap(), rows)
}

func (m *listView) state(c cups.Cup) (string, theme.Style) {
	switch t := m.env; {
	case c.State == cups.Open && c.Has(m.env.Self()):
		return "you have joined", t.Accent
	case c.State == cups.Open:
		return "open to join", t.Plain
	case c.State == cups.Running:
		return c.Status(t.Now()), t.Good
	case c.State == cups.Finished && !c.Void:
		return c.Status(t.Now()), t.Gold.Bold(false)
	default:
		return "called off", t.Muted
	}
}
