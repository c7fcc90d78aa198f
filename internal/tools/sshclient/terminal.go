package sshclient

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"
	"time"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/crypto/ssh"
)

// Patience ends a wait for what never comes.
const Patience = 60 * time.Second

// Terminal is a window of 80 by 24 on the server.
type Terminal struct {
	*ssh.Session
	keys  io.Writer
	news  chan struct{}
	ended chan struct{}

	mu     sync.Mutex
	output []byte
	held   []byte // after that: a frame that is not yet whole
	screen screen
	status int
}

// Open starts a command, or else the shell, on a terminal of some type.
func Open(client *ssh.Client, term, command string) (*Terminal, error) {
	session, err := client.NewSession()
	if err != nil {
		return nil, err
	}
	t := &Terminal{Session: session, news: make(chan struct{}, 1), ended: make(chan struct{})}
	session.Stdout, session.Stderr = t, t
	t.keys, err = session.StdinPipe()
	err = errors.Join(err, session.RequestPty(term, rows, columns, nil))
	if err == nil && command == "" {
		err = session.Shell()
	} else if err == nil {
		err = session.Start(command)
	}
	if err != nil {
		return nil, err
	}
	go func() {
		t.status = exitStatus(session.Wait())
		close(t.ended)
	}()
	return t, nil
}

// Write takes what the server has sent. Like a terminal, it holds a synchronized frame back until its end.
func (t *Terminal) Write(data []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.held = append(t.held, data...)
	whole := bytes.LastIndex(t.held, []byte(ansi.SetModeSynchronizedOutput))
	if whole < 0 || bytes.Contains(t.held[whole:], []byte(ansi.ResetModeSynchronizedOutput)) {
		whole = len(t.held)
	}
	t.output, t.held = append(t.output, t.held[:whole]...), t.held[whole:]
	select {
	case t.news <- struct{}{}:
	default:
	}
	return len(data), nil
}

// Type sends keys.
func (t *Terminal) Type(keys string) error {
	_, err := io.WriteString(t.keys, keys)
	return err
}

// Output returns all that the server has sent.
func (t *Terminal) Output() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return string(t.output)
}

// Screen returns what the window shows, with each run of spaces and line ends as one space.
func (t *Terminal) Screen() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.screen.draw(t.output)
	return t.screen.String()
}

// Await waits until the window shows a text.
func (t *Terminal) Await(text string) error {
	if !t.Until(func(screen string) bool { return strings.Contains(screen, text) }) {
		return fmt.Errorf("%q did not come; the screen shows: %s", text, t.Screen())
	}
	return nil
}

// Until waits until the screen meets a condition, and reports whether it did.
func (t *Terminal) Until(met func(screen string) bool) bool {
	timeout := time.NewTimer(Patience)
	defer timeout.Stop()
	for !met(t.Screen()) {
		select {
		case <-t.news:
		case <-t.ended:
			return met(t.Screen())
		case <-timeout.C:
			return false
		}
	}
	return true
}

// Status waits for the end, and returns the exit status, or -1 for none.
func (t *Terminal) Status() int {
	select {
	case <-t.ended:
		return t.status
	case <-time.After(Patience):
		return -1
	}
}
