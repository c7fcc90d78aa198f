package server

import (
	"context"
	"errors"
	"net"
	"sync"
	"sync/atomic"
	"time"

	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"
)

// connection is one client.
type connection struct {
	net.Conn
	gate  *gate
	from  *address
	opens *rate.Limiter
	setup *time.Timer // runs while it has nothing running

	channels atomic.Int32 // that are open
	running  atomic.Int32 // of those, with a game or a command
	playing  atomic.Bool
	pinging  sync.Once
}

// Write gives up on a client whose system has stopped reading.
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

// use counts a game or a command. A connection that has none is dropped before long.
func (c *connection) use() (done func()) {
	c.running.Add(1)
	c.setup.Stop()
	return func() {
		if c.running.Add(-1) == 0 {
			c.setup.Reset(2 * c.gate.handshake)
		}
	}
}

// keepAlive finds a client that has vanished without a word. It needs no goroutine between two pings.
func (c *connection) keepAlive(ctx context.Context, conn gossh.Conn) {
	const mostUnanswered = 3
	if ctx.Err() != nil {
		return
	}
	time.AfterFunc(c.gate.keepalive, func() {
		silence := time.AfterFunc(mostUnanswered*c.gate.keepalive, func() { c.drop("it answered no keepalive") })
		defer silence.Stop()
		if _, _, err := conn.SendRequest("keepalive@openssh.com", true, nil); err == nil {
			c.keepAlive(ctx, conn)
		}
	})
}
