package ui

import (
	"context"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/preferences"
	"roshambo/internal/terminal"
	"roshambo/internal/terminal/action"
	"roshambo/internal/text/printable"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/frame"
	"roshambo/ui/internal/widget/help"
)

// Model is the root model: see [New].
type Model struct {
	env    screen.Env
	ctx    context.Context // ends with the program
	cancel context.CancelFunc
	timers timers

	window   layout.Size
	terminal terminal.Description
	theme    Theme
	recolour *strings.Replacer // nil unless the colours have changed on this screen
	mouse    bool
	bell     bell
	suspend  action.Action // disabled where nothing could resume the program

	home         view.Screen // the leaderboard, as a rule
	screen       view.Screen
	screenCtx    context.Context // ends when the screen is left
	cancelScreen context.CancelFunc
	current      view.View
	shown        int         // how many views there have been
	help         *help.Model // covers the current view, if open
	notice       view.Notice
	news         *toldNews       // the latest to have been a notice
	struck       <-chan struct{} // see lobby.Member.Struck
	link         *action.Place   // waits for the home screen, as behind a newcomer's choice of team

	job       func() jobDoneMsg // waits for the running job; nil if there is none
	jobSlow   bool
	queue     []tea.Msg // input and timers' messages that wait for the job
	lastTap   time.Time // zero after a key
	quitting  bool
	unchanged bool // the latest message needs no new frame

	initCmd tea.Cmd
}

func newModel(ctx context.Context, env screen.Env, standings *arcade.Standings, options Options, timers timers) *Model {
	ctx, cancel := context.WithCancel(ctx)
	env.Member, env.Memory = options.Member, preferences.New(env.Session)
	var m *Model
	env.Device = func() arcade.DeviceID { return arcade.DeviceID(m.terminal.Device) }
	m = &Model{
		env: env, ctx: ctx, cancel: cancel, timers: timers, theme: options.Theme,
		home: home(env, standings, options), cancelScreen: func() {},
		mouse: !options.NoMouse,
	}
	m.bell.off = options.NoBell
	if env.Member != nil {
		m.struck = env.Member.Struck()
	}
	if options.Restarted {
		m.notice = view.Notice{Text: "The server has restarted. What you finished is saved.", Style: env.Gold}
	}
	if standings != nil {
		m.showWarnings(env.Session.Warnings(standings))
	}
	m.initCmd = m.handle(opening(env, standings))
	if options.Place != (action.Place{}) {
		m.initCmd = tea.Batch(m.initCmd, m.enqueue(options.Place))
	}
	if options.Press != "" {
		m.initCmd = tea.Batch(m.initCmd, m.send(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(options.Press)}))
	}
	return m
}

// Init implements tea.Model.
func (m *Model) Init() tea.Cmd { return m.initCmd }

// Update implements tea.Model.
func (m *Model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	m.unchanged = false
	switch msg := msg.(type) {
	case terminal.AttachedMsg:
		m.attach(msg.Description)
		return m, nil
	case terminal.DetachedMsg:
		return m, m.hide()
	case tea.WindowSizeMsg:
		return m, m.resize(layout.Size{Width: msg.Width, Height: msg.Height})
	case tea.KeyMsg:
		return m, m.receiveKey(msg)
	case tea.MouseMsg, action.Perform, terminal.NotUTF8Msg:
		return m, m.receiveInput(msg)
	case view.Failure:
		return m, m.handle(msg)
	case jobSlowMsg:
		m.jobSlow = m.job != nil
		return m, nil
	case jobDoneMsg:
		return m, tea.Batch(m.jobDone(msg), m.drain())
	case callbackMsg:
		before := m.revision()
		cmd := m.enqueue(msg)
		m.unchanged = before != revision{} && before == m.revision()
		return m, cmd
	default:
		return m, m.enqueue(msg)
	}
}

// revision tells frames apart without drawing them. It is zero where only drawing can.
type revision struct{ view, ofView int }

func (m *Model) revision() revision {
	current, revises := m.current.(view.Reviser)
	if !revises || m.job != nil || m.help != nil || m.notice.Text != "" {
		return revision{}
	}
	return revision{m.shown, current.Revision()}
}

// Unchanged implements terminal.ChangeReporter. No frame is drawn during a job, unless it is slow.
func (m *Model) Unchanged() bool { return m.unchanged || m.job != nil && !m.jobSlow }

// View implements tea.Model.
func (m *Model) View() string { return m.asShown(m.draw().String()) }

func (m *Model) asShown(text string) string {
	if m.recolour != nil {
		text = m.recolour.Replace(text)
	}
	return printable.Unmarked(m.env.ToASCII(text))
}

func (m *Model) draw() layout.Block { return m.frame().Draw(m.front().Body) }

func (m *Model) frame() frame.Frame {
	notice := m.notice
	if holds, _ := m.newsHolds(); !holds {
		notice = view.Notice{}
	}
	if m.jobSlow {
		notice = view.Notice{Text: "Working…", Style: m.env.Gold}
	}
	chrome, current := m.chromes()
	help, quit := m.pinnedKeys(current)
	return frame.Frame{
		Theme: m.env.Theme, Window: m.window, Chrome: chrome, Notice: notice,
		Help: help, Quit: quit, Seeded: m.env.Session.Seeded(), Remote: m.env.Member != nil,
	}
}

func (m *Model) bodySize() layout.Size { return frame.BodySize(m.window, m.env.Look) }

// chromes returns the chrome of the view in front and of the current view. They differ while the help is open.
func (m *Model) chromes() (front, current view.Chrome) {
	current = m.current.Chrome()
	if current.Player != "" {
		name := m.env.Name(current.Player)
		if current.Title != "" {
			name += ", "
		}
		current.Title = name + current.Title
	}
	if m.help == nil {
		return current, current
	}
	return m.help.Chrome(), current
}

// front returns the view that is in sight.
func (m *Model) front() view.View {
	if m.help != nil {
		return m.help
	}
	return m.current
}

func (m *Model) resize(window layout.Size) tea.Cmd {
	m.window = window
	if m.help != nil {
		m.help.Update(m.bodySize())
	}
	cmd := m.show(m.current)
	if m.tooSmall() {
		return tea.Batch(cmd, m.hide())
	}
	return cmd
}

// tooSmall is false until the window's size is known.
func (m *Model) tooSmall() bool { return m.window != layout.Size{} && !frame.Fits(m.window) }
