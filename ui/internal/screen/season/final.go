package season

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/assets"
	"roshambo/internal/arcade/seasons"
	"roshambo/internal/game/season"
	"roshambo/internal/terminal/action"
	"roshambo/internal/text/wording"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/pager"
)

var finalKeys = struct{ back, champion action.Action }{
	back: view.Key("enter/esc", "back", "enter", "esc"), champion: view.Key("*", "champion", "*"),
}

// finalView is the table of a season that has ended.
type finalView struct {
	*model
	final    seasons.Final
	table    season.Table
	back     view.Request
	openedAt time.Time // zero unless it opened by itself
	pager    pager.Pager
}

func newFinal(m *model, final seasons.Final, table season.Table, back view.Request) *finalView {
	m.shown = &finalView{model: m, final: final, table: table, back: back}
	return m.shown
}

// RenewNames implements screen.NameKeeper. The other views follow the standings.
func (m *model) RenewNames() view.Request {
	if f, state := m.shown, m.env.Session.LastRead(); f != nil {
		f.table, f.final.Champions = seasons.WithPastNames(state, f.table), seasons.WithPastNames(state, f.final.Champions)
	}
	return nil
}

// pressed reports whether msg is a key of an action, and was meant for this page.
func (m *finalView) pressed(msg tea.Msg, a action.Action) bool {
	return a.Matches(msg) && !m.env.TypedAhead(m.openedAt)
}

// Update implements view.View.
func (m *finalView) Update(msg tea.Msg) view.Request {
	if size, resized := msg.(layout.Size); resized {
		m.pager.Set(m.page(size), size)
	}
	m.pager.Update(msg)
	switch {
	case m.pressed(msg, finalKeys.back):
		return m.back
	case m.pressed(msg, finalKeys.champion):
		return showChampion(m)
	case m.pressed(msg, m.teamsKey()):
		return view.Show{View: &teamsView{model: m.model, final: m}}
	}
	return nil
}

// Chrome implements view.View.
func (m *finalView) Chrome() view.Chrome {
	t, status := m.env, ""
	if row, scored := m.playerRow(); scored {
		name := layout.Cut(row.Name, 16)
		if t.Self() == m.player {
			name = "You"
		}
		status = fmt.Sprintf("%s finished %s of %d.  ", name, t.Strong.Render(wording.Ordinal(row.Rank)), len(m.table))
	}
	aside := "final table"
	if !m.final.Corrected.IsZero() {
		aside = "corrected after a ban"
	}
	return view.Chrome{
		Title: m.final.Month.InWords(), Aside: aside, Guide: guide, Status: status + t.Muted.Render(m.pager.Hint()),
		Actions: append(action.List{finalKeys.back, finalKeys.champion, m.teamsKey()}, m.pager.Actions()...),
	}
}

func (m *finalView) teamsKey() action.Action {
	return view.If(slices.ContainsFunc(m.table, func(r season.Row) bool { return r.Team != "" }), teamsKey)
}

func (m *finalView) playerRow() (_ season.Row, scored bool) {
	if at := slices.IndexFunc(m.table, func(r season.Row) bool { return r.ID == m.player }); at >= 0 {
		return m.table[at], true
	}
	return season.Row{}, false
}

// Body implements view.View.
func (m *finalView) Body(size layout.Size) layout.Block { return m.pager.Body(size) }

func (m *finalView) page(size layout.Size) layout.Block {
	const cell = len(" Tower")
	t, width := m.env, min(size.Width-2, 70)
	line := func(rank, mark, name string, figure func(column int) string) string {
		figures := ""
		for column := range seasons.Game.Columns {
			if !size.Narrow() || column == seasons.Game.RanksBy() {
				figures += layout.Right(figure(column), cell)
			}
		}
		return layout.Spread(layout.Right(rank, 4)+" "+mark+" "+name, figures+" ", width)
	}
	rows := layout.Text(t.Muted.Bold(true).Render(line("#", " ", "Player Name", func(i int) string { return seasons.Game.Columns[i].Title })))
	for _, row := range m.table {
		mark, style, values := " ", t.Plain, seasons.Values(row)
		if row.Rank == 1 {
			mark, style = crown, t.Gold
		}
		if row.ID == m.player {
			style = t.Selected
		}
		rows.Lines = append(rows.Lines, style.Render(line(strconv.Itoa(row.Rank), mark, row.Name, func(i int) string { return fmt.Sprint(values[i]) })))
	}
	if teams := teamsLine(t, m.table.Teams(), width); len(teams.Lines) > 0 {
		rows = layout.Stack(layout.Column(width, teams), layout.Text(""), rows)
	}
	won := fmt.Sprintf(" won %s with %s.", m.final.Month.Name(), wording.Count(m.final.Champions[0].Total, "point"))
	blocks := []layout.Block{layout.Text(t.Gold.Render(names(m.final.Champions, max(width-len(won), 24))) + won), layout.Text(""), rows}
	if picture := m.env.Picture(assets.Face("crown"), size.Height-len(rows.Lines)-2); len(picture.Lines)+len(rows.Lines)+2 <= size.Height {
		blocks = slices.Insert(blocks, 0, picture)
	}
	return layout.Column(width, blocks...)
}
