package dungeon

import (
	"fmt"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade/dungeonplay"
	"roshambo/internal/game/dungeon"
	"roshambo/internal/terminal/action"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/run"
)

const (
	rowsInSight     = dungeon.CampaignLevels
	nameWidth       = 22
	widestSketch    = 39 // in cells: that of the widest level that does not scroll
	narrowestSketch = 29
	tallestMap      = 21
)

var levelKeys = struct{ play, back action.Action }{view.Enter("play"), view.Esc("back")}

// levelsView is the list of levels.
type levelsView struct {
	*game
	record   *dungeonplay.Record
	selected int
	first    int                    // the first level in sight
	levels   map[int]*dungeon.Level // a cache, which has every unlocked level in sight
}

type levelClick int

// newLevels returns the list with the deepest unlocked level selected.
func newLevels(g *game, record *dungeonplay.Record) *levelsView {
	m := &levelsView{game: g, record: record, first: 1, levels: map[int]*dungeon.Level{}}
	m.moveTo(m.unlocked())
	return m
}

func (m *levelsView) unlocked() int { return m.record.Deepest() + 1 }

func (m *levelsView) moveTo(number int) {
	m.selected = max(1, min(number, m.unlocked()))
	m.first = max(min(m.first, m.selected), m.selected-rowsInSight+1)
	for n := m.first; n < m.first+rowsInSight && n <= m.unlocked(); n++ {
		if m.levels[n] == nil {
			m.levels[n] = dungeon.Numbered(n)
		}
	}
}

// Update implements view.View.
func (m *levelsView) Update(msg tea.Msg) view.Request {
	if by, moves := view.Scroll(msg, rowsInSight, m.unlocked()); moves {
		m.moveTo(m.selected + by)
	}
	switch msg := msg.(type) {
	case levelClick:
		if int(msg) == m.selected {
			return m.start(m.selected)
		}
		m.moveTo(int(msg))
	case tea.KeyMsg:
		if levelKeys.play.Matches(msg) {
			return m.start(m.selected)
		}
		if levelKeys.back.Matches(msg) {
			return view.Back{}
		}
	}
	return nil
}

// Chrome implements view.View.
func (m *levelsView) Chrome() view.Chrome {
	level := m.levels[m.selected]
	par, _ := level.Par() // every numbered level has one
	return view.Chrome{
		Player: m.player.ID, Guide: guide(m.env.Theme, m.keys), Input: run.Input(m.keys),
		Actions: action.List{levelKeys.play, levelKeys.back}.And(view.SelectKeys...),
		Status:  fmt.Sprintf("%s: %d loot, %d seconds, par %d.", m.env.Strong.Render(level.Name), level.Loot(), level.Time, par),
	}
}

// Body implements view.View.
func (m *levelsView) Body(size layout.Size) layout.Block {
	t := m.env
	const row = " %s%3v %s%5v "
	rows := []layout.Block{layout.Text(t.Muted.Bold(true).Render(fmt.Sprintf(row, " ", "#", layout.Fit("Level", nameWidth), "Best") + " Medal  "))}
	space := t.RowPitch(size) - 1
	if size.Height < 2*rowsInSight+4 {
		space = 0
	}
	for n := m.first; n < m.first+rowsInSight; n++ {
		mark, name, best, style := " ", "locked", "", t.Muted
		if n <= m.unlocked() {
			name, best, style = m.levels[n].Name, "new", t.Plain
		} else {
			space = 0
		}
		medal, medalStyle := "", run.MedalStyle(t.Theme, m.record.Medal(n))
		if n <= m.record.Deepest() {
			best, medal = "-", m.record.Medal(n).String()
		}
		if score := m.record.BestOn(n); score > 0 {
			best = fmt.Sprint(score)
		}
		if n == m.selected {
			mark, style, medalStyle = ">", t.Selected, t.Selected
		}
		line := style.Render(fmt.Sprintf(row, mark, n, layout.Fit(name, nameWidth), best)) + medalStyle.Render(fmt.Sprintf(" %-7s", medal))
		rows = append(rows, layout.Text(line).OnClick(levelClick(n)).Shift(0, space))
	}
	page := layout.Stack(rows...)
	const margins = 4
	if preview := m.preview(layout.Size{Width: size.Width - page.Width() - margins, Height: size.Height - margins}); len(preview.Lines) > 0 {
		page = layout.Beside(2, page, preview)
	}
	var below layout.Block
	if size.Narrow() {
		below = m.preview(layout.Size{Width: size.Width - 2}).Optional()
	}
	return layout.Page(size, layout.Text(t.Strong.Render("Choose a level.")+t.Muted.Render(" Each one unlocks the next.")), layout.Gap(), page, below)
}

// preview draws the selected level, in a space that is the same for all so that the list stands still.
func (m *levelsView) preview(room layout.Size) layout.Block {
	var picture layout.Block
	switch t, level := m.env.Theme, m.levels[m.selected]; {
	case room.Width >= 2*widestSketch && room.Height > 2*rowsInSight:
		room = layout.Size{Width: 2 * widestSketch, Height: min(room.Height, tallestMap)}
		picture = run.Map(t, dungeon.NewGame(level), room)
	case room.Width >= narrowestSketch && !t.ASCII:
		room = layout.Size{Width: min(room.Width, widestSketch), Height: 1 + rowsInSight}
		picture = run.Sketch(t, level, room)
	default:
		return picture
	}
	return layout.Page(room, picture).Framed(room, "", "")
}
