package server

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

// gate counts the connections, and keeps what is left to each address.
type gate struct {
	limits
	log *slog.Logger

	mu        sync.Mutex
	open      map[*connection]bool
	addresses map[netip.Prefix]*address
	swept     time.Time
}

type address struct {
	connections       int
	joins, wrongCodes *rate.Limiter
}

func newGate(limits limits, log *slog.Logger) *gate {
	return &gate{limits: limits, log: log, open: map[*connection]bool{}, addresses: map[netip.Prefix]*address{}}
}

// network takes all of an IPv6 /64 for one address, since one machine may have them all.
func network(remote net.Addr) netip.Prefix {
	from, _ := netip.ParseAddrPort(remote.String())
	ip := from.Addr().Unmap()
	prefix, _ := ip.Prefix(min(ip.BitLen(), 64))
	return prefix
}

type connectionKey struct{}

// admit returns nil for a connection that is one too many.
func (g *gate) admit(ctx ssh.Context, conn net.Conn) net.Conn {
	c, refusal := g.count(ctx, conn)
	if c == nil {
		g.log.Warn("refused", "from", conn.RemoteAddr(), "why", refusal)
		_, _ = fmt.Fprintf(conn, "roshambo: %s\r\n", refusal) // SSH allows lines before its own first one
		return nil
	}
	ctx.SetValue(connectionKey{}, c)
	return c
}

func (g *gate) count(ctx context.Context, conn net.Conn) (_ *connection, refusal string) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if len(g.open) >= g.connections {
		return nil, fmt.Sprintf("the server is full: the limit is %d connections", g.connections)
	}
	g.sweep()
	prefix := network(conn.RemoteAddr())
	from := g.addresses[prefix]
	if from == nil {
		from = &address{
			joins:      rate.NewLimiter(rate.Every(time.Hour/time.Duration(g.joinsAnHour)), g.joinsAnHour),
			wrongCodes: rate.NewLimiter(rate.Every(time.Minute/time.Duration(g.wrongCodesAMinute)), g.wrongCodesAMinute),
		}
		g.addresses[prefix] = from
	}
	if from.connections >= g.connectionsAnAddress {
		return nil, fmt.Sprintf("the limit is %d connections from one address", g.connectionsAnAddress)
	}
	c := newConnection(ctx, conn, g, from)
	from.connections++
	g.open[c] = true
	return c, ""
}

// sweep forgets the addresses that have nothing left to remember.
func (g *gate) sweep() {
	if time.Since(g.swept) < time.Minute {
		return
	}
	g.swept = time.Now()
	full := func(l *rate.Limiter) bool { return l.Tokens() >= float64(l.Burst()) }
	maps.DeleteFunc(g.addresses, func(_ netip.Prefix, a *address) bool {
		return a.connections == 0 && full(a.joins) && full(a.wrongCodes)
	})
}

func (g *gate) release(c *connection) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.open[c] {
		delete(g.open, c)
		c.from.connections--
	}
}

func (g *gate) closeAll() {
	g.mu.Lock()
	open := slices.Collect(maps.Keys(g.open))
	g.mu.Unlock()
	for _, c := range open {
		_ = c.Close()
	}
}
