package dungeon

import (
	"fmt"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade/dungeonplay"
	"roshambo/internal/game/dungeon"
	"roshambo/internal/terminal/action"
	"roshambo/internal/text/wording"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/run"
)

var endingKeys = struct{ deeper, back action.Action }{view.Enter("go deeper"), view.Esc("back")}

// endingView follows an escape from the campaign's last level.
type endingView struct {
	*game
	record *dungeonplay.Record
}

// Update implements view.View.
func (m *endingView) Update(msg tea.Msg) view.Request {
	switch {
	case endingKeys.deeper.Matches(msg):
		return m.start(dungeon.CampaignLevels + 1)
	case endingKeys.back.Matches(msg):
		return view.Back{}
	}
	return nil
}

// Chrome implements view.View.
func (m *endingView) Chrome() view.Chrome {
	return view.Chrome{
		Player: m.player.ID, Aside: "the end", Guide: guide(m.env.Theme, m.keys), Input: run.Input(m.keys),
		Actions: action.List{endingKeys.deeper, endingKeys.back},
	}
}

// Body implements view.View.
func (m *endingView) Body(size layout.Size) layout.Block {
	const roomy = 30 // lines, for a banner of twice the size
	t, scale := m.env, 1
	if size.Height >= roomy && size.Width >= 2*t.Banner("daylight", 1, size.Width).Width() {
		scale = 2
	}
	var badges []string
	score, golds := int64(0), 0
	for i, best := range m.record.Best[:dungeon.CampaignLevels] {
		medal := m.record.Medal(i + 1)
		badges = append(badges, run.Badge(t.Theme, medal))
		score += best
		if medal == dungeon.Gold {
			golds++
		}
	}
	verdict := fmt.Sprintf("Score %d, and %s still down there.", score, wording.Count(dungeon.CampaignLevels-golds, "gold medal"))
	if golds == dungeon.CampaignLevels {
		verdict = fmt.Sprintf("Score %d, and not one step wasted.", score)
	}
	return layout.Page(size,
		t.Banner("daylight", scale, size.Width), layout.Gap(), outside(t.Theme, size).Optional(), layout.Gap(),
		layout.Text(t.Strong.Render(layout.Cut(m.env.Name(m.player.ID), 20))+" walks out with all the loot."),
		layout.Text(t.Muted.Render(verdict)), layout.Gap(),
		layout.Text(strings.Join(badges, " ")), layout.Gap(), t.Buttons(endingKeys.deeper, endingKeys.back))
}

const outsideInASCII = `##########                      \  |  /
###/''\###    \o/             --  ( )  --
###|  |###     |     ($)($)     /  |  \
###|  |###    / \   ($)($)($)
==========================================`

// outside draws the agent beyond the last door, with the loot.
func outside(t *theme.Theme, size layout.Size) layout.Block {
	signs := "#X.@LLLL"
	switch {
	case t.ASCII:
		return layout.Text(outsideInASCII).AsPicture()
	case size.Narrow():
		signs = "#X.@LL"
	}
	var squares []layout.Block
	for _, square := range []dungeon.Square(signs) {
		squares = append(squares, run.Square(t, square, run.LargestScale))
	}
	scene := layout.Row(1, layout.Row(0, squares[:4]...), layout.Row(1, squares[4:]...))
	return layout.Stack(scene, layout.Text(t.Ink(theme.Door).Render(strings.Repeat("━", scene.Width())))).AsPicture()
}
