package ui

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
)

// Run plays on the terminal, starting from the given standings, until the
// player quits or a signal ends the game. It always restores the terminal.
func Run(session *arcade.Session, standings *arcade.Standings, options Options) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()

	env := screen.Env{Env: view.Env{Theme: theme.New(options.Theme.look()), Now: time.Now, Animate: !options.NoAnimation}, Session: session}
	m := newModel(ctx, env, standings, options, realTimers{})
	if standings != nil {
		m.opening = tea.Batch(m.opening, func() tea.Msg { return view.Failure{Err: session.Watch(ctx)} })
	}
	program := tea.NewProgram(m, tea.WithAltScreen(), tea.WithMouseCellMotion(), tea.WithoutSignalHandler())
	// Not tea.WithContext, which closes the input under the goroutine that reads it.
	defer context.AfterFunc(ctx, program.Quit)()
	_, err := program.Run()
	if errors.Is(err, tea.ErrProgramPanic) {
		return err
	}
	if ctx.Err() != nil {
		err = nil // ending on a signal is no failure
	}
	farewell, unsaved := m.finish()
	if farewell != "" {
		fmt.Println(farewell)
	}
	return errors.Join(err, unsaved)
}
