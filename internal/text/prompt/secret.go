package prompt

import (
	"context"
	"errors"
	"io"

	"github.com/charmbracelet/x/term"
)

// AskSecret is Ask with no echo on a terminal. It gives up when ctx ends, and
// the prompter must not be used after that.
func (p *Prompter) AskSecret(ctx context.Context, question string) (string, error) {
	ask := p.Ask
	if p.terminal != nil {
		// Raw mode turns the echo off before the question shows, and hands us
		// ctrl+c, which would otherwise leave it off.
		state, err := term.MakeRaw(p.terminal.Fd())
		if err != nil {
			return "", err
		}
		defer func() { _ = term.Restore(p.terminal.Fd(), state) }() // fails only if the terminal has gone
		ask = p.askRaw
	}
	var (
		line string
		done = make(chan error, 1)
	)
	go func() {
		var err error
		line, err = ask(question)
		done <- err
	}()
	select {
	case err := <-done:
		return line, err
	case <-ctx.Done():
		return "", context.Cause(ctx)
	}
}

func (p *Prompter) askRaw(question string) (string, error) {
	const ctrlC, ctrlD, del = 3, 4, 127
	if _, err := io.WriteString(p.out, question); err != nil {
		return "", err
	}
	defer func() { _, _ = io.WriteString(p.out, "\r\n") }()
	var line []rune
	for {
		switch r, _, err := p.in.ReadRune(); {
		case err != nil:
			return "", err
		case r == '\r' || r == '\n':
			return string(line), nil
		case r == ctrlC:
			return "", errors.New("interrupted")
		case r == ctrlD:
			return "", io.EOF
		case r == del || r == '\b':
			line = line[:max(len(line)-1, 0)]
		case len(line) < longestLine:
			line = append(line, r)
		}
	}
}
