package sshd

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"roshambo/internal/terminal"
)

// inputBuffer holds a client's input until something reads it. A Read on the SSH channel
// cannot be cancelled, so the join screen's last Read would swallow the game's first key.
type inputBuffer struct {
	ready chan struct{} // signals that there may be something to read

	mu     sync.Mutex
	unread bytes.Buffer
	ended  bool
}

func newInputBuffer() *inputBuffer { return &inputBuffer{ready: make(chan struct{}, 1)} }

// fill reads the client's input to its end, or until too much of it is unread.
func (b *inputBuffer) fill(from io.Reader) (overflowed bool) {
	for buffer := make([]byte, 256); ; {
		n, err := from.Read(buffer)
		b.mu.Lock()
		b.unread.Write(buffer[:n])
		overflowed = b.unread.Len() > maxUnread
		if overflowed {
			b.unread = bytes.Buffer{}
		}
		b.ended = overflowed || err != nil
		b.mu.Unlock()
		b.signal()
		if overflowed || err != nil {
			return overflowed
		}
	}
}

func (b *inputBuffer) signal() {
	select {
	case b.ready <- struct{}{}:
	default:
	}
}

// next waits for input, and returns up to limit bytes of it.
func (b *inputBuffer) next(ctx context.Context, limit int) ([]byte, error) {
	defer b.signal() // for the next reader, in case this one has taken its signal
	for ctx.Err() == nil {
		b.mu.Lock()
		chunk, ended := bytes.Clone(b.unread.Next(limit)), b.ended
		b.mu.Unlock()
		switch {
		case len(chunk) > 0:
			return chunk, nil
		case ended:
			return nil, io.EOF
		}
		select {
		case <-b.ready:
		case <-ctx.Done():
		}
	}
	return nil, context.Cause(ctx)
}

// chunk is a terminal.Input.
func (b *inputBuffer) chunk(ctx context.Context) ([]byte, error) {
	return b.next(ctx, terminal.MaxChunk)
}

// inputReader reads an inputBuffer, and returns io.EOF once a context ends.
type inputReader struct {
	ctx   context.Context
	input *inputBuffer
}

func (r inputReader) Read(p []byte) (int, error) {
	chunk, err := r.input.next(r.ctx, len(p))
	if err != nil {
		return 0, io.EOF
	}
	return copy(p, chunk), nil
}

// maxPacket fits one TCP segment. It also bounds memory: the library keeps two
// buffers as large as a connection's largest packet for as long as it is open.
const maxPacket = 1300

// channelWriter writes to one of a channel's streams in small packets, and drops a client that stops reading.
type channelWriter struct {
	ch  *channel
	out io.Writer
}

func (w channelWriter) Write(data []byte) (written int, _ error) {
	stall := time.AfterFunc(w.ch.conn.gate.stall, func() { w.ch.conn.drop("it stopped reading") })
	defer stall.Stop()
	for packet := range slices.Chunk(data, maxPacket) {
		n, err := w.out.Write(packet)
		written += n
		if err != nil {
			return written, err
		}
	}
	return written, nil
}

// println writes a message of the server's own, to the terminal or else to standard error.
func (ch *channel) println(text string) {
	out, text := ch.Stderr(), text+"\n"
	if ch.hasPty {
		out, text = ch, strings.ReplaceAll(text, "\n", "\r\n")
	}
	_, _ = fmt.Fprint(channelWriter{ch, out}, text) // the client may have gone
}

// limitedReader limits a reader to a rate of bytes.
type limitedReader struct {
	ctx   context.Context
	in    io.Reader
	limit *rate.Limiter
}

func (r limitedReader) Read(p []byte) (int, error) {
	n, err := r.in.Read(p[:min(len(p), r.limit.Burst())])
	if r.limit.WaitN(r.ctx, n) != nil {
		return 0, io.EOF
	}
	return n, err
}
