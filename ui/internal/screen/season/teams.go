package season

import (
	"fmt"
	"strconv"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/seasons"
	"roshambo/internal/game/season"
	"roshambo/internal/terminal/action"
	"roshambo/internal/text/wording"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/pager"
)

var teamsKey = view.Key("t", "teams", "t")

// teamsLine has the button that opens the teams, and as many of the leading ones as fit. With no teams it is empty.
func teamsLine(t screen.Env, teams []season.Team, width int) layout.Block {
	if len(teams) == 0 {
		return layout.Block{}
	}
	button, line := t.Button(teamsKey.Help.Keys, teamsKey.Label).OnClick(teamsKey), ""
	width -= button.Width() + 1
	for i, team := range teams {
		style, points := t.Plain, " "+t.Strong.Render(strconv.Itoa(team.Total))
		if team.Rank == 1 {
			style = t.Gold
		}
		entry := style.Render(layout.Cut(team.Name, width-layout.Width(points))) + points
		if i > 0 {
			entry = t.Line.Render(" · ") + entry
		}
		if layout.Width(line+entry) > width {
			break
		}
		line += entry
	}
	return layout.Row(1, button, layout.Text(line))
}

// teamsView is the table of the teams, with the players who count for each.
type teamsView struct {
	*model
	final *finalView // whose teams it shows; nil for this month's, which it follows
	size  layout.Size
	pager pager.Pager
}

func (m *model) showTeams() view.Request { return view.Show{View: &teamsView{model: m}} }

// Update implements view.View.
func (m *teamsView) Update(msg tea.Msg) view.Request {
	if size, resized := msg.(layout.Size); resized {
		m.size = size
	}
	m.pager.Set(m.page(m.size), m.size)
	m.pager.Update(msg)
	switch {
	case !backKey.Matches(msg):
		return nil
	case m.final != nil:
		return view.Show{View: m.final}
	}
	return view.Back{}
}

// Chrome implements view.View.
func (m *teamsView) Chrome() view.Chrome {
	chrome := view.Chrome{
		Title: "Teams", Guide: wording.TeamRule + " Only the host can change who is in which.\n" + guide,
		Status: m.env.Muted.Render(m.pager.Hint()), Actions: append(action.List{backKey}, m.pager.Actions()...),
	}
	if m.final != nil {
		chrome.Aside = m.final.final.Month.InWords()
	} else {
		chrome.Aside = aside(screen.Selection{Standings: m.standings})
	}
	return chrome
}

// Body implements view.View.
func (m *teamsView) Body(size layout.Size) layout.Block {
	scrolled := m.pager // the standings may have changed since the last message
	scrolled.Set(m.page(size), size)
	return scrolled.Body(size)
}

func (m *teamsView) page(size layout.Size) layout.Block {
	t, width := m.env, min(size.Width-2, 64)
	teams, own := seasons.Teams(m.standings), m.standings.Team(m.player)
	if m.final != nil {
		row, _ := m.final.playerRow()
		teams, own = m.final.table.Teams(), row.Team
	}
	blocks := []layout.Block{theme.Paragraph(t.Muted, wording.TeamRule, width)}
	for _, team := range teams {
		blocks = append(blocks, layout.Text(""), m.team(team, team.Name == own, teams[0].Total, width))
	}
	return layout.Column(width, blocks...)
}

// team draws a team's place, with a bar against the highest total, and below that its best players.
func (m *teamsView) team(team season.Team, own bool, highest, width int) layout.Block {
	const indent = len(" 50  ")
	t, style := m.env, m.env.Strong
	if team.Rank == 1 {
		style = t.Gold
	}
	if own {
		style = t.Selected
	}
	figures := t.Bar(width/4, float64(team.Total)/float64(max(highest, 1))) + t.Strong.Render(fmt.Sprintf("%4d ", team.Total))
	name := layout.Right(arcade.FormatRank(team.Rank), indent-2) + "  " + style.Render(layout.Cut(team.Name, width-indent-layout.Width(figures)-1))
	players := []string{"no points yet"}
	if len(team.Best) > 0 {
		players = nil
	}
	for _, row := range team.Best {
		points := fmt.Sprint(" ", row.Total)
		players = append(players, layout.Cut(row.Name, (width-indent+2)/len(team.Best)-len(points+" - "))+points)
	}
	return layout.Text(layout.Spread(name, figures, width), layout.Fit(strings.Repeat(" ", indent)+t.Muted.Render(strings.Join(players, " · ")), width))
}
