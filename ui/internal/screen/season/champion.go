package season

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/assets"
	"roshambo/internal/game/season"
	"roshambo/internal/terminal/action"
	"roshambo/internal/text/wording"
	"roshambo/roster"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
)

// The confetti stops after a while, so that a window which is left open costs nothing.
const (
	confettiStep  = 150 * time.Millisecond
	confettiSteps = 40
)

var continueKey = view.Key("enter", "final table", "enter", "esc")

// championView crowns a season's champion.
type championView struct {
	*finalView
	fallen int // lines, of the confetti
	tick   view.Timer
}

func showChampion(table *finalView) view.Request {
	m := &championView{finalView: table}
	return view.All{view.Show{View: m}, m.nextFall()}
}

func (m *championView) nextFall() view.Request {
	if !m.env.Animate || m.fallen == confettiSteps {
		return nil
	}
	return m.tick.Set(m.env.Now().Add(confettiStep))
}

// Update implements view.View.
func (m *championView) Update(msg tea.Msg) view.Request {
	if m.tick.Fired(msg) {
		m.fallen++
		return m.nextFall()
	}
	if m.pressed(msg, continueKey) {
		return view.Show{View: m.finalView}
	}
	return nil
}

// Chrome implements view.View.
func (m *championView) Chrome() view.Chrome {
	chrome := view.Chrome{Title: m.final.Month.InWords(), Aside: "champion", Guide: guide, Actions: action.List{continueKey}}
	if champions, exist := m.book.Holders(); exist && champions.Month == m.final.Month && m.final.WonBy(m.player) {
		chrome.Status = m.env.Gold.Render(crown) + " marks the champion until " + m.book.Month.Name() + " ends."
	}
	return chrome
}

// Body implements view.View.
func (m *championView) Body(size layout.Size) layout.Block {
	t, scale := m.env, 1
	if size.Width >= 100 && size.Height >= 28 {
		scale = 2
	}
	picture := t.Face(assets.Face("crown"), scale)
	side := layout.Size{Width: (min(size.Width, 64*scale) - picture.Width()) / 2, Height: len(picture.Lines)}
	blocks := []layout.Block{
		layout.Row(0, m.confetti(side, 0), picture, m.confetti(side, 1)), t.Banner("champion", scale, size.Width), layout.Gap(),
		layout.Text(t.Gold.Reverse(true).Render("  " + names(m.final.Champions, size.Width-8) + "  ")), layout.Gap(),
	}
	for _, line := range m.story() {
		blocks = append(blocks, layout.Text(line))
	}
	return layout.Page(size, blocks...)
}

// story says how the title was won. Of a shared title it tells the player's part, if they have one.
func (m *championView) story() []string {
	t, champion := m.env, m.final.Champions[0]
	if m.final.WonBy(m.player) {
		champion, _ = m.playerRow()
	}
	result := m.final.Month.InWords() + t.Muted.Render(" · ") + t.Strong.Render(wording.Count(champion.Total, "point"))
	if next := len(m.final.Champions); next < len(m.table) && m.table[next].Total < champion.Total {
		result += t.Muted.Render(fmt.Sprintf(" · %d ahead of %s", champion.Total-m.table[next].Total, layout.Cut(m.table[next].Name, 16)))
	}
	var places []string
	for _, contest := range season.Contests() {
		if entry := champion.Contests[contest]; entry.Place > 0 {
			places = append(places, t.Gold.Render(wording.Ordinal(entry.Place))+" "+contest.String())
		}
	}
	story := []string{result, strings.Join(places, t.Muted.Render(" · "))}
	if titles := m.titles(champion.ID); titles > 1 {
		story = append(story, t.Muted.Render(wording.Ordinal(titles)+" title"))
	}
	return story
}

// titles counts a player's titles, up to this season.
func (m *championView) titles(id roster.ID) (titles int) {
	if m.book == nil {
		return 0
	}
	for _, final := range m.book.Finals {
		if final.Month <= m.final.Month && final.WonBy(id) {
			titles++
		}
	}
	return titles
}

// confetti draws each line from its own seed, so that it moves down as more has fallen.
func (m *championView) confetti(size layout.Size, side uint64) layout.Block {
	const sparseness = 9
	t, block := m.env, layout.Block{}
	signs, styles := []string{"★", "•", "·", "■", "·"}, []theme.Style{t.Gold, t.Accent, t.Good, t.Bad}
	for y := range size.Height {
		dice, line := rand.New(rand.NewPCG(uint64(confettiSteps+y-m.fallen), side)), ""
		for x := range size.Width {
			if dice.IntN(sparseness) > 0 || x == 0 || x == size.Width-1 {
				line += " "
			} else {
				line += styles[dice.IntN(len(styles))].Render(signs[dice.IntN(len(signs))])
			}
		}
		block.Lines = append(block.Lines, line)
	}
	return block.AsPicture()
}
