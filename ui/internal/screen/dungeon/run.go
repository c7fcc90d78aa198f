package dungeon

import (
	"fmt"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"roshambo/internal/game/dungeon"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/clock"
	"roshambo/ui/internal/widget/pause"
)

var (
	stepKeys = [...]key.Binding{
		dungeon.Up:    view.Key("wasd", "move", "w", "W"),
		dungeon.Left:  key.NewBinding(key.WithKeys("a", "A")),
		dungeon.Down:  key.NewBinding(key.WithKeys("s", "S")),
		dungeon.Right: key.NewBinding(key.WithKeys("d", "D")),
	}
	keys = struct{ strike, pause, leave, arrows key.Binding }{
		strike: view.Key("space", "strike", " "),
		pause:  view.Key("p", "pause", "p", "P"),
		leave:  view.Esc("leave"),
		arrows: key.NewBinding(key.WithKeys("up", "down", "left", "right")),
	}
)

// runView is the view of a run.
type runView struct {
	*game
	clock   clock.Clock
	pause   pause.Pause
	news    string // styled
	newsAge int    // in seconds
}

func newRun(g *game) *runView {
	return &runView{
		game: g, clock: clock.New(g.env.Now),
		pause: pause.Pause{Noun: "run", Detail: "It scores nothing, and you can try again.", GiveUp: g.finish},
	}
}

// Update implements view.View.
func (m *runView) Update(msg tea.Msg) (request view.Request) {
	if _, ok := msg.(layout.Size); ok {
		return nil
	}
	seconds, tick := m.clock.Update(msg)
	for range seconds {
		m.run.Tick()
	}
	m.newsAge += seconds
	if m.run.Ending() == dungeon.None {
		request = m.act(msg)
	}
	switch {
	case m.run.Ending() != dungeon.None:
		m.clock.Stop()
		return m.finish()
	case m.pause.Active() || !m.run.Started():
		m.clock.Stop()
		return request
	case tick != nil:
		return tick
	}
	return m.clock.Start()
}

func (m *runView) act(msg tea.Msg) view.Request {
	if m.pause.Active() {
		return m.pause.Update(msg)
	}
	switch msg := msg.(type) {
	case view.Hidden:
		if m.run.Started() {
			m.pause.State = pause.Paused
		}
	case tea.KeyMsg:
		return m.press(msg)
	}
	return nil
}

func (m *runView) press(msg tea.KeyMsg) view.Request {
	for direction, binding := range stepKeys {
		if key.Matches(msg, binding) {
			m.step(dungeon.Direction(direction))
		}
	}
	switch started := m.run.Started(); {
	case key.Matches(msg, keys.strike) && m.run.Strike():
		m.tell(m.env.Good, "The enemy is gone.")
	case key.Matches(msg, keys.arrows):
		m.tell(m.env.Gold, "Move with w (up), a (left), s (down) and d (right).")
	case key.Matches(msg, keys.pause):
		m.pause.State = pause.Paused
	case key.Matches(msg, keys.leave) && started:
		m.pause.State = pause.Leaving
	case key.Matches(msg, keys.leave):
		return m.finish()
	case key.Matches(msg, view.QuitKey) && started:
		m.pause.State = pause.Quitting
	case key.Matches(msg, view.QuitKey):
		return view.Quit{}
	}
	return nil
}

func (m *runView) step(direction dungeon.Direction) {
	if !m.run.Started() {
		m.news = ""
	}
	switch met, left := m.run.Step(direction), m.run.LootLeft(); {
	case met == dungeon.Exit && left > 0:
		m.tell(m.env.Gold, fmt.Sprintf("Not yet: %d loot left to collect.", left))
	case met == dungeon.Loot:
		m.tell(m.env.Good, fmt.Sprintf("Loot! +%d seconds", dungeon.SecondsPerLoot))
	}
}

func (m *runView) tell(style lipgloss.Style, news string) { m.news, m.newsAge = style.Render(news), 0 }
