package season

import (
	"fmt"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/assets"
	"roshambo/internal/arcade/seasons"
	"roshambo/internal/game/season"
	"roshambo/internal/terminal/action"
	"roshambo/internal/text/wording"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/menu"
)

var tableKey = view.Enter("final table")

// earlierView lists the seasons that have ended, the latest first.
type earlierView struct {
	*model
	back view.Request
	menu menu.Menu
}

func (m *model) showEarlier(back view.Request) view.Request {
	return view.Show{View: &earlierView{model: m, back: back}}
}

func (m *earlierView) count() int {
	if m.book == nil {
		return 0
	}
	return len(m.book.Finals)
}

func (m *earlierView) at(row int) seasons.Final { return m.book.Finals[max(0, m.count()-1-row)] }

// Update implements view.View.
func (m *earlierView) Update(msg tea.Msg) view.Request {
	switch pressed := m.menu.Update(msg, m.count()); {
	case backKey.Matches(pressed):
		return m.back
	case tableKey.Matches(pressed) && m.count() > 0:
		return m.open()
	}
	return nil
}

func (m *earlierView) open() view.Request {
	final := m.at(m.menu.Cursor)
	return m.readTable(final, func(table season.Table) view.Request {
		return view.Show{View: newFinal(m.model, final, table, view.Show{View: m})}
	})
}

// Chrome implements view.View.
func (m *earlierView) Chrome() view.Chrome {
	return view.Chrome{
		Title: "Earlier seasons", Guide: guide,
		Actions: action.List{view.If(m.count() > 0, tableKey), backKey}.And(view.SelectKeys.If(m.count() > 1)...),
	}
}

// Body implements view.View.
func (m *earlierView) Body(size layout.Size) layout.Block {
	t, width := m.env, min(size.Width-2, 66)
	if m.book == nil {
		return layout.Page(size, layout.Text(t.Muted.Render(screen.Reading)))
	}
	picture := m.env.Picture(assets.Face("crown"), size.Height-m.count()-4)
	if m.count() == 0 {
		return layout.Page(size, picture, layout.Gap(),
			layout.Text(t.Strong.Render("No season has ended yet.")), layout.Text(t.Muted.Render("The first champion is crowned when "+m.book.Month.Name()+" ends.")))
	}
	rows := m.menu.Draw(m.count(), size.Height, m.env.RowPitch(size), func(row int, selected bool) string {
		final, cursor, style := m.at(row), "   ", t.Plain
		if selected {
			cursor, style = " > ", t.Selected
		}
		month, points := cursor+layout.Fit(final.Month.InWords(), len("September 2027  "))+crown+" ", wording.Count(final.Champions[0].Total, "point")+" "
		if size.Narrow() {
			points = fmt.Sprint(final.Champions[0].Total, " ")
		}
		return style.Render(layout.Spread(month+names(final.Champions, width-layout.Width(month+points)-1), points, width))
	})
	if len(picture.Lines)+len(rows.Lines) >= size.Height {
		return layout.Page(size, rows)
	}
	return layout.Page(size, picture, layout.Gap(), rows)
}
