package sshd

import (
	"context"
	"errors"
	"math"
	"net"
	"sync"
	"sync/atomic"
	"time"

	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"
)

// connection is one client's TCP connection. It may carry several channels.
type connection struct {
	net.Conn
	ctx         context.Context // ends when it is closed
	in          limitedReader
	gate        *gate
	channelRate *rate.Limiter

	channels     atomic.Int32 // how many are open
	keepingAlive sync.Once

	mu      sync.Mutex
	running int         // games and commands
	unused  *time.Timer // drops a client that has logged in and runs nothing
}

func newConnection(ctx context.Context, conn net.Conn, g *gate) *connection {
	c := &connection{
		Conn: conn, ctx: ctx, gate: g,
		in: limitedReader{ctx, conn, rate.NewLimiter(bytesPerSecond, maxUnread)}, channelRate: rate.NewLimiter(channelsPerSecond, maxChannels),
	}
	c.unused = time.AfterFunc(math.MaxInt64, func() { c.drop("it asked for nothing") })
	context.AfterFunc(ctx, func() { c.addRunning(0) }) // which stops the timer
	return c
}

func (c *connection) Read(p []byte) (int, error) { return c.in.Read(p) }

// Write drops the client if its TCP window stays full for too long.
func (c *connection) Write(data []byte) (int, error) {
	stall := time.AfterFunc(c.gate.stall, func() { c.drop("it stopped reading") })
	defer stall.Stop()
	return c.Conn.Write(data)
}

func (c *connection) Close() error {
	c.gate.release(c)
	return c.Conn.Close()
}

func (c *connection) drop(why string) {
	if err := c.Close(); !errors.Is(err, net.ErrClosed) {
		c.gate.log.Warn("dropped", "from", c.RemoteAddr(), "why", why)
	}
}

// addRunning counts a game or command that starts (1) or ends (-1). While the count is
// zero, a timer runs that drops the connection.
func (c *connection) addRunning(more int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.running += more
	if c.running == 0 && c.ctx.Err() == nil {
		c.unused.Reset(c.gate.unused)
	} else {
		c.unused.Stop()
	}
}

// keepAlive pings the client, and drops it if it stops answering. It uses a timer, so
// that an idle connection needs no goroutine, and stops it when the connection closes.
func (c *connection) keepAlive(conn gossh.Conn) {
	const maxUnanswered = 3
	var next *time.Timer
	next = time.AfterFunc(math.MaxInt64, func() {
		silence := time.AfterFunc(maxUnanswered*c.gate.keepalive, func() { c.drop("it answered no keepalive") })
		defer silence.Stop()
		if _, _, err := conn.SendRequest("keepalive@openssh.com", true, nil); err == nil {
			next.Reset(c.gate.untilPing())
		}
	})
	next.Reset(c.gate.untilPing())
	context.AfterFunc(c.ctx, func() { next.Stop() })
}

// untilPing aligns all connections' pings, so that an idle server wakes once for them all.
func (l limits) untilPing() time.Duration {
	return time.Until(time.Now().Truncate(l.keepalive).Add(l.keepalive))
}
