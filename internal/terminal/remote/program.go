// Package remote runs a model on a terminal or a page across a connection. The model can outlive
// the connection, and be attached to another. The package leaves the process's own
// terminal and signals alone, and runs no timer while idle.
package remote

import (
	"context"
	"errors"
	"io"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/terminal/internal/guard"
)

// Program is a model that runs with or without a connection.
type Program struct {
	root    *model
	loop    *tea.Program
	running context.Context
	stop    context.CancelFunc
	err     error // set when running ends
}

// New returns a program. Run starts it, and it draws nothing until Attach.
func New(m tea.Model) *Program {
	p := &Program{root: &model{guarded: guard.New(m)}}
	p.running, p.stop = context.WithCancel(context.Background())
	p.loop = tea.NewProgram(p.root, tea.WithoutRenderer(), tea.WithoutSignalHandler(), tea.WithFilter(p.filter),
		tea.WithInput(nil), tea.WithOutput(io.Discard), tea.WithEnvironment([]string{}))
	return p
}

// Run returns when the model quits or panics, or the context ends. A panic is a
// tea.ErrProgramPanic, with its stack.
func (p *Program) Run(ctx context.Context) error {
	defer p.stop()
	defer context.AfterFunc(ctx, p.loop.Quit)()
	_, err := p.loop.Run()
	p.err = errors.Join(p.root.guarded.Err, err)
	return p.err
}

// filter sees a message before Bubble Tea does.
func (p *Program) filter(_ tea.Model, msg tea.Msg) tea.Msg {
	switch msg := msg.(type) {
	case tea.SuspendMsg: // one person's ctrl+z would stop the host
		return nil
	case tea.BatchMsg: // Bubble Tea would park a goroutine until the last command returns, which can be hours
		for _, cmd := range msg {
			if cmd != nil {
				go func() { p.Send(cmd()) }()
			}
		}
		return nil
	}
	return msg
}

// Send hands the model a message. It blocks until the model takes it, but never on
// a connection. It does nothing once the program has ended.
func (p *Program) Send(msg tea.Msg) { p.loop.Send(msg) }

// Done is closed when the program has ended. Commands may still be running.
func (p *Program) Done() <-chan struct{} { return p.running.Done() }

// Wait blocks until the model's commands have returned, which Run does not wait for.
// Call it once, after Run, and after cancelling whatever those commands wait on.
func (p *Program) Wait() { p.root.guarded.StopCommands() }
