package today

import (
	"roshambo/assets"
	"roshambo/rps"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/widget/hands"
)

const (
	narrowestBeside = 76 // a body in which the league stands beside the rows
	widestLeague    = 48
	shortestList    = 5 // lines that what was missed must leave
)

// arrangement is the page's parts, apart from the rows and the picture.
type arrangement struct {
	list   layout.Size
	above  layout.Block // the rows
	league layout.Block
	beside bool
}

func (m *model) arrange(size layout.Size) arrangement {
	if size.Width < narrowestBeside {
		return m.stacked(size)
	}
	width := min(size.Width*3/8, widestLeague)
	a := arrangement{list: layout.Size{Width: min(size.Width-width-5, widestList), Height: size.Height}, beside: true}
	if m.env.Self() == "" {
		a.above = m.howToJoin(a.list.Width-2).Shift(1, 1)
	}
	a.list.Height -= len(a.above.Lines)
	a.league = m.season(width, false)
	if missed := m.whileAway(layout.Size{Width: width, Height: size.Height - len(a.league.Lines) - 2}); len(missed.Lines) > 0 {
		a.league = layout.Stack(a.league, missed.Shift(0, 1))
	}
	return a
}

// stacked puts the league below the rows. It gives up what was missed, and then the season's lines, before a row.
func (m *model) stacked(size layout.Size) arrangement {
	width := size.Width - 2
	var a arrangement
	if m.env.Self() == "" {
		a.above = m.howToJoin(width).Shift(1, 0)
	}
	room, needed := size.Height-len(a.above.Lines), lines(m.rows)
	missed := m.whileAway(layout.Size{Width: width, Height: size.Height})
	a.league = m.season(width, false)
	if needed+len(a.league.Lines)+len(missed.Lines) > room {
		a.league = m.season(width, true)
		if !m.touched {
			needed = min(needed, shortestList)
		}
		missed = m.whileAway(layout.Size{Width: width, Height: room - needed - len(a.league.Lines)})
	}
	if len(missed.Lines) > 0 && needed+len(a.league.Lines)+len(missed.Lines)+1 < room {
		missed = missed.Shift(0, 1)
	}
	a.league = layout.Stack(a.league, missed)
	a.list = layout.Size{Width: size.Width, Height: room - len(a.league.Lines)}
	if a.list.Height > lines(m.rows) { // the first spare line sets the league apart
		a.list.Height--
	}
	return a
}

// Body implements view.View.
func (m *model) Body(size layout.Size) layout.Block {
	a := m.arrange(size)
	rows := layout.Stack(a.above, m.draw(m.env.Theme, a.list))
	if !a.beside {
		rest := layout.Size{Width: size.Width, Height: size.Height - len(rows.Lines) - len(a.league.Lines)}
		return layout.Stack(rows, m.picture(rest), a.league.Shift(1, 0))
	}
	rest := layout.Size{Width: a.league.Width(), Height: size.Height - len(a.league.Lines) - 1}
	return layout.Column(size.Width, layout.Row(3, rows, layout.Stack(a.league.Shift(0, 1), m.picture(rest))))
}

// picture fills some room, with a picture of the selected row if one fits.
func (m *model) picture(room layout.Size) layout.Block {
	t, inside := m.env, layout.Size{Width: room.Width, Height: room.Height - 2}
	scale := min(hands.Scale(t.Theme, inside, 1), 2)
	var picture layout.Block
	switch m.selected().id.kind {
	case matchRow, cupRow:
		picture = t.Face(assets.Trophy(), scale)
	case towerRow:
		picture = t.Face(assets.Mask("imp"), scale)
	case seasonRow, devicesRow:
		picture = t.Face(assets.Face("crown"), scale)
	case dailyRow:
		picture = m.doors.DailyPicture(t.Theme, scale)
	default:
		picture = hands.Hand{Move: rps.Rock, Scale: scale}.Draw(t.Theme)
	}
	if len(picture.Lines) > inside.Height || picture.Width() > inside.Width {
		picture = layout.Block{}
	}
	return layout.Page(room, picture).Framed(room, "", "")
}
