package remote

import (
	"errors"
	"fmt"
	"io"
	"net"
	"strings"
	"sync"
	"testing"
	"testing/synctest"

	tea "github.com/charmbracelet/bubbletea"
	"go.uber.org/goleak"

	"roshambo/internal/terminal"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// log is text that one goroutine writes and another takes.
type log struct {
	mu   sync.Mutex
	text strings.Builder
}

func (l *log) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(p)
}

// take returns what is new, once everything has come to rest.
func (l *log) take() string {
	synctest.Wait()
	l.mu.Lock()
	defer l.mu.Unlock()
	defer l.text.Reset()
	return l.text.String()
}

// probe logs its messages, shows the latest key, and runs a command that it is sent.
type probe struct {
	log
	key       string
	unchanged bool
	views     int
	noMouse   bool
}

func (*probe) Init() tea.Cmd      { return nil }
func (p *probe) Unchanged() bool  { return p.unchanged }
func (p *probe) WantsMouse() bool { return !p.noMouse }

func (p *probe) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	p.unchanged = true
	switch msg := msg.(type) {
	case tea.Cmd:
		return p, msg
	case tea.KeyMsg:
		if p.key, p.unchanged = msg.String(), false; p.key == "u" {
			panic("on purpose")
		}
		p.noMouse = p.noMouse != (p.key == "m")
	case terminal.AttachedMsg:
		fmt.Fprintf(p, "attached(dark=%t suspend=%t) ", msg.Dark, msg.CanSuspend)
	case terminal.DetachedMsg:
		fmt.Fprint(p, "detached ")
	default:
		fmt.Fprint(p, msg, " ")
	}
	return p, nil
}

func (p *probe) View() string {
	if p.views++; p.key == "v" {
		panic("on purpose")
	}
	return "title\nkey " + p.key
}

// client is the far end of a connection.
type client struct {
	net.Conn
	screen log
	ended  chan error
}

func connectDeaf(t *testing.T, p *Program, c Connection) *client {
	near, far := net.Pipe()
	cl := &client{Conn: far, ended: make(chan error, 1)}
	c.Client = NewTerminal(terminal.InputFrom(t.Context(), near), near)
	go func() {
		defer near.Close()
		cl.ended <- p.Attach(t.Context(), c)
	}()
	t.Cleanup(func() { far.Close() })
	synctest.Wait()
	return cl
}

func (c *client) listen() { go func() { _, _ = io.Copy(&c.screen, c) }() }

func connect(t *testing.T, p *Program, c Connection) *client {
	cl := connectDeaf(t, p, c)
	cl.listen()
	return cl
}

// run fails if a goroutine outlives the test's context.
func run(t *testing.T, test func(*testing.T, *probe, *Program)) {
	synctest.Test(t, func(t *testing.T) {
		m := &probe{}
		p := New(m)
		go func() { _ = p.Run(t.Context()) }() // Attach returns the same
		test(t, m, p)
	})
}

func equal(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func endsWith(t *testing.T, c *client, want error) {
	t.Helper()
	if err := <-c.ended; !errors.Is(err, want) {
		t.Errorf("ended with %v, want %v", err, want)
	}
}
