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

// Program is a running model, with or without a connection.
type Program struct {
	loop *tea.Program
	done chan struct{}
	err  error
}

// Start runs a model until it quits or panics, or the context ends. It is not
// drawn until Attach.
func Start(ctx context.Context, m tea.Model) *Program {
	root := &model{guarded: guard.Model{Model: m}}
	p := &Program{done: make(chan struct{})}
	p.loop = tea.NewProgram(root, tea.WithoutRenderer(), tea.WithoutSignalHandler(), tea.WithFilter(dropSuspend),
		tea.WithInput(nil), tea.WithOutput(io.Discard), tea.WithEnvironment([]string{}))
	stop := context.AfterFunc(ctx, p.loop.Quit)
	go func() {
		defer close(p.done)
		defer stop()
		_, err := p.loop.Run()
		p.err = errors.Join(root.guarded.Err, err)
	}()
	return p
}

// dropSuspend keeps one person's ctrl+z from stopping the host.
func dropSuspend(_ tea.Model, msg tea.Msg) tea.Msg {
	if _, ok := msg.(tea.SuspendMsg); ok {
		return nil
	}
	return msg
}

// Send hands the model a message. It waits for the model, never for a
// connection, and does nothing once the program has ended.
func (p *Program) Send(msg tea.Msg) { p.loop.Send(msg) }

// Done is closed when the program has ended, and the model is called no more.
// A command that is under way runs on until it returns.
func (p *Program) Done() <-chan struct{} { return p.done }

// Wait waits for Done. A panic is a tea.ErrProgramPanic, with its stack.
func (p *Program) Wait() error {
	<-p.done
	return p.err
}
