package local

import (
	"errors"
	"os"
	"strings"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/term"

	"roshambo/internal/terminal"
	"roshambo/internal/terminal/internal/guard"
	"roshambo/internal/terminal/internal/input"
	"roshambo/internal/terminal/internal/output"
)

// model wraps the caller's model, and handles the messages that concern the terminal.
type model struct {
	guarded       *guard.Model
	description   terminal.Description
	program       *tea.Program
	keys          *keyboard
	askBackground bool // whether to query the background colour

	frame string
	mouse bool  // whether mouse reporting is on
	err   error // from suspending or resuming
}

// suspendMsg replaces tea.SuspendMsg, so that we suspend the process and Bubble Tea does not.
type suspendMsg struct{}

// filter sees a message before Bubble Tea does.
func (m *model) filter(_ tea.Model, msg tea.Msg) tea.Msg {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		return output.Size(msg)
	case tea.KeyMsg:
		if input.IsRedraw(msg) {
			m.setUpAgain()
			return tea.ClearScreen()
		}
	case tea.SuspendMsg:
		if !m.description.CanSuspend {
			return nil
		}
		return suspendMsg{}
	case terminal.CopyMsg:
		write(ansi.SetSystemClipboard(string(msg)))
		return nil
	}
	return msg
}

// Init writes the first frame itself, since Bubble Tea would only at its first tick, a sixtieth of a second later.
func (m *model) Init() tea.Cmd {
	cmd := tea.Batch(m.guarded.Init(), m.attach(), m.draw())
	write(ansi.CursorHomePosition + strings.ReplaceAll(m.frame, "\n", "\r\n") + ansi.CursorHomePosition)
	return cmd
}

func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	cmd := m.handle(msg)
	return m, tea.Batch(cmd, m.draw())
}

func (m *model) handle(msg tea.Msg) tea.Cmd {
	switch background, isBackground := msg.(terminal.BackgroundMsg); {
	case isBackground && m.askBackground && background.Dark != m.description.Dark:
		m.description.Dark = background.Dark
		return m.attach()
	case input.IsAnswer(msg), msg == tea.ClearScreen():
		return nil
	case msg == suspendMsg{}:
		return tea.Batch(m.guarded.Update(terminal.DetachedMsg{}), m.suspend())
	default:
		return m.guarded.Update(msg)
	}
}

// setUpAgain sets every mode again, in case something has reset the terminal.
func (m *model) setUpAgain() {
	write(output.Modes + output.Mouse(m.mouse))
	if m.askBackground {
		write(ansi.RequestBackgroundColor)
	}
}

func (m *model) View() string { return m.frame }

func (m *model) draw() tea.Cmd {
	return m.guarded.Draw(func(model tea.Model) {
		view, mouse := model.View(), terminal.WantsMouse(model)
		m.frame = output.Fit(m.description, view)
		if mouse != m.mouse {
			m.mouse = mouse
			m.keys.setMouse(mouse)
			write(output.Mouse(mouse)) // Bubble Tea turns it off whenever it gives the terminal back
		}
	})
}

func (m *model) attach() tea.Cmd {
	write(ansi.ResetModeAutoWrap)                    // or a line drawn wider than measured would push the others down
	width, height, _ := term.GetSize(os.Stdout.Fd()) // Bubble Tea asks too, and reports a failure
	return m.guarded.Attach(m.description, output.Size(tea.WindowSizeMsg{Width: width, Height: height}))
}

// suspend returns when the process has been continued.
func (m *model) suspend() tea.Cmd {
	m.err = m.program.ReleaseTerminal()
	if m.err != nil {
		return tea.Quit
	}
	write(ansi.SetModeAutoWrap)
	m.err = errors.Join(m.keys.suspend(), m.program.RestoreTerminal())
	if m.err != nil {
		return tea.Quit
	}
	m.mouse = false // RestoreTerminal leaves it off
	return m.attach()
}
