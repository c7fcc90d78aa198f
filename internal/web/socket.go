package web

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"roshambo/internal/terminal/remote"
)

// socket is a page's WebSocket. It pings the page, and drops one that stops answering or reading.
type socket struct {
	conn *websocket.Conn
	ctx  context.Context // ends when it is dropped
	drop context.CancelCauseFunc

	stall      time.Duration
	unanswered atomic.Int32 // pings since the page's last message
}

var (
	errSilent = errors.New("it answered no ping")
	errClosed = errors.New("the page has gone")
)

// upgrade answers a request for a socket, which guard has found to come from the league's own page.
// The caller must drop it.
func (s *server) upgrade(w http.ResponseWriter, r *http.Request, compression websocket.CompressionMode) (*socket, error) {
	conn, err := websocket.Accept(w, r, &websocket.AcceptOptions{
		OriginPatterns:  []string{s.origin(r)},
		CompressionMode: compression, CompressionThreshold: 900, // a maze that scrolls is over it, and a key's usual answer is not
	})
	if err != nil {
		return nil, err
	}
	conn.SetReadLimit(maxMessage)
	k := &socket{conn: conn, stall: s.league.Limits.Stall}
	k.ctx, k.drop = context.WithCancelCause(context.Background())
	s.sockets.Store(k, true)

	// The ping is a message, since a page can neither see the protocol's own nor fail to answer it.
	// All sockets ping at the same moments, so that an idle server wakes once for them all.
	untilPing := func() time.Duration { return time.Until(time.Now().Truncate(s.limits.ping).Add(s.limits.ping)) }
	var ping *time.Timer
	ping = time.AfterFunc(math.MaxInt64, func() {
		if k.unanswered.Add(1) > maxUnanswered {
			k.drop(errSilent)
		} else if k.write([]byte(`{"ping":true}`)) == nil {
			ping.Reset(untilPing())
		}
	})
	ping.Reset(untilPing())
	context.AfterFunc(k.ctx, func() {
		ping.Stop()
		s.sockets.Delete(k)
		_ = conn.CloseNow() // it may be closed already
	})
	return k, nil
}

// read returns the page's next message. After an error the socket is dropped.
func (k *socket) read() ([]byte, error) {
	_, data, err := k.conn.Read(context.Background()) // dropping the socket ends it
	switch {
	case errors.Is(err, websocket.ErrMessageTooBig):
		k.drop(errTooLong)
	case err != nil:
		k.drop(errClosed)
	}
	k.unanswered.Store(0)
	return data, context.Cause(k.ctx)
}

// write sends a message. After an error the socket is dropped.
func (k *socket) write(data []byte) error {
	stall := time.AfterFunc(k.stall, func() { k.drop(remote.ErrStalled) })
	defer stall.Stop()
	if k.ctx.Err() == nil && k.conn.Write(context.Background(), websocket.MessageText, data) != nil {
		k.drop(errClosed)
	}
	return context.Cause(k.ctx)
}

func (k *socket) send(u update) error {
	data, err := json.Marshal(u)
	if err != nil {
		return err
	}
	return k.write(data)
}

// close sends a last message, and waits a moment for the page to close its end. Closing
// first, with input unread, would reset the connection and could lose that message.
func (k *socket) close(last update) {
	if k.send(last) == nil {
		select {
		case <-k.ctx.Done():
		case <-time.After(time.Second):
		}
	}
}
