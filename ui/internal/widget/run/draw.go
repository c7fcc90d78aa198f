package run

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/bubbles/key"

	"roshambo/internal/game/dungeon"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/view"
)

// advice returns the line below the gauges.
func (m *Model) advice() string {
	const newsLasts = 2 // seconds
	switch t := m.env; {
	case m.run.Held():
		return t.Bad.Reverse(true).Render(" An enemy holds you! Press space! ")
	case m.news != "" && m.newsAge < newsLasts:
		return m.news
	case !m.run.Started():
		return t.Muted.Render("Take all the loot (L), then the exit (X). Move to start.")
	case m.run.LootLeft() == 0:
		return t.Good.Render("You have it all. Get to the exit!")
	}
	return ""
}

// Chrome implements view.View.
func (m *Model) Chrome() view.Chrome {
	c := m.config.Chrome
	c.Keys, c.Input = []key.Binding{m.steps[dungeon.Up], keys.strike, keys.pause, keys.leave}, view.Guarded
	return m.pause.Cover(c)
}

// Body implements view.View.
func (m *Model) Body(size layout.Size) layout.Block {
	if m.pause.Active() {
		return m.pause.Body(m.env, size)
	}
	t, run := m.env, m.run
	window := windowAround(run, layout.Size{Width: size.Width, Height: size.Height - 2})
	hearts := strings.Repeat("♥", run.Health()) + strings.Repeat("♡", dungeon.FullHealth-run.Health())
	// The time and the arrows keep their width, so that the line stands still.
	gauges := t.Counter("Health", run.Health()) + " " + t.Bad.Render(hearts) +
		layout.Fit(t.Muted.Render("     Time ")+t.Countdown(run.Time()).Render(fmt.Sprint(run.Time())), 16) +
		t.Counter("Loot left", run.LootLeft())
	if window.Size != run.Level().Size() {
		gauges += layout.Fit(t.Gold.Render(window.Beyond(run)), len(" < ^ v >"))
	}
	return layout.Page(size, window.Draw(t.Theme, run), layout.Gap(), layout.Text(gauges), layout.Text(m.advice()))
}
