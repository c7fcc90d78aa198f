// Package team is the screen on which a newcomer picks their team.
package team

import (
	"cmp"
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/terminal/action"
	"roshambo/internal/text/wording"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/menu"
)

var keys = struct{ pick, later action.Action }{view.Enter("choose").Risking(action.Spends), view.Esc("later")}

const guide = wording.TeamRule + " You choose once, and then only the host can change it.\nIf you leave it for later, you are asked at your next visit."

// model is the screen, and its one view.
type model struct {
	env      screen.Env
	choices  []string // the teams, and last an empty name for none
	openedAt time.Time
	menu     menu.Menu
}

// New returns the screen, which offers some teams to the session's own player.
func New(env screen.Env, teams []string) view.Screen {
	return &model{env: env, choices: append(slices.Clip(teams), ""), openedAt: env.Now()}
}

// Enter implements view.Screen.
func (m *model) Enter() view.Request { return view.Show{View: m} }

// Leave implements view.Screen.
func (*model) Leave() (string, error) { return "", nil }

// Update implements view.View.
func (m *model) Update(msg tea.Msg) view.Request {
	switch pressed := m.menu.Update(msg, len(m.choices)); {
	case keys.later.Matches(pressed):
		return view.Back{}
	case keys.pick.Matches(pressed) && !m.env.TypedAhead(m.openedAt):
		return m.pick(m.choices[m.menu.Cursor])
	}
	return nil
}

func (m *model) pick(team string) view.Request {
	save := func() (struct{}, error) { return struct{}{}, m.env.Session.PickTeam(m.env.Self(), team) }
	return view.DoOrBack(save, func(struct{}) view.Request {
		return view.All{view.Back{}, view.Notice{Text: "You play for " + cmp.Or(team, "no team") + ".", Style: m.env.Good}}
	})
}

// Chrome implements view.View.
func (m *model) Chrome() view.Chrome {
	return view.Chrome{
		Title: "Your team", Guide: guide, Status: m.env.Muted.Render("After this, only the host can change it."),
		Actions: action.List{keys.pick, keys.later}.And(view.SelectKeys...),
	}
}

// Body implements view.View.
func (m *model) Body(size layout.Size) layout.Block {
	t, width := m.env, min(size.Width-2, max(layout.Text(m.choices...).Width(), 20)+6)
	head := layout.Column(size.Width, layout.Text(t.Strong.Render("Which team do you play for?")), theme.Paragraph(t.Muted, wording.TeamRule, size.Width-2))
	const around = 3 // lines: the gap, and one above and below
	rows := m.menu.Draw(len(m.choices), size.Height-len(head.Lines)-around, m.env.RowPitch(size), func(row int, selected bool) string {
		cursor, style := "   ", t.Plain
		if m.choices[row] == "" {
			style = t.Muted
		}
		if selected {
			cursor, style = " > ", t.Selected
		}
		return style.Render(layout.Fit(cursor+cmp.Or(m.choices[row], "No team"), width))
	})
	return layout.Page(size, head, layout.Gap(), rows)
}
