// Package bid asks how many points to stake.
package bid

import (
	"fmt"
	"strconv"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade"
	"roshambo/internal/text/wording"
	"roshambo/roster"
	"roshambo/ui/internal/event"
	"roshambo/ui/internal/field"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
)

const (
	firstOffer = 10
	bigStep    = 10
	fieldWidth = 18 // the largest number, and the cursor
)

// The shares have signs for keys, since letters in a field are text.
var keys = struct{ play, up, down, bigUp, bigDown, quarter, half, all, back key.Binding }{
	play:    view.Enter("play"),
	up:      view.Key("↑↓", "step", "up"),
	down:    key.NewBinding(key.WithKeys("down")),
	bigUp:   view.Key("←→", "step by 10", "right", "pgup"),
	bigDown: key.NewBinding(key.WithKeys("left", "pgdown")),
	quarter: view.Key("<", "quarter", "<"),
	half:    view.Key("=", "half", "="),
	all:     view.Key(">", "all in", ">"),
	back:    view.Esc("back"),
}

// Model is the bid view.
type Model struct {
	env     view.Env
	table   arcade.Table
	amount  field.Field
	refused bool // enter was pressed on the text as it stands
}

// New returns the view, offering the last bid again.
func New(env view.Env, table arcade.Table) *Model {
	m := &Model{env: env, table: table, amount: field.New(env.Theme, fieldWidth)}
	if table.LastBid > 0 {
		m.offer(table.LastBid)
	} else {
		m.offer(firstOffer)
	}
	return m
}

func (m *Model) offer(amount int64) {
	m.amount.Offer(strconv.FormatInt(max(1, min(amount, m.table.MaxBid())), 10))
}

func (m *Model) step(by int64) {
	amount, _ := strconv.ParseInt(m.amount.Value(), 10, 64) // nonsense steps from 0
	m.offer(max(0, min(amount, roster.MaxNumber)) + by)
}

// Update implements view.View.
func (m *Model) Update(msg tea.Msg) event.Request {
	switch msg := msg.(type) {
	case view.Wheel:
		m.step(-int64(msg))
	case tea.KeyMsg:
		return m.press(msg)
	}
	return nil
}

func (m *Model) press(msg tea.KeyMsg) event.Request {
	m.refused = false
	switch {
	case key.Matches(msg, keys.play):
		if amount, err := m.table.ParseBid(m.amount.Value()); err == nil {
			return event.Bid{Amount: amount}
		}
		m.refused = true
	case key.Matches(msg, keys.back):
		return event.Back{}
	case key.Matches(msg, keys.up):
		m.step(1)
	case key.Matches(msg, keys.down):
		m.step(-1)
	case key.Matches(msg, keys.bigUp):
		m.step(bigStep)
	case key.Matches(msg, keys.bigDown):
		m.step(-bigStep)
	case key.Matches(msg, keys.quarter):
		m.offer(m.table.Player.Points / 4)
	case key.Matches(msg, keys.half):
		m.offer(m.table.Player.Points / 2)
	case key.Matches(msg, keys.all):
		m.offer(m.table.Player.Points)
	default:
		m.amount.Update(msg)
	}
	return nil
}

// Chrome implements view.View.
func (m *Model) Chrome() view.Chrome {
	return view.Chrome{
		Title: m.table.Player.Name,
		Aside: "opponent: " + string(m.table.Opponent),
		Keys:  []key.Binding{keys.play, keys.back, keys.up, keys.bigUp},
		More:  []key.Binding{keys.quarter, keys.half, keys.all},
		Guide: view.RoundGuide,
		Input: view.Words,
	}
}

// Body implements view.View.
func (m *Model) Body(size layout.Size) layout.Block {
	t, points := m.env, m.table.Player.Points
	width := size.Width - 4
	amount, err := m.table.ParseBid(m.amount.Value())
	faulty := err != nil && (m.refused || m.amount.Value() != "")

	outlook := layout.Text("")
	switch {
	case faulty:
		outlook = theme.Paragraph(t.Bad, wording.Sentence(err), width)
	case err == nil:
		outlook = layout.Text(
			t.Muted.Render("win → ") + t.Good.Render(fmt.Sprint(min(points+amount, roster.MaxNumber))) +
				t.Muted.Render("     lose → ") + t.Bad.Render(fmt.Sprint(points-amount)))
	}
	return layout.Page(size,
		layout.Text("You have "+t.Gold.Render(wording.Count(points, "point"))+t.Muted.Render(fmt.Sprintf(" · rank %d", m.table.Rank))),
		layout.Gap(),
		layout.Text(t.Strong.Render("How many do you bid?")+t.Muted.Render(fmt.Sprintf(" (1-%d)", m.table.MaxBid()))),
		m.amount.Box(faulty),
		t.Buttons(keys.quarter, keys.half, keys.all), layout.Gap(),
		layout.Text(t.Bar(max(44, size.Width/2), float64(amount)/float64(points))),
		outlook, layout.Gap(),
		layout.Text(t.Sitting(m.table.Recent, m.table.Net, width)),
	)
}
