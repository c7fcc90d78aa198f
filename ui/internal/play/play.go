// Package play is the view of one round for points: the choice, the shake and
// the result.
package play

import (
	"fmt"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade"
	"roshambo/internal/text/wording"
	"roshambo/rps"
	"roshambo/ui/internal/event"
	"roshambo/ui/internal/hands"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/view"
)

var keys = struct{ rebid, again, back, leave key.Binding }{
	rebid: view.Esc("back"),
	again: view.Key("enter/y", "bid again", "enter", "y", "Y"),
	back:  view.Key("esc/n", "back", "esc", "n", "N"),
	leave: view.Key("enter/esc", "back", "enter", "esc", "n", "N"),
}

// Model is the play view.
type Model struct {
	env    view.Env
	table  arcade.Table
	bid    int64
	seal   rps.Commitment
	picker hands.Picker

	round arcade.Settled
	duel  *hands.Duel // nil until the round is saved
}

// New returns the view of a round whose other move is sealed.
func New(env view.Env, table arcade.Table, bid int64, seal rps.Commitment) *Model {
	return &Model{env: env, table: table, bid: bid, seal: seal}
}

// Update implements view.View.
func (m *Model) Update(msg tea.Msg) (request event.Request) {
	pressed, isKey := msg.(tea.KeyMsg)
	switch round, isRound := msg.(arcade.Settled); {
	case isRound:
		m.round = round
		m.duel, request = hands.NewDuel(m.env, [2]string{"You", wording.Capital(string(m.table.Opponent))}, round.Round)
	case m.duel != nil && m.duel.Shaking():
		request = m.duel.Update(msg)
	case !isKey:
	case m.duel == nil:
		request = m.choose(pressed)
	case key.Matches(pressed, keys.back), m.broke() && key.Matches(pressed, keys.leave):
		request = event.Back{}
	case !m.broke() && key.Matches(pressed, keys.again):
		request = event.BidAgain{}
	}
	return request
}

func (m *Model) choose(msg tea.KeyMsg) event.Request {
	if key.Matches(msg, keys.rebid) {
		return event.BidAgain{}
	}
	if move, chosen := m.picker.Update(msg); chosen {
		return event.Throw{Amount: m.bid, Move: move}
	}
	return nil
}

func (m *Model) broke() bool { return m.round.After.Player.Points == 0 }

// Chrome implements view.View.
func (m *Model) Chrome() view.Chrome {
	chrome := view.Chrome{Title: m.table.Player.Name, Aside: "opponent: " + string(m.table.Opponent), Guide: view.RoundGuide}
	switch {
	case m.duel == nil:
		chrome.Keys = append(m.picker.Keys(), keys.rebid)
	case m.duel.Shaking():
		chrome.Keys = []key.Binding{hands.SkipKey}
	case m.broke():
		chrome.Keys = []key.Binding{keys.leave}
		chrome.Status = m.env.Bad.Render("You ran out of points! ") + view.NoPoints
	default:
		chrome.Keys = []key.Binding{keys.again, keys.back}
	}
	return chrome
}

// Body implements view.View.
func (m *Model) Body(size layout.Size) layout.Block {
	t := m.env
	room := layout.Size{Width: size.Width, Height: size.Height - 8}
	if m.duel == nil {
		stake := fmt.Sprintf(" %d of %d at stake", m.bid, m.table.Player.Points)
		return layout.Page(size,
			layout.Text(t.Strong.Render("Choose your hand.")+t.Muted.Render(stake)), layout.Gap(),
			m.picker.Draw(t.Theme, room), layout.Gap(),
			hands.Seal(t.Theme, m.seal),
		)
	}
	// Both states have the same lines, so that the hands stay where they are.
	verdict, change, table := t.Accent.Render(m.duel.Chant()), "", m.round.Before
	if !m.duel.Shaking() {
		verdict, change, table = t.Verdict(m.round.Outcome(), wording.Verdict(m.round.Outcome())), m.change(), m.round.After
	}
	return layout.Page(size,
		m.duel.Draw(room), layout.Gap(),
		layout.Text(verdict), layout.Text(change),
		layout.Text(t.Sitting(table.Recent, table.Net, size.Width-4)), layout.Gap(),
		m.duel.Proof(m.round.Proof, m.seal),
	)
}

func (m *Model) change() string {
	t, before, after := m.env, m.round.Before, m.round.After
	points := "still " + t.Strong.Render(wording.Count(after.Player.Points, "point"))
	if gain := after.Player.Points - before.Player.Points; gain != 0 {
		points = t.Gain(m.round.Outcome(), gain, after.Player.Points)
	}
	rank := fmt.Sprintf("rank %d", after.Rank)
	switch {
	case after.Rank < before.Rank:
		rank = t.Good.Render("▲") + fmt.Sprintf(" rank %d → %d", before.Rank, after.Rank)
	case after.Rank > before.Rank:
		rank = t.Bad.Render("▼") + fmt.Sprintf(" rank %d → %d", before.Rank, after.Rank)
	}
	return points + t.Muted.Render(" · ") + rank
}
