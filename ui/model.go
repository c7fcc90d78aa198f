// Package ui is the full-screen game. Its root model only routes: keys go to
// the current view, the view's requests to the arcade, and results back.
package ui

import (
	"cmp"
	"context"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade"
	"roshambo/internal/game/dungeon"
	"roshambo/rps/opponent"
	"roshambo/ui/internal/event"
	"roshambo/ui/internal/frame"
	"roshambo/ui/internal/guide"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/list"
	"roshambo/ui/internal/view"
)

type model struct {
	arcade *arcade.Arcade
	env    view.Env
	wake   func(event.Wake) tea.Cmd

	window  layout.Size
	list    *list.Model
	current view.View
	guide   *guide.Model // covers the current view, if open
	notice  frame.Notice

	job        func() outcome // the action under way, if any
	slow       bool           // it has taken long enough to say so
	waiting    []tea.Msg      // input that came during it
	inSequence bool           // of the terminal, which is not typing
	quitting   bool

	sitting     *arcade.Sitting
	match       *arcade.Match
	boards      *arcade.Boards
	run         arcade.Run
	practice    *dungeon.Level     // played in place of the list, if it is not nil
	giveUp      func() tea.Cmd     // ends the board or the run under way, if any
	stopReading context.CancelFunc // of the history, for a profile
}

func newModel(a *arcade.Arcade, standings arcade.Standings, env view.Env, options Options) *model {
	m := &model{arcade: a, env: env, wake: wakeOnTime, stopReading: func() {}, practice: options.Practice}
	m.list = list.New(m.env, list.NewIndex(standings.Players), options.Game, cmp.Or(options.Opponent, opponent.Random))
	m.current = m.list
	m.warn(standings.Notices)
	if m.practice != nil {
		m.startRun(event.StartRun{}) // which needs no command
	}
	return m
}

func wakeOnTime(w event.Wake) tea.Cmd {
	return tea.Tick(time.Until(w.At), func(time.Time) tea.Msg { return w.Msg })
}

func (m *model) Init() tea.Cmd { return nil }

func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		return m, m.resize(layout.Size{Width: msg.Width, Height: msg.Height})
	case tea.KeyMsg:
		return m, m.receiveKeys(msg)
	case tea.ResumeMsg:
		return m, tea.EnableMouseCellMotion // suspending has turned it off
	case slow:
		m.slow = m.job != nil
		return m, nil
	case outcome:
		return m, tea.Batch(m.conclude(msg), m.drain())
	default:
		return m, m.receive(msg)
	}
}

func (m *model) View() string { return m.env.Finish(m.screen().String()) }

func (m *model) screen() layout.Block {
	notice := m.notice
	if m.slow {
		notice = frame.Notice{Text: "Working…", Style: m.env.Gold}
	}
	return frame.Frame{
		Theme: m.env.Theme, Window: m.window, Notice: notice, Pinned: m.pinnedKeys(), Seeded: m.arcade.Seeded(),
	}.Draw(m.front())
}

// front returns the view that is on the screen.
func (m *model) front() view.View {
	if m.guide != nil {
		return m.guide
	}
	return m.current
}

func (m *model) resize(window layout.Size) tea.Cmd {
	m.window = window
	if m.guide != nil {
		m.guide.Update(frame.BodySize(window))
	}
	return m.open(m.current)
}

// tooSmall is false until the window's size is known.
func (m *model) tooSmall() bool { return m.window != layout.Size{} && !frame.Fits(m.window) }

func (m *model) quit() tea.Cmd {
	m.quitting = true
	return tea.Quit
}

// open makes v the current view.
func (m *model) open(v view.View) tea.Cmd {
	m.current = v
	cmd := m.send(frame.BodySize(m.window))
	if m.tooSmall() {
		return tea.Batch(cmd, m.receive(view.Hidden{}))
	}
	return cmd
}

// send hands a message to the current view and acts on its request.
func (m *model) send(msg tea.Msg) tea.Cmd { return m.route(m.current.Update(msg)) }
