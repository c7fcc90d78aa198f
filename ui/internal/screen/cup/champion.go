package cup

import (
	"fmt"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/assets"
	"roshambo/internal/arcade/cups"
	"roshambo/internal/game/cup"
	"roshambo/internal/text/printable"
	"roshambo/internal/text/wording"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/view"
)

var bracketKey = view.Enter("bracket")

// championView is the end of a cup.
type championView struct{ *model }

func (*championView) refresh() view.Request { return nil }

// Update implements view.View.
func (m *championView) Update(msg tea.Msg) view.Request {
	pressed, _ := msg.(tea.KeyMsg)
	if bracketKey.Matches(pressed) {
		return m.show(&bracketView{model: m.model})
	}
	return m.commonKeys(pressed)
}

// Chrome implements view.View.
func (m *championView) Chrome() view.Chrome {
	chrome := m.chrome(m.cup.Start.Format("2 Jan 2006"), bracketKey)
	if won := cups.Won(m.env.Session.LastRead(), m.cup.Winner().ID); won > 1 {
		chrome.Status = m.env.Muted.Render(fmt.Sprintf("%s has won %d cups.", printable.Name(m.cup.Winner().Name), won))
	}
	return chrome
}

// Body implements view.View.
func (m *championView) Body(size layout.Size) layout.Block {
	t, winner := m.env, m.cup.Winner()
	title, scale := "CHAMPION", 1
	if winner.ID == m.env.Self() {
		title = "YOU ARE THE CHAMPION"
	}
	if size.Width >= 76 && size.Height >= 2*assets.FaceHeight+4 {
		scale = 2
	}
	room := size.Width - assets.FaceWidth*scale - 5
	if size.Narrow() { // the story is below the trophy
		room = size.Width - 2
	}
	path := m.path(min(room, 44))
	seeded := t.Muted.Render(fmt.Sprintf(" · seed %d of %d", m.cup.Bracket.Champion(), len(m.cup.Entrants)))
	name := t.Gold.Render(layout.Cut(printable.Name(winner.Name), room-layout.Width(seeded)))
	story := layout.Stack(layout.Text(name+seeded, ""), path)
	trophy, between := t.Face(assets.Trophy(), scale), layout.Gap()
	if !size.Narrow() {
		trophy, between, story = layout.Beside(3, trophy, story), layout.Block{}, layout.Block{}
	}
	return layout.Page(size,
		layout.Text(t.Gold.Render("★ ★ ★  ")+t.Gold.Reverse(true).Render("  "+title+"  ")+t.Gold.Render("  ★ ★ ★")), layout.Gap(),
		trophy, between, story, layout.Gap(), t.Buttons(bracketKey, backKey).Optional(),
	)
}

// path lists the champion's matches.
func (m *championView) path(width int) (path layout.Block) {
	t, b := m.env, m.cup.Bracket
	stages := 0
	for round := range b {
		stages = max(stages, len(b.Stage(round)))
	}
	for slot, match := range b.All() {
		if match.Winner != b.Champion() {
			continue
		}
		score := map[cup.Decision]string{cup.Bye: "bye", cup.Walkover: "w/o", cup.Played: fmt.Sprintf("%d-%d", match.Won, match.Lost)}[match.By]
		line := t.Muted.Render(layout.Fit(wording.Capital(b.Stage(slot.Round)), stages+2)) + t.Strong.Render(score)
		path.Lines = append(path.Lines, layout.Cut(line+"  "+printable.Name(m.cup.Entrant(match.Against(match.Winner)).Name), width))
	}
	return path
}
