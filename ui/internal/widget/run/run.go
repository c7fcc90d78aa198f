// Package run is the view of a run of Dungeon under way, and draws its maps.
package run

import (
	"fmt"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/game/dungeon"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/clock"
	"roshambo/ui/internal/widget/pause"
)

// Config is a run, and what its events lead to.
type Config struct {
	Game   *dungeon.Game
	Keys   dungeon.Keys
	Chrome view.Chrome // the title, the aside and the guide

	End    func() view.Request // the game has its ending
	GiveUp func() view.Request // the player leaves before that
	Detail string              // below the question that comes first: what giving up means
	OneTry bool                // that is asked even before the first step

	// The rest may be left out.
	Pace      *dungeon.Pace // is told of each step
	OtherKeys string        // how to choose them, if not on the Dungeon tab
}

// Model is the view of a run.
type Model struct {
	env     view.Env
	config  Config
	game    *dungeon.Game
	steps   stepKeys
	clock   clock.Clock
	pause   pause.Pause
	news    string // styled
	newsAge int    // in seconds
	strayed bool   // the last key belongs to another choice of keys
}

// New returns the view.
func New(env view.Env, config Config) *Model {
	return &Model{
		env: env, config: config, game: config.Game, steps: bind(config.Keys), clock: clock.New(env.Now),
		pause: pause.Pause{Noun: "run", Detail: config.Detail, GiveUp: config.GiveUp, Steers: steersWithQ(config.Keys)},
	}
}

// Update implements view.View.
func (m *Model) Update(msg tea.Msg) (request view.Request) {
	if _, ok := msg.(layout.Size); ok {
		return nil
	}
	seconds, tick := m.clock.Update(msg)
	for range seconds {
		m.game.Tick()
	}
	m.newsAge += seconds
	if m.game.Ending() == dungeon.None {
		request = m.act(msg)
	}
	switch {
	case m.game.Ending() != dungeon.None:
		m.clock.Stop()
		return m.config.End()
	case m.pause.Active() || !m.game.Started():
		m.clock.Stop()
		return request
	case tick != nil:
		return tick
	}
	return m.clock.Start()
}

func (m *Model) act(msg tea.Msg) view.Request {
	if m.pause.Active() {
		return m.pause.Update(msg)
	}
	switch msg := msg.(type) {
	case view.Hidden:
		if m.game.Started() {
			m.pause.State = pause.Paused
		}
	case tea.KeyMsg:
		return m.press(msg)
	}
	return nil
}

func (m *Model) press(msg tea.KeyMsg) view.Request {
	m.strayed = false
	for direction, binding := range m.steps {
		if key.Matches(msg, binding) {
			m.step(dungeon.Direction(direction))
			return nil
		}
	}
	switch started := m.game.Started() || m.config.OneTry; {
	case key.Matches(msg, keys.strike) && m.game.Strike():
		m.tell(m.env.Good, "The enemy is gone.")
	case key.Matches(msg, keys.pause):
		m.pause.State = pause.Paused
	case key.Matches(msg, keys.giveUp) && started:
		m.pause.State = pause.Leaving
	case key.Matches(msg, keys.giveUp):
		return m.config.GiveUp()
	case key.Matches(msg, view.QuitKey) && started:
		m.pause.State = pause.Quitting
	case key.Matches(msg, view.QuitKey):
		return view.Quit{}
	case movesWithAny(msg):
		m.strayed = true
		m.tell(m.env.Gold, "Move with "+KeysInWords(m.config.Keys)+".")
	}
	return nil
}

func (m *Model) step(direction dungeon.Direction) {
	if !m.game.Started() {
		m.news = ""
	}
	before := m.game.Steps()
	met := m.game.Step(direction)
	if m.config.Pace != nil && m.game.Steps() > before {
		m.config.Pace.Step(direction, m.env.Now().UnixMilli())
	}
	switch left := m.game.LootLeft(); {
	case met == dungeon.Exit && left > 0:
		m.tell(m.env.Gold, fmt.Sprintf("Not yet: %d loot left to collect.", left))
	case met == dungeon.Loot:
		m.tell(m.env.Good, fmt.Sprintf("Loot! +%d seconds", dungeon.SecondsPerLoot))
	}
}

func (m *Model) tell(style theme.Style, news string) { m.news, m.newsAge = style.Render(news), 0 }
