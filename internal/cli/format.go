package cli

import (
	"encoding/json"
	"io"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"roshambo/internal/text/printable"
	"roshambo/roster"
)

type format string

const (
	formatTable format = "table"
	formatText  format = "text"
	formatJSON  format = "json"
	formatCSV   format = "csv"
)

func writeJSON[T any](w io.Writer, value T) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// padRight and padLeft fill text out to a width in cells.

func padRight(text string, width int) string { return text + padding(text, width) }

func padLeft(text string, width int) string { return padding(text, width) + text }

func padding(text string, width int) string {
	return strings.Repeat(" ", max(width-ansi.StringWidth(text), 0))
}

type playerJSON struct {
	Name    string      `json:"name"`
	Played  int64       `json:"played"`
	Won     int64       `json:"won"`
	Lost    int64       `json:"lost"`
	Tied    int64       `json:"tied"`
	Points  int64       `json:"points"`
	WinRate json.Number `json:"win_rate"`
}

func toJSON(p roster.Player) playerJSON {
	return playerJSON{printable.Name(p.Name), p.Played, p.Won, p.Lost, p.Tied, p.Points, json.Number(percent(p.WinRate()))}
}

func percent(rate roster.Rate) string { return strings.TrimSuffix(rate.String(), "%") }
