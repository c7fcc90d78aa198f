// Package remote runs a model on terminals at the far end of connections, one
// at a time. It touches nothing of the process, and runs no timer while idle.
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

// New returns a program on which Run must be called. It is not drawn until Attach.
func New(m tea.Model) *Program {
	p := &Program{root: &model{guarded: guard.Model{Model: m}}}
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
	case tea.BatchMsg: // Bubble Tea would keep a goroutine until the last has returned, and some wait for hours
		for _, cmd := range msg {
			if cmd != nil {
				go func() { p.Send(cmd()) }()
			}
		}
		return nil
	}
	return msg
}

// Send hands the model a message. It waits for the model, never for a
// connection, and does nothing once the program has ended.
func (p *Program) Send(msg tea.Msg) { p.loop.Send(msg) }

// Done is closed when the program has ended, and the model is called no more.
// A command that is under way runs on until it returns.
func (p *Program) Done() <-chan struct{} { return p.running.Done() }
