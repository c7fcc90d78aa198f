package sshd

import (
	"context"
	"log/slog"
	"maps"
	"net"
	"slices"
	"sync"
	"time"

	"charm.land/ssh"

	"roshambo/internal/league"
)

// gate holds new connections in a queue. One counts against the league's limits only once it has
// logged in and started something. So connections that never log in cannot fill the server, and a
// refusal can be sent as a command's output, which is the only text that every client shows.
type gate struct {
	limits
	stall time.Duration
	log   *slog.Logger
	queue league.Queue[*connection]

	mu   sync.Mutex
	open map[*connection]*league.Visit // nil for one in the queue
}

func newGate(limits limits, stall time.Duration, log *slog.Logger) *gate {
	return &gate{limits: limits, stall: stall, log: log, queue: league.Queue[*connection]{Limit: limits.waiting}, open: map[*connection]*league.Visit{}}
}

type connectionKey struct{}

func connectionOf(ctx context.Context) *connection { return ctx.Value(connectionKey{}).(*connection) }

// accept queues a new connection. If the queue is full, an older connection is dropped.
func (g *gate) accept(ctx ssh.Context, conn net.Conn) net.Conn {
	c := newConnection(ctx, conn, g)
	g.mu.Lock()
	g.open[c] = nil
	g.mu.Unlock()
	if evicted, full := g.queue.Add(c); full {
		evicted.drop("too many connections were waiting to log in")
	}
	ctx.SetValue(connectionKey{}, c)
	return c
}

// admit moves a connection out of the queue and into the league, or returns why there is no room. It may be called again.
func (g *gate) admit(c *connection, l *league.League, client league.Client) (*league.Visit, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	switch visit, open := g.open[c]; {
	case !open:
		return nil, net.ErrClosed
	case visit != nil:
		return visit, nil
	}
	visit, err := l.Admit(client)
	if err == nil {
		g.queue.Remove(c)
		g.open[c] = visit
	}
	return visit, err
}

func (g *gate) release(c *connection) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.queue.Remove(c)
	if visit := g.open[c]; visit != nil {
		visit.Leave()
	}
	delete(g.open, c)
}

func (g *gate) closeAll() {
	g.mu.Lock()
	open := slices.Collect(maps.Keys(g.open))
	g.mu.Unlock()
	for _, c := range open {
		_ = c.Close()
	}
}
