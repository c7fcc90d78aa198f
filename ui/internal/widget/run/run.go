// Package run is the view of a run of Dungeon under way, and draws its maps.
package run

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/game/dungeon"
	"roshambo/internal/terminal/action"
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
	OneTry bool                // ask that question even before the first step

	// The rest may be left out.
	Pace      *dungeon.Pace // is told of each step
	OtherKeys string        // says how to choose other keys, where the Dungeon tab is not the way
}

// Model is the view of a run.
type Model struct {
	env      view.Env
	config   Config
	game     *dungeon.Game
	steps    action.List // by dungeon.Direction
	clock    clock.Clock
	pause    pause.Pause
	walks    walks
	news     string // styled
	newsAge  int    // in seconds
	wrongKey bool   // the last key belongs to another choice of keys
}

// New returns the view.
func New(env view.Env, config Config) *Model {
	return &Model{
		env: env, config: config, game: config.Game, steps: newStepKeys(config.Keys), clock: clock.New(env.Now),
		pause: pause.Pause{Noun: "run", Detail: config.Detail, GiveUp: config.GiveUp, QMoves: qMoves(config.Keys)},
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
	if m.walks.rest.Fired(msg) {
		request = m.walkOn()
	} else if m.game.Ending() == dungeon.None {
		request = m.act(msg)
	}
	switch {
	case m.game.Ending() != dungeon.None:
		m.clock.Stop()
		return m.config.End()
	case m.pause.Active() || !m.game.Started():
		m.clock.Stop()
		m.walks.headings = nil
		return request
	}
	return view.All{request, tick, m.clock.Start()}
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
	case action.Direction:
		return m.addWalk(dungeon.Direction(slices.Index(ways[:], msg.Way)))
	case tea.KeyMsg:
		return m.press(msg)
	}
	return nil
}

func (m *Model) press(msg tea.KeyMsg) view.Request {
	m.wrongKey = false
	for i, step := range m.steps {
		direction, before := dungeon.Direction(i), m.game.Steps()
		if step.Matches(msg) || m.env.Pad && msg.String() == dungeon.Arrows.For(direction) { // a pad's buttons show arrows
			m.walks.headings = nil
			m.stepped(direction, m.game.Step(direction), before)
			return nil
		}
	}
	switch started := m.game.Started() || m.config.OneTry; {
	case keys.strike.Matches(msg) && m.game.Strike():
		m.announce(m.env.Good, "The enemy is gone.")
	case keys.pause.Matches(msg):
		m.pause.State = pause.Paused
	case keys.giveUp.Matches(msg) && started:
		m.pause.State = pause.Leaving
	case keys.giveUp.Matches(msg):
		return m.config.GiveUp()
	case view.QuitKey.Matches(msg) && started:
		m.pause.State = pause.Quitting
	case view.QuitKey.Matches(msg):
		return view.Quit{}
	case movesWithAny(msg) && !m.env.Pad:
		m.wrongKey = true
		m.announce(m.env.Gold, "Move with "+KeysInWords(m.config.Keys)+".")
	}
	return nil
}

// stepped follows a try at a step, given the count of steps before it.
func (m *Model) stepped(direction dungeon.Direction, met dungeon.Square, before int) {
	if before == 0 {
		m.news = ""
	}
	if m.config.Pace != nil && m.game.Steps() > before {
		m.config.Pace.Step(direction, m.env.Now().UnixMilli())
	}
	switch left := m.game.LootLeft(); {
	case met == dungeon.Exit && left > 0:
		m.announce(m.env.Gold, fmt.Sprintf("Not yet: %d loot left to collect.", left))
	case met == dungeon.Loot:
		m.announce(m.env.Good, fmt.Sprintf("Loot! +%d seconds", dungeon.SecondsPerLoot))
	}
}

func (m *Model) announce(style theme.Style, news string) { m.news, m.newsAge = style.Render(news), 0 }

// advice returns the line below the gauges.
func (m *Model) advice(v viewport) string {
	const newsLasts = 2 // seconds
	switch t := m.env; {
	case m.game.Held():
		return t.Bad.Reverse(true).Render(" An enemy holds you! " + cmp.Or(t.IfKeys("Press space! "), "Strike! "))
	case m.news != "" && m.newsAge < newsLasts:
		return m.news
	case !m.game.Started() && v.hasPictures(t.Theme):
		return t.Muted.Render("Take all the coins, then the door. Move to start.")
	case !m.game.Started():
		return t.Muted.Render("Take all the loot (L), then the exit (X). Move to start.")
	case m.game.LootLeft() == 0:
		return t.Good.Render("You have it all. Get to the exit!") + t.Gold.Render(v.offScreenArrows(m.game))
	}
	if arrows := v.offScreenArrows(m.game); arrows != "" {
		return m.env.Muted.Render("Loot out of sight:") + m.env.Gold.Render(arrows)
	}
	return ""
}

// Chrome implements view.View.
func (m *Model) Chrome() view.Chrome {
	c := m.config.Chrome
	c.Actions, c.Input = m.steps.And(keys.strike, keys.giveUp, keys.pause), view.AsksToQuit
	if qMoves(m.config.Keys) {
		c.Input = view.Steering
	}
	if m.wrongKey {
		c.Status = m.env.Muted.Render(cmp.Or(m.config.OtherKeys, "For other keys, press o on the Dungeon tab."))
	}
	return m.pause.Cover(c)
}

// Body implements view.View.
func (m *Model) Body(size layout.Size) layout.Block {
	if m.pause.Active() {
		return m.pause.Body(m.env, size)
	}
	below := layout.Size{Width: size.Width, Height: 2}
	if size.Narrow() { // both lines wrap
		below.Height = 4
	}
	v := newViewport(m.env.Theme, m.game, layout.Size{Width: size.Width, Height: size.Height - below.Height})
	words := layout.Column(size.Width, append(m.gauges(size), layout.Text(m.advice(v)))...)
	return layout.Page(size, v.draw(m.env.Theme, m.game), layout.Gap(), words.Framed(below, "", "")).Framed(size, "", "").OnClick(keys.strike)
}

// gauges draws health, time, loot and steps. Each is padded, so that the line does not move.
func (m *Model) gauges(size layout.Size) []layout.Block {
	t, game, level := m.env, m.game, m.game.Level()
	gauge := func(name string, style theme.Style, figure, most int) string {
		return t.Muted.Render(name+" ") + style.Render(layout.Fit(strconv.Itoa(figure), len(strconv.Itoa(max(figure, most)))))
	}
	hearts := strings.Repeat("♥", game.Health()) + strings.Repeat("♡", dungeon.FullHealth-game.Health())
	par, hasPar := level.Par()
	gauges := []string{
		t.Counter("Health", game.Health()) + " " + t.Bad.Render(hearts),
		gauge("Time", t.Countdown(game.Time()), game.Time(), level.Time+level.Loot()*dungeon.SecondsPerLoot),
		gauge("Loot left", t.Strong, game.LootLeft(), level.Loot()),
		gauge("Steps", t.Strong, game.Steps(), 2*par),
	}
	if hasPar {
		gauges = append(gauges, t.Counter("Par", par))
	}
	if size.Narrow() {
		return []layout.Block{layout.Text(strings.Join(gauges[:2], "    ")), layout.Text(strings.Join(gauges[2:], "    "))}
	}
	var line string
	for _, space := range []string{"    ", "  ", " "} {
		line = strings.Join(gauges, space)
		if layout.Width(line) <= size.Width {
			break
		}
	}
	return []layout.Block{layout.Text(line)}
}
