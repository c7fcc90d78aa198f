package rps

import (
	"fmt"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade"
	"roshambo/internal/text/wording"
	"roshambo/rps"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/hands"
)

var playKeys = struct{ rebid, again, back, leave key.Binding }{
	rebid: view.Esc("back"),
	again: view.Key("enter/y", "bid again", "enter", "y"),
	back:  view.Key("esc/n", "back", "esc", "n"),
	leave: view.Key("enter/esc", "back", "enter", "esc", "n"),
}

// playView is one round for points: the choice, the shake and the result.
type playView struct {
	*sitting
	bid    int64
	seal   rps.Commitment
	picker hands.Picker

	round arcade.Settled
	shake *hands.Shake // nil until the round is saved
}

// Update implements view.View.
func (m *playView) Update(msg tea.Msg) view.Request {
	switch pressed, isKey := msg.(tea.KeyMsg); {
	case m.shake != nil && m.shake.Shaking():
		return m.shake.Update(msg)
	case !isKey:
	case m.shake == nil:
		return m.choose(pressed)
	case key.Matches(pressed, playKeys.back), m.broke() && key.Matches(pressed, playKeys.leave):
		return m.back()
	case !m.broke() && key.Matches(pressed, playKeys.again):
		return m.bidAgain()
	}
	return nil
}

func (m *playView) choose(msg tea.KeyMsg) view.Request {
	if key.Matches(msg, playKeys.rebid) {
		return m.bidAgain()
	}
	if move, chosen := m.picker.Update(msg); chosen {
		return m.throw(move)
	}
	return nil
}

func (m *playView) throw(move rps.Move) view.Request {
	play := func() (arcade.Settled, error) { return m.game.Play(m.bid, move) }
	return view.Do(play, func(round arcade.Settled, err error) (shaking view.Request) {
		if err != nil {
			return view.All{view.Failure{Err: fmt.Errorf("the round does not count: %w", err)}, m.bidAgain()}
		}
		m.round = round
		m.shake, shaking = hands.NewShake(m.env.Env, [2]string{"You", wording.Capital(string(m.table.Opponent))}, round.Round)
		return shaking
	})
}

func (m *playView) broke() bool { return m.round.After.Player.Points == 0 }

// Chrome implements view.View.
func (m *playView) Chrome() view.Chrome {
	chrome := view.Chrome{Title: m.table.Player.Name, Aside: "opponent: " + string(m.table.Opponent), Guide: guide}
	switch {
	case m.shake == nil:
		chrome.Keys = append(m.picker.Keys(), playKeys.rebid)
	case m.shake.Shaking():
		chrome.Keys = []key.Binding{hands.SkipKey}
	case m.broke():
		chrome.Keys = []key.Binding{playKeys.leave}
		chrome.Status = m.env.Bad.Render("You ran out of points! ") + wayBack
	default:
		chrome.Keys = []key.Binding{playKeys.again, playKeys.back}
	}
	return chrome
}

// Body implements view.View.
func (m *playView) Body(size layout.Size) layout.Block {
	t := m.env
	room := layout.Size{Width: size.Width, Height: size.Height - 8}
	if m.shake == nil {
		stake := fmt.Sprintf(" %d of %d at stake", m.bid, m.table.Player.Points)
		return layout.Page(size,
			layout.Text(t.Strong.Render("Choose your hand.")+t.Muted.Render(stake)), layout.Gap(),
			m.picker.Draw(t.Theme, room), layout.Gap(),
			hands.Seal(t.Theme, m.seal),
		)
	}
	// Both states have the same lines, so that the hands stay where they are.
	verdict, change, table := t.Accent.Render(m.shake.Chant()), "", m.round.Before
	if !m.shake.Shaking() {
		verdict, change, table = t.Verdict(m.round.Outcome(), wording.Verdict(m.round.Outcome())), m.change(), m.round.After
	}
	return layout.Page(size,
		m.shake.Draw(room), layout.Gap(),
		layout.Text(verdict), layout.Text(change),
		layout.Text(summary(t.Theme, table.Recent, table.Net, size.Width-4)), layout.Gap(),
		m.shake.Proof(m.round.Proof, m.seal),
	)
}

func (m *playView) change() string {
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
