package cli

import (
	"context"
	"io"

	"github.com/spf13/cobra"

	"roshambo/internal/classic"
)

// lineGame returns line mode on a command's own streams.
func (a *app) lineGame(command *cobra.Command) (classic.Game, error) {
	session, err := a.open(command)
	return classic.Game{
		Session: session, Opponent: a.screen.Opponent, Version: version(),
		In: command.InOrStdin(), Out: command.OutOrStdout(),
		Report: func(messages ...string) { report(command.ErrOrStderr(), messages...) },
	}, err
}

func (a *app) playLines(command *cobra.Command, _ []string) error {
	game, err := a.lineGame(command)
	if err != nil {
		return err
	}
	return game.Run()
}

func (a *app) ladderLines(command *cobra.Command, _ []string) error {
	game, err := a.lineGame(command)
	if err != nil {
		return err
	}
	return game.Ladder()
}

func (a *app) quabbleLines(command *cobra.Command, _ []string) error {
	game, err := a.lineGame(command)
	if err != nil {
		return err
	}
	if game.Session.IsHost() { // a signal ends the input, so that the board keeps its score
		ctx, stop := untilSignal(command)
		defer stop()
		game.In = readUntil(ctx, game.In)
	}
	return game.Quabble()
}

// readUntil returns a reader of in that also ends when ctx does.
func readUntil(ctx context.Context, in io.Reader) io.Reader {
	reader, writer := io.Pipe()
	context.AfterFunc(ctx, func() { _ = writer.Close() })
	go func() {
		_, err := io.Copy(writer, in)
		writer.CloseWithError(err)
	}()
	return reader
}
