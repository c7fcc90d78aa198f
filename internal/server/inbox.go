package server

import (
	"bytes"
	"context"
	"io"
	"sync"
)

// inbox holds what a client has typed until a game reads it. A read of the channel
// itself cannot be called off, so the join screen's would take the game's first key.
type inbox struct {
	news chan struct{} // holds one if there may be something to read

	mu     sync.Mutex
	unread bytes.Buffer
	ended  bool
}

func newInbox() *inbox { return &inbox{news: make(chan struct{}, 1)} }

// fill reads the client's input to its end, unless too much of it waits.
func (b *inbox) fill(from io.Reader) (overflowed bool) {
	for buffer := make([]byte, 256); ; {
		n, err := from.Read(buffer)
		b.mu.Lock()
		b.unread.Write(buffer[:n])
		if overflowed = b.unread.Len() > mostUnread; overflowed {
			b.unread = bytes.Buffer{}
		}
		b.ended = overflowed || err != nil
		b.mu.Unlock()
		if b.signal(); overflowed || err != nil {
			return overflowed
		}
	}
}

func (b *inbox) signal() {
	select {
	case b.news <- struct{}{}:
	default:
	}
}

// read waits for input. The end of the context is the end of this reader's.
func (b *inbox) read(ctx context.Context, p []byte) (int, error) {
	defer b.signal() // for the next reader, in case this one has taken its news
	for ctx.Err() == nil {
		b.mu.Lock()
		n, err := b.unread.Read(p)
		ended := b.ended
		b.mu.Unlock()
		if err == nil || ended {
			return n, err
		}
		select {
		case <-b.news:
		case <-ctx.Done():
		}
	}
	return 0, io.EOF
}
