package arcade

import (
	"encoding/json"
	"time"

	"roshambo/internal/store"
	"roshambo/rps"
	"roshambo/rps/opponent"
)

const historyVersion = 1

type eventKind string

const (
	kindRound  eventKind = "round"
	kindBoard  eventKind = "board"
	kindRun    eventKind = "run"
	kindRename eventKind = "rename"
	kindRemove eventKind = "remove"
)

// event is what every line of the history starts with.
type event struct {
	Version int       `json:"v"`
	Kind    eventKind `json:"type"`
	Time    time.Time `json:"time"`
	Player  string    `json:"player"`
}

type renameEvent struct {
	event
	To string `json:"to"`
}

type roundEvent struct {
	event
	Opponent     opponent.Name `json:"opponent"`
	Move         rps.Move      `json:"move"`
	OpponentMove rps.Move      `json:"opponent_move"`
	Bid          int64         `json:"bid"`
	Points       int64         `json:"points"` // after the round
	Nonce        string        `json:"nonce"`
	Seeded       bool          `json:"seeded,omitempty"`
}

type boardEvent struct {
	event
	Board   string `json:"board"`
	Score   int    `json:"score"`
	Maximum int    `json:"maximum"`
	Words   int    `json:"words"`
	Cleared bool   `json:"cleared"`
	Ranked  bool   `json:"ranked"`
	Reward
	Seeded bool `json:"seeded,omitempty"`
}

type runEvent struct {
	event
	Level  int    `json:"level"`
	Ending string `json:"ending"`
	Score  int    `json:"score"`
	Reward
}

type historyLine interface {
	event | renameEvent | roundEvent | boardEvent | runEvent
}

func (a *Arcade) event(kind eventKind, player string) event {
	return event{Version: historyVersion, Kind: kind, Time: a.config.Now().UTC().Truncate(time.Second), Player: player}
}

func record[L historyLine](c *store.Change, line L) error {
	data, err := json.Marshal(line)
	if err == nil {
		c.Record(data)
	}
	return err
}
