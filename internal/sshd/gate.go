package sshd

import (
	"context"
	"fmt"
	"log/slog"
	"maps"
	"net"
	"net/netip"
	"slices"
	"sync"
	"time"

	"charm.land/ssh"
	"golang.org/x/time/rate"
)

// gate limits the number of connections, in all and from each address.
//
// A new connection waits in a queue, and counts against those limits only once it has logged
// in and started something. So connections that never log in cannot fill the server, and a
// refusal can be sent as a command's output, which is the only text that every client shows.
type gate struct {
	limits
	log *slog.Logger

	mu        sync.Mutex
	queue     []*connection // not yet admitted, oldest first
	open      map[*connection]bool
	addresses map[netip.Prefix]*address
	swept     time.Time
}

// address is the counts and rate limits of one IP address.
type address struct {
	connections, waiting int
	joins, wrongCodes    *rate.Limiter
}

func newGate(limits limits, log *slog.Logger) *gate {
	return &gate{limits: limits, log: log, open: map[*connection]bool{}, addresses: map[netip.Prefix]*address{}}
}

// network treats a whole IPv6 /64 as one address, since one machine may own all of it.
func network(remote net.Addr) netip.Prefix {
	from, _ := netip.ParseAddrPort(remote.String())
	ip := from.Addr().Unmap()
	prefix, _ := ip.Prefix(min(ip.BitLen(), 64))
	return prefix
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
	g.sweep()
	prefix := network(conn.RemoteAddr())
	from := g.addresses[prefix]
	if from == nil {
		from = &address{
			joins:      rate.NewLimiter(rate.Every(time.Hour/time.Duration(g.joinsPerHour)), g.joinsPerHour),
			wrongCodes: rate.NewLimiter(rate.Every(time.Minute/time.Duration(g.wrongCodesPerMinute)), g.wrongCodesPerMinute),
		}
		g.addresses[prefix] = from
	}
	if len(g.queue) >= g.waiting { // evict the oldest of the address that has the most waiting
		evicted = slices.MaxFunc(g.queue, func(a, b *connection) int { return a.from.waiting - b.from.waiting })
		g.dequeue(evicted)
	}
	c = newConnection(ctx, conn, g, from)
	from.waiting++
	g.queue = append(g.queue, c)
	return c, evicted
}

func (g *gate) dequeue(c *connection) (waited bool) {
	at := slices.Index(g.queue, c)
	if at < 0 {
		return false
	}
	g.queue = slices.Delete(g.queue, at, at+1)
	c.from.waiting--
	return true
}

// admit moves a connection out of the queue, or returns why there is no room. It may be called again.
func (g *gate) admit(c *connection) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	switch {
	case g.open[c]:
		return nil
	case len(g.open) >= g.connections:
		return fmt.Errorf("the server is full: the limit is %d connections; try again later", g.connections)
	case c.from.connections >= g.connectionsPerAddress:
		return fmt.Errorf("the limit is %d connections from one address; try again later", g.connectionsPerAddress)
	case !g.dequeue(c):
		return net.ErrClosed
	}
	c.from.connections++
	g.open[c] = true
	return nil
}

// sweep forgets, once a minute, the addresses with no connections and no used-up rate limit.
func (g *gate) sweep() {
	if time.Since(g.swept) < time.Minute {
		return
	}
	g.swept = time.Now()
	full := func(l *rate.Limiter) bool { return l.Tokens() >= float64(l.Burst()) }
	maps.DeleteFunc(g.addresses, func(_ netip.Prefix, a *address) bool {
		return a.connections+a.waiting == 0 && full(a.joins) && full(a.wrongCodes)
	})
}

func (g *gate) release(c *connection) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if !g.dequeue(c) && g.open[c] {
		delete(g.open, c)
		c.from.connections--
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
