package server

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"golang.org/x/term"
	"golang.org/x/time/rate"

	"roshambo/rps"
)

// pump reads the channel for whoever has it just now. A read of the channel itself
// cannot be called off, so the join screen's would take the game's first key.
func (ch *channel) pump() {
	defer close(ch.input)
	for buffer := make([]byte, 256); ; {
		n, err := ch.Read(buffer)
		if err != nil {
			return
		}
		select {
		case ch.input <- bytes.Clone(buffer[:n]):
		case <-ch.ctx.Done():
			return
		}
	}
}

// stream is the channel until a context ends.
type stream struct {
	ch   *channel
	ctx  context.Context
	out  io.Writer
	rest []byte
}

func (s *stream) Read(p []byte) (int, error) {
	if len(s.rest) == 0 {
		select {
		case data, open := <-s.ch.input:
			if s.rest = data; !open {
				return 0, io.EOF
			}
		case <-s.ctx.Done():
			return 0, io.EOF
		}
	}
	n := copy(p, s.rest)
	s.rest = s.rest[n:]
	return n, nil
}

// Write gives up on a client that takes no more.
func (s *stream) Write(data []byte) (int, error) {
	stall := time.AfterFunc(s.ch.server.stall, func() { s.ch.conn.drop("it stopped reading") })
	defer stall.Stop()
	return s.out.Write(data)
}

// say writes lines of the server's own, beside whatever a command prints.
func (ch *channel) say(text string) {
	out, text := ch.Stderr(), text+"\n"
	if ch.hasPty {
		out, text = ch, strings.ReplaceAll(text, "\n", "\r\n")
	}
	_, _ = fmt.Fprint(&stream{ch: ch, out: out}, text) // it may have gone
}

// lines is the input of line mode, a line at a time and no faster than a limit.
type lines struct {
	ctx          context.Context
	next         func() (string, error)
	heard        func()
	rounds, pace *rate.Limiter
	rest         string
}

// lineMode returns the streams of a command. On a terminal, which the client has
// made raw, it echoes and edits the lines.
func (ch *channel) lineMode(ctx context.Context, heard func()) (in io.Reader, out, errOut io.Writer) {
	raw := &stream{ch: ch, ctx: ctx, out: ch}
	l := &lines{ctx: ctx, heard: heard, rounds: rate.NewLimiter(roundsASecond, 1), pace: rate.NewLimiter(linesASecond, linesASecond)}
	slow := slowReader{ctx, raw, rate.NewLimiter(bytesASecond, bytesASecond)}
	if ch.hasPty {
		editor := term.NewTerminal(struct {
			io.Reader
			io.Writer
		}{slow, raw}, "")
		l.next = func() (string, error) {
			line, err := editor.ReadLine()
			if err != nil && !errors.Is(err, term.ErrPasteIndicator) {
				return "", err
			}
			return line + "\n", nil
		}
		return l, editor, editor
	}
	buffered := bufio.NewReader(slow)
	l.next = func() (string, error) {
		line, err := buffered.ReadSlice('\n')
		if len(line) > 0 {
			return string(line), nil
		}
		return "", err
	}
	return l, raw, &stream{ch: ch, out: ch.Stderr()}
}

func (l *lines) Read(p []byte) (_ int, err error) {
	if l.rest == "" {
		if l.rest, err = l.next(); err != nil {
			return 0, err
		}
		l.heard()
		limit := l.pace
		if _, err := rps.ParseMove(l.rest); err == nil {
			limit = l.rounds
		}
		if limit.Wait(l.ctx) != nil {
			return 0, io.EOF
		}
	}
	n := copy(p, l.rest)
	l.rest = l.rest[n:]
	return n, nil
}

// slowReader bounds the work of input that never ends a line.
type slowReader struct {
	ctx   context.Context
	in    io.Reader
	limit *rate.Limiter
}

func (r slowReader) Read(p []byte) (int, error) {
	n, err := r.in.Read(p)
	if r.limit.WaitN(r.ctx, n) != nil {
		return 0, io.EOF
	}
	return n, err
}
