package web

import (
	"context"
	"log/slog"
)

// oneMessage logs net/http's free text as a value under one message, so that the log's limit for each message holds.
type oneMessage struct {
	slog.Handler
	message string
}

func (h oneMessage) Handle(ctx context.Context, record slog.Record) error {
	fixed := slog.NewRecord(record.Time, record.Level, h.message, record.PC)
	fixed.AddAttrs(slog.String("error", record.Message))
	return h.Handler.Handle(ctx, fixed)
}
