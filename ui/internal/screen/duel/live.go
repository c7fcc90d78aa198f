package duel

import (
	"errors"
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade"
	"roshambo/internal/game/duel"
	"roshambo/internal/lobby"
	"roshambo/ui/internal/view"
)

var liveKeys = struct{ leave, yes, no, rematch key.Binding }{
	leave:   view.Key("esc", "give up", "esc", "q"),
	yes:     view.Key("y", "give up", "y", "Y"),
	no:      view.Key("n", "play on", "n", "N", "esc", "enter"),
	rematch: view.Enter("rematch"),
}

// liveView is a live duel, for one of its players or for a watcher.
type liveView struct {
	place
	duel    *lobby.Duel
	seen    lobby.DuelView
	hall    *lobby.Hall
	page    page
	seconds int
	tick    *tick
	asking  bool // whether to give up; the clock runs on meanwhile
}

// tick is the countdown's next second. Earlier ones are told apart by their address.
type tick struct{ at time.Time }

func (p place) openLive(d *lobby.Duel) view.Request {
	m := &liveView{place: p, duel: d, seen: p.env.Member.Look(d)}
	m.page = page{
		View: m.seen.View, env: p.env.Env, places: duel.MostRounds, watching: !m.seen.Playing,
		names: [2]string{you, short(m.other().Name)},
	}
	if m.page.watching {
		m.page.names[0] = short(d.Players[duel.Challenger].Name)
	}
	return view.Open{Screen: m}
}

func (m *liveView) other() arcade.Player { return m.duel.Players[m.seen.Side.Other()] }

// Enter implements view.Screen.
func (m *liveView) Enter() view.Request {
	return view.All{view.Show{View: m}, m.followHall(), m.follow()}
}

func (m *liveView) followHall() view.Request {
	m.hall = m.env.Member.Hall()
	return m.after(m.hall.Replaced(), m.followHall)
}

func (m *liveView) follow() view.Request {
	m.seen = m.env.Member.Look(m.duel)
	shaking := m.page.advance(m.seen.View)
	if m.seen.Result.Over() {
		m.asking, m.tick = false, nil
		return shaking
	}
	return view.All{shaking, m.count(), view.When{Ready: m.seen.Replaced, Then: m.follow}}
}

// count reads the clock, and asks to be woken at the next second.
func (m *liveView) count() view.Request {
	m.seconds, m.tick = duel.Time(m.env.Now().UnixMilli()).SecondsUntil(m.seen.Deadline), nil
	if m.seconds == 0 {
		return nil
	}
	m.tick = &tick{time.UnixMilli(int64(m.seen.Deadline)).Add(-time.Duration(m.seconds-1) * time.Second)}
	return view.Wake{At: m.tick.at, Msg: m.tick}
}

// Update implements view.View.
func (m *liveView) Update(msg tea.Msg) view.Request {
	move, thrown := m.page.throw(msg)
	due, _ := msg.(*tick)
	switch pressed, _ := msg.(tea.KeyMsg); {
	case due != nil && due == m.tick:
		return m.count()
	case m.page.shaking():
		return m.page.shake.Update(msg)
	case m.seen.Playing && m.page.over() && key.Matches(pressed, liveKeys.rematch):
		return m.challenge(m.other())
	case m.page.watching && key.Matches(pressed, backKey):
		return m.openInbox()
	case m.page.over() && key.Matches(pressed, backKey):
		return view.Back{}
	case m.page.over() || m.page.watching:
	case m.asking && key.Matches(pressed, liveKeys.yes):
		m.env.Member.Resign()
	case m.asking && key.Matches(pressed, liveKeys.no):
		m.asking = false
	case key.Matches(pressed, liveKeys.leave):
		m.asking = true
	case thrown:
		m.asking = false
		err := m.env.Member.Throw(m.duel, m.page.Round(), move)
		if errors.Is(err, duel.ErrLate) || errors.Is(err, duel.ErrOver) {
			return nil // the round that says so is on its way
		}
		m.page.Thrown, m.page.Move = err == nil, move
		return view.Failure{Err: err}
	}
	return nil
}
