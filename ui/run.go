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
	"roshambo/internal/game/dungeon"
	"roshambo/rps/opponent"
	"roshambo/ui/internal/list"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
)

// Options are the player's choices for the full-screen game.
type Options struct {
	Opponent    opponent.Name
	Theme       Theme
	NoAnimation bool
	Game        Game           // the tab to open on
	Practice    *dungeon.Level // a level to play in place of the leaderboard
}

// Game is a tab of the leaderboard.
type Game = list.Tab

// The games.
const (
	RockPaperScissors = list.Rounds
	Quabble           = list.Quabble
	Dungeon           = list.Dungeon
)

// framesPerSecond is a trade. The renderer's ticker is all that the game costs
// when idle, but the first frame waits for its first tick.
const framesPerSecond = 56

// Run plays on the terminal, starting from the given standings, until the
// player quits or a signal ends the game. It always restores the terminal.
func Run(a *arcade.Arcade, standings arcade.Standings, options Options) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()

	m := newModel(a, standings, view.Env{Theme: theme.New(options.Theme.look()), Now: time.Now, Animate: !options.NoAnimation}, options)
	program := tea.NewProgram(m, tea.WithAltScreen(), tea.WithMouseCellMotion(), tea.WithFPS(framesPerSecond), tea.WithoutSignalHandler())
	// Not tea.WithContext, which closes the input under the goroutine that reads it.
	defer context.AfterFunc(ctx, program.Quit)()
	_, err := program.Run()
	if errors.Is(err, tea.ErrProgramPanic) {
		return err
	}
	if ctx.Err() != nil {
		err = nil // ending on a signal is no failure
	}
	err = errors.Join(err, m.finish())
	if secret := m.leaveTable(); secret != "" {
		fmt.Println(secret)
	}
	return err
}
