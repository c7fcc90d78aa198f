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
	kindRename eventKind = "rename"
	kindRemove eventKind = "remove"
)

// event is what every line of the history starts with.
type event struct {
	Version int       `json:"v"`
	Kind    eventKind `json:"type"`
	Time    time.Time `json:"time"`
	ID      ID        `json:"id"`     // missing from the lines of release 1
	Player  string    `json:"player"` // their name at the time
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

func (a *Arcade) event(kind eventKind, player Player) event {
	return event{historyVersion, kind, a.config.Now().UTC().Truncate(time.Second), player.ID, player.Name}
}

// historyLine is an event, or a struct that starts with one.
type historyLine interface{ isEvent() }

func (event) isEvent() {}

// logEvent adds a line to the history, once the change is saved.
func logEvent(c *store.Change, line historyLine) error {
	data, err := json.Marshal(line)
	if err == nil {
		c.Log(data)
	}
	return err
}
