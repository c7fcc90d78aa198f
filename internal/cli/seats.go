package cli

import (
	"context"
	"fmt"
	"io"
	"strings"

	"roshambo/internal/arcade"
	"roshambo/internal/seat"
	"roshambo/internal/text/printable"
	"roshambo/internal/text/prompt"
	"roshambo/roster"
	"roshambo/rps"
	"roshambo/rps/opponent"
)

// entrant is a SEAT argument of match.
type entrant struct {
	arcade.Contender
	command string // for a program that is not built in
}

func parseEntrant(text string) (e entrant, err error) {
	if name, found := strings.CutPrefix(text, "human:"); found {
		e.Name, err = roster.CleanName(name)
		return e, err
	}
	if command, found := strings.CutPrefix(text, "exec:"); found && strings.TrimSpace(command) != "" {
		return entrant{arcade.Contender{Name: printable.String(text), Program: true}, command}, nil
	}
	name, err := opponent.ParseName(text)
	if err != nil {
		return e, fmt.Errorf("%w; a seat may also be human:NAME or exec:COMMAND", err)
	}
	return entrant{Contender: arcade.Contender{Name: string(name), Program: true}}, nil
}

// usher fills the seats of a match, and clears them afterwards.
type usher struct {
	games    *arcade.Arcade
	prompter *prompt.Prompter
	out      io.Writer
	programs []*seat.Program
}

func (u *usher) seat(ctx context.Context, e, rival entrant) (rps.Seat, error) {
	switch {
	case !e.Program:
		return seat.Person(ctx, e.Name, u.prompter, u.out), nil
	case e.command == "":
		return u.games.Opponent(opponent.Name(e.Name), rival.Person())
	}
	program, err := seat.Start(ctx, e.command)
	if err != nil {
		return nil, err
	}
	u.programs = append(u.programs, program)
	return program, nil
}

// clear ends the programs, and adds what one that failed left behind to err.
func (u *usher) clear(err error) error {
	for _, program := range u.programs {
		if lastWords := program.Close(); lastWords != "" && err != nil {
			err = fmt.Errorf("%w (%s)", err, lastWords)
		}
	}
	return err
}
