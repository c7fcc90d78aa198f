package server

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"golang.org/x/time/rate"
)

// stream is the channel until a context ends.
type stream struct {
	ch  *channel
	ctx context.Context
	out io.Writer
}

func (s *stream) Read(p []byte) (int, error) {
	chunk, err := s.ch.input.next(s.ctx, len(p))
	if err != nil {
		return 0, io.EOF
	}
	return copy(p, chunk), nil
}

// longestPacket fits one TCP segment. For as long as a connection lasts, the
// library keeps two buffers of the size of its longest packet.
const longestPacket = 1300

// Write gives up on a client that takes no more.
func (s *stream) Write(data []byte) (written int, _ error) {
	stall := time.AfterFunc(s.ch.server.stall, func() { s.ch.conn.drop("it stopped reading") })
	defer stall.Stop()
	for packet := range slices.Chunk(data, longestPacket) {
		n, err := s.out.Write(packet)
		if written += n; err != nil {
			return written, err
		}
	}
	return written, nil
}

// say writes lines of the server's own, beside whatever a command prints.
func (ch *channel) say(text string) {
	out, text := ch.Stderr(), text+"\n"
	if ch.hasPty {
		out, text = ch, strings.ReplaceAll(text, "\n", "\r\n")
	}
	_, _ = fmt.Fprint(&stream{ch: ch, out: out}, text) // it may have gone
}

// slowReader holds input to a rate of bytes.
type slowReader struct {
	ctx   context.Context
	in    io.Reader
	limit *rate.Limiter
}

func (r slowReader) Read(p []byte) (int, error) {
	n, err := r.in.Read(p[:min(len(p), r.limit.Burst())])
	if r.limit.WaitN(r.ctx, n) != nil {
		return 0, io.EOF
	}
	return n, err
}
