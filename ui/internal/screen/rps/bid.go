package rps

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/text/wording"
	"roshambo/roster"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/field"
)

const (
	firstOffer = 10
	bigStep    = 10
	fieldWidth = 18 // the largest number, and the cursor
)

// The shares have signs for keys, since letters in a field are text.
var bidKeys = struct{ play, up, down, bigUp, bigDown, quarter, half, all, back key.Binding }{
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

// bidView asks how many points to stake.
type bidView struct {
	*sitting
	amount  field.Field
	refused bool // enter was pressed on the text as it stands
}

// newBid returns the view, offering the last bid again.
func newBid(s *sitting) *bidView {
	m := &bidView{sitting: s, amount: field.New(s.env.Theme, fieldWidth)}
	m.offer(cmp.Or(s.table.LastBid, firstOffer))
	return m
}

func (m *bidView) offer(amount int64) {
	m.amount.Offer(strconv.FormatInt(max(1, min(amount, m.table.MaxBid())), 10))
}

func (m *bidView) step(by int64) {
	amount, _ := strconv.ParseInt(m.amount.Value(), 10, 64) // nonsense steps from 0
	m.offer(max(0, min(amount, roster.MaxNumber)) + by)
}

// Update implements view.View.
func (m *bidView) Update(msg tea.Msg) view.Request {
	switch msg := msg.(type) {
	case view.Wheel:
		m.step(-int64(msg))
	case tea.KeyMsg:
		return m.press(msg)
	}
	return nil
}

func (m *bidView) press(msg tea.KeyMsg) view.Request {
	m.refused = false
	switch {
	case key.Matches(msg, bidKeys.play):
		if amount, err := m.table.ParseBid(m.amount.Value()); err == nil {
			return m.commit(amount)
		}
		m.refused = true
	case key.Matches(msg, bidKeys.back):
		return m.back()
	case key.Matches(msg, bidKeys.up):
		m.step(1)
	case key.Matches(msg, bidKeys.down):
		m.step(-1)
	case key.Matches(msg, bidKeys.bigUp):
		m.step(bigStep)
	case key.Matches(msg, bidKeys.bigDown):
		m.step(-bigStep)
	case key.Matches(msg, bidKeys.quarter):
		m.offer(m.table.Player.Points / 4)
	case key.Matches(msg, bidKeys.half):
		m.offer(m.table.Player.Points / 2)
	case key.Matches(msg, bidKeys.all):
		m.offer(m.table.Player.Points)
	default:
		m.amount.Update(msg)
	}
	return nil
}

// Chrome implements view.View.
func (m *bidView) Chrome() view.Chrome {
	return view.Chrome{
		Title: m.table.Player.Name,
		Aside: "opponent: " + string(m.table.Opponent),
		Keys:  []key.Binding{bidKeys.play, bidKeys.back, bidKeys.up, bidKeys.bigUp},
		More:  []key.Binding{bidKeys.quarter, bidKeys.half, bidKeys.all},
		Guide: guide,
		Input: view.Words,
	}
}

// Body implements view.View.
func (m *bidView) Body(size layout.Size) layout.Block {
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
		t.Buttons(bidKeys.quarter, bidKeys.half, bidKeys.all), layout.Gap(),
		layout.Text(t.Bar(max(44, size.Width/2), float64(amount)/float64(points))),
		outlook, layout.Gap(),
		layout.Text(summary(t.Theme, m.table.Recent, m.table.Net, width)),
	)
}
