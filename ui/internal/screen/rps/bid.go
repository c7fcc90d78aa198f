package rps

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/terminal/action"
	"roshambo/internal/text/wording"
	"roshambo/roster"
	"roshambo/rps/opponent"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/field"
	"roshambo/ui/internal/widget/hands"
)

const (
	firstOffer        = 10
	roomyHeight       = 17 // from which the bar and the strip are shown
	narrowRoomyHeight = 22
	bigStep           = 10
	fieldWidth        = 18 // the largest number, and the cursor
)

// The shares are on signs, since letters in the field are text.
var bidKeys = struct{ play, up, down, bigUp, bigDown, quarter, half, all, back action.Action }{
	play:    view.Enter("play").Captioned("place bid"),
	up:      view.Key("↑", "+1", "up"),
	down:    view.Key("↓", "-1", "down"),
	bigUp:   view.Key("→", "+10", "right", "pgup"),
	bigDown: view.Key("←", "-10", "left", "pgdown"),
	quarter: view.Key("<", "quarter", "<"),
	half:    view.Key("=", "half", "="),
	all:     view.Key(">", "all in", ">"),
	back:    view.Esc("back").Risking(action.Leaves),
}

// bidView asks how many points to stake.
type bidView struct {
	*sitting
	amount   field.Field
	refused  bool // enter was pressed on the text as it stands
	midThrow bool // a throw led here, so r, p and s are not text
}

// newBid returns the view, offering the last bid again.
func newBid(s *sitting, midThrow bool) *bidView {
	m := &bidView{sitting: s, amount: field.New(s.env.Theme, fieldWidth), midThrow: midThrow}
	m.offer(cmp.Or(s.state.LastBid, s.offered, firstOffer))
	return m
}

func (m *bidView) offer(amount int64) {
	m.amount.Offer(strconv.FormatInt(max(1, min(amount, m.state.MaxBid())), 10))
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
	case opponent.Name: // a click on a face
		if msg != m.against {
			return m.switchOpponent(msg, m.amount.Value())
		}
	case action.Text:
		m.refused = false
		m.amount.Update(msg)
	case tea.KeyMsg:
		return m.press(msg)
	}
	return nil
}

func (m *bidView) press(msg tea.KeyMsg) view.Request {
	m.refused = false
	switch {
	case bidKeys.play.Matches(msg):
		if amount, err := m.state.ParseBid(m.amount.Value()); err == nil {
			return m.placeBid(amount)
		}
		m.refused = true
	case bidKeys.back.Matches(msg):
		return m.back()
	case opponentKey.Matches(msg):
		return m.switchOpponent(nextOpponent(m.against), m.amount.Value())
	case bidKeys.up.Matches(msg):
		m.step(1)
	case bidKeys.down.Matches(msg):
		m.step(-1)
	case bidKeys.bigUp.Matches(msg):
		m.step(bigStep)
	case bidKeys.bigDown.Matches(msg):
		m.step(-bigStep)
	case bidKeys.quarter.Matches(msg):
		m.offer(m.state.MaxBid() / 4)
	case bidKeys.half.Matches(msg):
		m.offer(m.state.MaxBid() / 2)
	case bidKeys.all.Matches(msg):
		m.offer(m.state.MaxBid())
	case m.midThrow && hands.Throws.Matches(msg):
	default:
		m.amount.Update(msg)
	}
	return nil
}

// shareKeys returns the keys for a share of the highest bid. Where the opponent has a limit, "all in" names that.
func (m *bidView) shareKeys() action.List {
	all := bidKeys.all
	if most := m.state.MaxBid(); most < m.state.Player.Points {
		all = view.Key(all.Help.Keys, fmt.Sprint("its limit, ", most), all.Keys...).Captioned("limit")
	}
	return action.List{bidKeys.quarter, bidKeys.half, all}
}

// Chrome implements view.View.
func (m *bidView) Chrome() view.Chrome {
	chrome := m.chrome()
	first := action.Group("↑↓", "step", bidKeys.down, bidKeys.up).And(action.Group("←→", "step by 10", bidKeys.bigDown, bidKeys.bigUp)...)
	rest := m.shareKeys()
	if m.env.Pad { // there the shares are of more use than the steps
		first, rest = rest, first
	}
	chrome.Actions = slices.Concat(action.List{bidKeys.play, opponentKey, bidKeys.back, m.amount.Action("Bid", true)}, first, rest.As(action.Minor))
	chrome.Status, chrome.Input = m.status(m.state), view.Words
	return chrome
}

// Body implements view.View.
func (m *bidView) Body(size layout.Size) layout.Block {
	t, points := m.env, m.state.Player.Points
	width := size.Width - 4
	amount, err := m.state.ParseBid(m.amount.Value())
	faulty := err != nil && (m.refused || m.amount.Value() != "")

	outlook := layout.Text("")
	switch {
	case faulty:
		outlook = theme.Paragraph(t.Bad, wording.Sentence(err), width)
	case err == nil:
		outlook = layout.Text(
			t.Muted.Render("win"+t.Becomes()) + t.Good.Render(fmt.Sprint(min(points+amount, roster.MaxNumber))) +
				t.Muted.Render("     lose"+t.Becomes()) + t.Bad.Render(fmt.Sprint(points-amount)))
	}
	var bar, history layout.Block
	if size.Height >= roomyHeight && !size.Narrow() || size.Height >= narrowRoomyHeight {
		bar = layout.Text(t.Bar(min(max(44, size.Width/2), width), float64(amount)/float64(points)))
		if len(m.state.Recent) > 0 {
			history = m.strip(m.state, size)
		}
	}
	return layout.Page(size,
		drawOpponents(t, m.against, size), layout.Gap(),
		layout.Text("You have "+t.Gold.Render(wording.Count(points, "point"))+t.Muted.Render(fmt.Sprintf(" · rank %d", m.state.Rank))),
		layout.Text(t.Strong.Render("How many do you bid?")+t.Muted.Render(fmt.Sprintf(" (1-%d)", m.state.MaxBid()))),
		m.amount.Box(faulty),
		t.Buttons(m.shareKeys()...), layout.Gap(),
		bar, outlook, m.wariness(amount, width), layout.Gap(),
		history,
	)
}

// wariness warns of a bid that is too high for the opponent's purse. It takes two lines
// even when empty, so that the field does not move.
func (m *bidView) wariness(bid int64, width int) layout.Block {
	wariness := m.state.Wariness(bid)
	if wariness == 0 {
		return layout.Text("", "")
	}
	return layout.Column(width,
		layout.Text(m.env.Gold.Render(fmt.Sprintf("This bid makes the %s wary.", m.against))),
		layout.Text(m.env.Muted.Render("It throws at random "+percent(max(wariness, 0.01))+" of the time.")),
	).Framed(layout.Size{Width: width, Height: 2}, "", "")
}
