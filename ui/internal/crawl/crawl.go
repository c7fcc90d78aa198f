// Package crawl is the view of a run through the dungeon, and of its result.
package crawl

import (
	"fmt"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"roshambo/internal/arcade"
	"roshambo/internal/game/dungeon"
	"roshambo/ui/internal/clock"
	"roshambo/ui/internal/event"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/pause"
	"roshambo/ui/internal/view"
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

// Model is the view of a run.
type Model struct {
	env     view.Env
	run     arcade.Run
	clock   clock.Clock
	curtain pause.Curtain
	news    string // styled
	newsAge int    // in seconds
}

// New returns the view.
func New(env view.Env, run arcade.Run) *Model {
	return &Model{
		env: env, run: run, clock: clock.New(env.Now),
		curtain: pause.Curtain{Noun: "run", Detail: "It scores nothing, and you can try again.", GiveUp: event.FinishRun{}},
	}
}

// Update implements view.View.
func (m *Model) Update(msg tea.Msg) (request event.Request) {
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
		return event.FinishRun{}
	case m.curtain.Down() || !m.run.Started():
		m.clock.Stop()
		return request
	case tick != nil:
		return tick
	}
	return m.clock.Start()
}

func (m *Model) act(msg tea.Msg) event.Request {
	if m.curtain.Down() {
		return m.curtain.Update(msg)
	}
	switch msg := msg.(type) {
	case view.Hidden:
		if m.run.Started() {
			m.curtain.State = pause.Paused
		}
	case tea.KeyMsg:
		return m.press(msg)
	}
	return nil
}

func (m *Model) press(msg tea.KeyMsg) event.Request {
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
		m.curtain.State = pause.Paused
	case key.Matches(msg, keys.leave) && started:
		m.curtain.State = pause.Leaving
	case key.Matches(msg, keys.leave):
		return event.FinishRun{}
	case key.Matches(msg, view.Quit) && started:
		m.curtain.State = pause.Quitting
	case key.Matches(msg, view.Quit):
		return event.Quit{}
	}
	return nil
}

func (m *Model) step(direction dungeon.Direction) {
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

func (m *Model) tell(style lipgloss.Style, news string) { m.news, m.newsAge = style.Render(news), 0 }
