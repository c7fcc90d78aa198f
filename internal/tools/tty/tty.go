//go:build unix

// Package tty runs a program on a pseudo-terminal, for tests and measurements.
package tty

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"sync"
	"time"

	"github.com/creack/pty"
)

// patience ends a wait for output that never comes.
const patience = 90 * time.Second

// Terminal is a pseudo-terminal with a program on it.
type Terminal struct {
	*os.File // what is written to it is typed

	background string

	mu     sync.Mutex
	unread []byte
	news   chan struct{} // closed when the program has gone
}

// Options describe a terminal. The zero value reports no size and answers nothing.
type Options struct {
	Columns, Rows uint16
	Background    string // as in rgb:ffff/ffff/ffff
}

// Start runs a command on a new xterm of 80 by 24, whose background is black.
func Start(cmd *exec.Cmd) (*Terminal, error) {
	cmd.Env = append(cmd.Environ(), "TERM=xterm-256color")
	return Options{Columns: 80, Rows: 24, Background: "rgb:0000/0000/0000"}.Start(cmd)
}

// Start runs a command on a new terminal, and leaves its environment alone.
func (o Options) Start(cmd *exec.Cmd) (*Terminal, error) {
	file, err := pty.StartWithSize(cmd, &pty.Winsize{Cols: o.Columns, Rows: o.Rows})
	if err != nil {
		return nil, err
	}
	t := &Terminal{File: file, background: o.Background, news: make(chan struct{}, 1)}
	go t.listen()
	return t, nil
}

// Resize changes the size of the window.
func (t *Terminal) Resize(columns, rows uint16) error {
	return pty.Setsize(t.File, &pty.Winsize{Cols: columns, Rows: rows})
}

func (t *Terminal) answer(output []byte) {
	for _, query := range []struct{ question, answer string }{
		{"\x1b]11;?", "\x1b]11;" + t.background + "\x1b\\"},
		{"\x1b[6n", "\x1b[1;1R"},
		{"\x1b[c", "\x1b[?62c"},
	} {
		if t.background != "" && bytes.Contains(output, []byte(query.question)) {
			_, _ = t.WriteString(query.answer)
		}
	}
}

func (t *Terminal) listen() {
	defer close(t.news)
	for chunk := make([]byte, 64<<10); ; {
		n, err := t.Read(chunk)
		if err != nil {
			return
		}
		t.answer(chunk[:n])
		t.mu.Lock()
		t.unread = append(t.unread, chunk[:n]...)
		t.mu.Unlock()
		select {
		case t.news <- struct{}{}:
		default:
		}
	}
}

// Await returns the output up to and including a text, once that has come.
func (t *Terminal) Await(text string) (string, error) {
	timeout := time.After(patience)
	for open := true; ; {
		t.mu.Lock()
		before, after, found := bytes.Cut(t.unread, []byte(text))
		if found {
			t.unread = after
		}
		t.mu.Unlock()
		if found {
			return string(before) + text, nil
		}
		if !open {
			return "", fmt.Errorf("%q did not come after %q", text, before)
		}
		select {
		case _, open = <-t.news:
		case <-timeout:
			open = false
		}
	}
}
