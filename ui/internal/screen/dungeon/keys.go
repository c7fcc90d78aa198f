package dungeon

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade/dungeonplay"
	"roshambo/internal/game/dungeon"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/form"
	"roshambo/ui/internal/widget/run"
)

// keysView chooses the keys that a player moves with.
type keysView struct {
	*game
	chosen dungeon.Keys
	form   form.Form
}

func newKeys(g *game) *keysView {
	return &keysView{game: g, chosen: g.keys.OrDefault(), form: form.Form{Rows: 1}}
}

// Update implements view.View.
func (m *keysView) Update(msg tea.Msg) view.Request { return m.form.Update(msg, m) }

// Type implements form.Settings.
func (m *keysView) Type(msg tea.Msg) {
	if form.Toggles(msg) {
		m.Turn(1)
	}
}

// Turn implements form.Settings.
func (m *keysView) Turn(by int) {
	all := dungeon.AllKeys()
	m.chosen = all[view.Cycle(slices.Index(all, m.chosen), by, len(all))]
}

// Start implements form.Settings.
func (m *keysView) Start() view.Request {
	return view.DoOrBack(func() (*dungeonplay.Record, error) { return dungeonplay.SetKeys(m.env.Session, m.player.ID, m.chosen) }, m.showLevels)
}

// Chrome implements view.View.
func (m *keysView) Chrome() view.Chrome {
	return view.Chrome{Player: m.player.ID, Guide: guide(m.env.Theme, m.chosen), Actions: m.form.Actions(), Input: run.Input(m.chosen)}
}

// Body implements view.View.
func (m *keysView) Body(size layout.Size) layout.Block {
	t := m.env.Env
	return m.form.Page(t, size, t.Strong.Render("Which keys do you move with?"),
		"Move with "+run.KeysInWords(m.chosen)+".\nEnter keeps them, for the daily's maze too.",
		form.Row{Label: "Keys", Value: t.Strong.Render(string(m.chosen))})
}
