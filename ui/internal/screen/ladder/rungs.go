package ladder

import (
	"fmt"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/assets"
	"roshambo/internal/game/ladder"
	"roshambo/internal/terminal/action"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/bout"
)

const rungWidth = 21 // between the rails

var rungKeys = struct{ play, back, ending action.Action }{
	play: view.Enter("play").Risking(action.Spends), back: view.Esc("back"), ending: view.Key("*", "ending", "*"),
}

// rungsView is the ladder, with the oracle at the top, beside whoever is selected.
type rungsView struct {
	*climb
	selected ladder.Rung
}

// Update implements view.View.
func (m *rungsView) Update(msg tea.Msg) view.Request {
	if by, moves := view.Scroll(msg, int(ladder.Top), int(ladder.Top)); moves {
		m.moveTo(m.selected - ladder.Rung(by))
	}
	switch msg := msg.(type) {
	case ladder.Rung: // a click
		if msg == m.selected {
			return m.begin(msg)
		}
		m.moveTo(msg)
	case tea.KeyMsg:
		switch {
		case rungKeys.play.Matches(msg):
			return m.begin(m.selected)
		case m.endingKey().Matches(msg):
			return m.showEnding()
		case rungKeys.back.Matches(msg):
			return view.Back{}
		}
	}
	return nil
}

func (m *rungsView) moveTo(rung ladder.Rung) {
	m.selected = max(1, min(rung, m.state.Progress.Unlocked()))
}

func (m *rungsView) endingKey() action.Action {
	return view.If(m.state.Progress.Finished(), rungKeys.ending)
}

// Chrome implements view.View.
func (m *rungsView) Chrome() view.Chrome {
	chrome := m.chrome()
	chrome.Actions = action.List{rungKeys.play, rungKeys.back, m.endingKey()}.And(view.SelectKeys...)
	if chrome.Status == "" {
		chrome.Status = "Each win unlocks the next rung. No points are at stake."
	}
	return chrome
}

// Body implements view.View.
func (m *rungsView) Body(size layout.Size) layout.Block {
	if size.Narrow() {
		const wordsHeight = 7
		words := layout.Size{Width: size.Width, Height: wordsHeight}
		who := layout.Column(assets.FaceWidth, face(m.env.Theme, m.selected, 1), m.name())
		return layout.Page(size, layout.Beside(2, m.rails(size.Height-wordsHeight), who), layout.Gap(), layout.Page(words, m.words(size.Width-2)...).Framed(words, "", ""))
	}
	rails := m.rails(size.Height)
	room := layout.Size{Width: min(size.Width-rails.Width()-3, 60), Height: size.Height}
	rails = rails.Shift(0, (size.Height-len(rails.Lines))/2)
	return layout.Page(size, layout.Row(1, rails, m.card(room).Framed(room, "", "")))
}

func (m *rungsView) rails(height int) layout.Block {
	t, progress := m.env, m.state.Progress
	between := min(2, (height-int(ladder.Top))/int(ladder.Top-1))
	var rows []layout.Block
	for _, rung := range slices.Backward(ladder.Rungs()) {
		name, won := fmt.Sprintf("%d %-10s", rung, rung.Character().Name), progress.StarsOn(rung)
		text := "  " + name + "   " + stars(t.Theme, won)
		switch {
		case rung > progress.Unlocked():
			text = t.Muted.Render("  " + name + "locked")
		case rung == m.selected:
			text = t.Selected.Render("> "+name+"  ") + " " + stars(t.Theme, won)
		}
		rows = append(rows, layout.Text(t.Line.Render("├─")+layout.Fit(text, rungWidth)+t.Line.Render("─┤")).OnClick(rung))
		if rung > 1 {
			rows = append(rows, layout.Block{}.Framed(layout.Size{Width: rungWidth + 2, Height: between}, t.Line.Render("│"), t.Line.Render("│")))
		}
	}
	return layout.Stack(rows...)
}

func (m *rungsView) card(room layout.Size) layout.Block {
	const wordsHeight, widestWords = 10, 34
	t := m.env.Theme
	picture := face(t, m.selected, bout.FaceScale(t, layout.Size{Width: room.Width, Height: room.Height - wordsHeight}))
	return layout.Page(room, append([]layout.Block{picture, m.name(), layout.Gap()}, m.words(min(room.Width, widestWords))...)...)
}

func (m *rungsView) name() layout.Block {
	return layout.Text(m.env.Accent.Render(m.selected.Character().Name))
}

// words returns the hint and the objective, as blocks of a page.
func (m *rungsView) words(width int) []layout.Block {
	t, rule := m.env, m.selected.Rule()
	objective := theme.Paragraph(t.Muted, rule.Objective(), width)
	if won := m.state.Progress.StarsOn(m.selected); won > 0 && won < ladder.MaxStars {
		objective = layout.Column(width, objective, layout.Text(t.Muted.Render(goal(rule, won+1))))
	}
	return []layout.Block{theme.Paragraph(t.Plain, m.selected.Character().Hint, width), layout.Gap(), objective}
}
