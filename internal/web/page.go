package web

import (
	"context"
	"sync"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"golang.org/x/time/rate"

	"roshambo/internal/terminal"
	"roshambo/internal/terminal/action"
	"roshambo/internal/terminal/remote"
)

// page is a remote.Client for the game's page in a browser. While a write is under
// way, newer frames replace older ones, so a slow page holds nobody up.
type page struct {
	*socket
	window remote.Window
	inputs chan input
	closed chan struct{} // once nothing more is written

	encoder encoder // only the goroutine of flush uses it

	mu      sync.Mutex
	pending pending
	busy    bool // flush is running, or the page is closed
}

// pending is everything that waits to be written.
type pending struct {
	frame      *action.Frame
	copy, ring string
	pong, last bool
}

// asClient returns the page itself, which is attached once: a browser joins by a form, and not on the join screen.
func (p *page) asClient() remote.Client { return p }

// next returns the page's next message, and drops the socket for a bad one.
func (p *page) next() (input, error) {
	data, err := p.read()
	if err != nil {
		return input{}, err
	}
	in, err := parseInput(data)
	if err != nil {
		p.drop(err)
	}
	return in, err
}

// readInputs hands messages to Read until ctx ends, and then discards them. A read of
// the socket cannot be cancelled without closing it, and the last message is yet to be sent.
func (p *page) readInputs(ctx context.Context) {
	for in, err := p.next(); err == nil; in, err = p.next() {
		select {
		case p.inputs <- in:
		case <-ctx.Done():
		}
	}
}

func (p *page) Read(ctx context.Context, pace *rate.Limiter, send func(tea.Msg)) error {
	keys := spacer{allowed: rate.NewLimiter(spacedPerSecond, spacedAtOnce)}
	for {
		var in input
		select {
		case in = <-p.inputs:
		case <-ctx.Done():
			return context.Cause(ctx)
		}
		switch msg := in.msg(); {
		case !pace.Allow():
			return remote.ErrFlood
		case msg != nil:
			if in.Key != "" {
				keys.wait()
			}
			send(msg)
		case in.Size != nil:
			p.window.Resize(in.Size.Columns, in.Size.Rows)
		case in.Ping:
			p.put(func(next *pending) { next.pong = true })
		}
	}
}

// Keys that a stalled network delivers together are spaced out again, or the maze would take them
// for a pasted route. More than hands could have typed in a stall are left as they come.
const keyGap, spacedPerSecond, spacedAtOnce = 15 * time.Millisecond, 5, 100

type spacer struct {
	last    time.Time
	allowed *rate.Limiter
}

func (s *spacer) wait() {
	if early := keyGap - time.Since(s.last); early > 0 && s.allowed.Allow() {
		time.Sleep(early)
	}
	s.last = time.Now()
}

// Open has nothing to do: a write that fails drops the socket, which ends the attachment.
func (*page) Open(terminal.Description, context.CancelCauseFunc) {}

// Resize has nothing to do either, since a page keeps its rows.
func (*page) Resize(tea.WindowSizeMsg) {}

func (p *page) Show(model tea.Model) {
	frame := model.(interface{ Frame() action.Frame }).Frame()
	p.put(func(next *pending) { next.frame = &frame })
}

func (p *page) Copy(text string) { p.put(func(next *pending) { next.copy = text }) }

// Ring ignores an empty title: the page restores its own at the next input.
func (p *page) Ring(title string) { p.put(func(next *pending) { next.ring = title }) }

func (p *page) Close() <-chan struct{} {
	p.put(func(next *pending) { next.last = true })
	return p.closed
}

func (p *page) put(change func(*pending)) {
	p.mu.Lock()
	defer p.mu.Unlock()
	change(&p.pending)
	if !p.busy {
		p.busy = true
		go p.flush()
	}
}

// take returns what is pending, and clears it. If that is nothing, the next put starts a new flush.
func (p *page) take() (next pending) {
	p.mu.Lock()
	defer p.mu.Unlock()
	next, p.pending = p.pending, pending{}
	p.busy = next != pending{}
	return next
}

func (p *page) flush() {
	for next := p.take(); next != (pending{}); next = p.take() {
		u := update{Copy: next.copy, Ring: next.ring}
		changed := next.frame != nil && p.encoder.encode(*next.frame, &u)
		if changed || next.pong || next.copy != "" || next.ring != "" {
			_ = p.send(u) // an error has dropped the socket
		}
		if next.last {
			close(p.closed)
			return
		}
	}
}
