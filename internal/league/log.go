package league

import (
	"context"
	"io"
	"log/slog"
	"sync"

	"golang.org/x/time/rate"
)

// NewLog returns a log that no client can flood. Each message has its own rate limit, so that
// many of one hide no other. The next line that gets through says how many were skipped.
func NewLog(w io.Writer) *slog.Logger {
	return slog.New(&limitedHandler{Handler: slog.NewTextHandler(w, nil), kinds: new(sync.Map)})
}

type limitedHandler struct {
	slog.Handler
	kinds *sync.Map // an *messageLimit for each message, all of which are constants
}

type messageLimit struct {
	mu      sync.Mutex
	lines   *rate.Limiter
	skipped int
}

func (h *limitedHandler) Handle(ctx context.Context, record slog.Record) error {
	kind, _ := h.kinds.LoadOrStore(record.Message, &messageLimit{lines: rate.NewLimiter(logLinesPerSecond, logBurst)})
	a := kind.(*messageLimit)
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

func (h *limitedHandler) WithAttrs(attrs []slog.Attr) slog.Handler {
	return &limitedHandler{h.Handler.WithAttrs(attrs), h.kinds}
}

func (h *limitedHandler) WithGroup(name string) slog.Handler {
	return &limitedHandler{h.Handler.WithGroup(name), h.kinds}
}
