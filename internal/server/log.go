package server

import (
	"context"
	"io"
	"log/slog"
	"sync"

	"golang.org/x/time/rate"
)

// NewLog returns a log that no client can flood. Each kind of line has an allowance
// of its own, so that many of one hide no other, and says how many it has left out.
func NewLog(w io.Writer) *slog.Logger {
	return slog.New(&sparingHandler{Handler: slog.NewTextHandler(w, nil), kinds: new(sync.Map)})
}

type sparingHandler struct {
	slog.Handler
	kinds *sync.Map // an *allowance for each message, all of which are constants
}

type allowance struct {
	mu      sync.Mutex
	lines   *rate.Limiter
	skipped int
}

func (h *sparingHandler) Handle(ctx context.Context, record slog.Record) error {
	kind, _ := h.kinds.LoadOrStore(record.Message, &allowance{lines: rate.NewLimiter(logLinesASecond, logBurst)})
	a := kind.(*allowance)
	a.mu.Lock()
	defer a.mu.Unlock()
	if !a.lines.Allow() {
		a.skipped++
		return nil
	}
	if a.skipped > 0 {
		record = record.Clone()
		record.AddAttrs(slog.Int("skipped", a.skipped))
		a.skipped = 0
	}
	return h.Handler.Handle(ctx, record)
}

func (h *sparingHandler) WithAttrs(attrs []slog.Attr) slog.Handler {
	return &sparingHandler{h.Handler.WithAttrs(attrs), h.kinds}
}

func (h *sparingHandler) WithGroup(name string) slog.Handler {
	return &sparingHandler{h.Handler.WithGroup(name), h.kinds}
}
