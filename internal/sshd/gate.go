package sshd

import (
	"context"
	"log/slog"
	"maps"
	"net"
	"net/netip"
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

	mu     sync.Mutex
	queue  []*connection // not yet admitted, oldest first
	queued map[netip.Prefix]int
	open   map[*connection]*league.Visit
}

func newGate(limits limits, stall time.Duration, log *slog.Logger) *gate {
	return &gate{limits: limits, stall: stall, log: log, queued: map[netip.Prefix]int{}, open: map[*connection]*league.Visit{}}
}

type connectionKey struct{}

func connectionOf(ctx context.Context) *connection { return ctx.Value(connectionKey{}).(*connection) }

// accept queues a new connection. If the queue is full, an older connection is dropped.
func (g *gate) accept(ctx ssh.Context, conn net.Conn) net.Conn {
	c, evicted := g.enqueue(ctx, conn)
	if evicted != nil {
		evicted.drop("too many connections were waiting to log in")
	}
	ctx.SetValue(connectionKey{}, c)
	return c
}

func (g *gate) enqueue(ctx context.Context, conn net.Conn) (c, evicted *connection) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if len(g.queue) >= g.waiting { // evict the oldest of the address that has the most waiting
		evicted = slices.MaxFunc(g.queue, func(a, b *connection) int { return g.queued[a.network] - g.queued[b.network] })
		g.dequeue(evicted)
	}
	c = newConnection(ctx, conn, g)
	g.queued[c.network]++
	g.queue = append(g.queue, c)
	return c, evicted
}

func (g *gate) dequeue(c *connection) {
	at := slices.Index(g.queue, c)
	if at < 0 {
		return
	}
	g.queue = slices.Delete(g.queue, at, at+1)
	g.queued[c.network]--
	if g.queued[c.network] == 0 {
		delete(g.queued, c.network)
	}
}

// admit moves a connection out of the queue and into the league, or returns why there is no room. It may be called again.
func (g *gate) admit(c *connection, l *league.League, client league.Client) (*league.Visit, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	switch {
	case g.open[c] != nil:
		return g.open[c], nil
	case !slices.Contains(g.queue, c):
		return nil, net.ErrClosed
	}
	visit, err := l.Admit(client)
	if err == nil {
		g.dequeue(c)
		g.open[c] = visit
	}
	return visit, err
}

func (g *gate) release(c *connection) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.dequeue(c)
	if visit := g.open[c]; visit != nil {
		delete(g.open, c)
		visit.Leave()
	}
}

func (g *gate) closeAll() {
	g.mu.Lock()
	open := slices.AppendSeq(slices.Clone(g.queue), maps.Keys(g.open))
	g.mu.Unlock()
	for _, c := range open {
		_ = c.Close()
	}
}
