package local

import (
	"errors"
	"os"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/term"

	"roshambo/internal/terminal"
	"roshambo/internal/terminal/internal/guard"
	"roshambo/internal/terminal/internal/output"
)

// model stands between Bubble Tea and the caller's model.
type model struct {
	guarded     guard.Model
	description terminal.Description
	program     *tea.Program
	keys        *keyboard

	frame string
	err   error // of resuming
}

// suspendMsg replaces tea.SuspendMsg, on which Bubble Tea would act.
type suspendMsg struct{}

// filter sees a message before Bubble Tea does.
func (m *model) filter(_ tea.Model, msg tea.Msg) tea.Msg {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		return output.Size(msg)
	case tea.KeyMsg:
		return mend(msg)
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

func (m *model) Init() tea.Cmd { return tea.Batch(m.guarded.Start(), m.attach(), m.draw()) }

func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if msg == (suspendMsg{}) {
		return m, tea.Batch(m.guarded.Tell(terminal.DetachedMsg{}), m.suspend(), m.draw())
	}
	return m, tea.Batch(m.guarded.Tell(msg), m.draw())
}

func (m *model) View() string { return m.frame }

func (m *model) draw() tea.Cmd {
	return m.guarded.Draw(func(view string) { m.frame = output.Fit(m.description, view) })
}

func (m *model) attach() tea.Cmd {
	write(ansi.ResetModeAutoWrap)                    // or a line that is wider than it was measured would move the rest
	width, height, _ := term.GetSize(os.Stdout.Fd()) // Bubble Tea asks too, and reports a failure
	return m.guarded.Attach(m.description, output.Size(tea.WindowSizeMsg{Width: width, Height: height}))
}

// suspend returns when the process has been continued.
func (m *model) suspend() tea.Cmd {
	if m.err = m.program.ReleaseTerminal(); m.err != nil {
		return tea.Quit
	}
	write(ansi.SetModeAutoWrap)
	if m.err = errors.Join(m.keys.suspend(), m.program.RestoreTerminal()); m.err != nil {
		return tea.Quit
	}
	return tea.Batch(m.attach(), tea.EnableMouseCellMotion) // which restoring leaves off
}
