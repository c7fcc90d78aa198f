package ui

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade"
	"roshambo/internal/launch"
	"roshambo/internal/terminal"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
)

// Run plays for a session, starting from the given standings. The function run
// has the terminal: it calls newModel once, and returns when it has done with
// the model. Run then calls off what the model began, saves what was left
// midway, and returns any words to print.
func Run(
	ctx context.Context, session *arcade.Session, standings *arcade.Standings, options Options, extras launch.Extras,
	run func(newModel func(terminal.Description) tea.Model) error,
) (farewell string, err error) {
	ctx, callOff := context.WithCancel(ctx)
	defer callOff()

	var m *model
	err = run(func(d terminal.Description) tea.Model {
		env := view.Env{Theme: theme.New(options.Theme.look(d)), Now: time.Now, Animate: !options.NoAnimation}
		m = newModel(ctx, screen.Env{Env: env, Session: session}, standings, setup{options, extras}, realTimers{})
		if standings != nil && session.IsHost() { // a server watches once, for everybody
			m.opening = tea.Batch(m.opening, func() tea.Msg { return view.Failure{Err: session.Watch(ctx)} })
		}
		return m
	})
	callOff()
	if m == nil {
		return "", err
	}
	// A model that has panicked may do so again, which must not end a server.
	defer func() {
		if cause := recover(); cause != nil {
			err = errors.Join(err, fmt.Errorf("%w: %v\n\n%s", tea.ErrProgramPanic, cause, debug.Stack()))
		}
	}()
	farewell, unsaved := m.finish()
	return farewell, errors.Join(err, unsaved)
}
