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

// Terminal is 80 by 24, and answers that its background is black.
type Terminal struct {
	*os.File // what is written to it is typed

	mu     sync.Mutex
	unread []byte
	news   chan struct{} // closed when the program has gone
}

// Start runs a command on a new terminal.
func Start(cmd *exec.Cmd) (*Terminal, error) {
	cmd.Env = append(cmd.Environ(), "TERM=xterm-256color", "CI=") // a CI would be given no colours
	file, err := pty.StartWithSize(cmd, &pty.Winsize{Cols: 80, Rows: 24})
	if err != nil {
		return nil, err
	}
	t := &Terminal{File: file, news: make(chan struct{}, 1)}
	go t.listen()
	return t, nil
}

func (t *Terminal) listen() {
	defer close(t.news)
	for chunk := make([]byte, 64<<10); ; {
		n, err := t.Read(chunk)
		if err != nil {
			return
		}
		if bytes.Contains(chunk[:n], []byte("\x1b[6n")) { // the last part of the question
			_, _ = t.WriteString("\x1b]11;rgb:0000/0000/0000\x1b\\\x1b[1;1R")
		}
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
