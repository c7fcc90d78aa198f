package lobby

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"roshambo/internal/game/duel"
)

// handover is what a lobby leaves to the next one, as a line of JSON in the folder's spare file. A line
// for each postponed result follows it.
type handover struct {
	Outage   time.Duration `json:"outage"` // its length so far
	Declines []decline     `json:"declines"`
}

type decline struct {
	duel.Challenge
	At time.Time `json:"at"` // by the league's clock
}

// writeSpare brings the spare file up to date. The lock must not be held.
func (l *Lobby) writeSpare() {
	l.spareMu.Lock()
	defer l.spareMu.Unlock()
	var h handover
	h.Outage, _ = l.referee.Outage()
	l.mu.Lock()
	for challenge, at := range l.declined {
		h.Declines = append(h.Declines, decline{challenge, l.referee.Now().Add(-time.Since(at))})
	}
	unsaved := slices.Clone(l.unsaved)
	l.mu.Unlock()

	var text bytes.Buffer
	lines := json.NewEncoder(&text)
	err := lines.Encode(h)
	for _, r := range unsaved {
		err = errors.Join(err, lines.Encode(r))
	}
	if err := errors.Join(err, l.games.WriteSpare(text.Bytes())); err != nil {
		l.referee.Logger().Warn("results that cannot be saved would be lost in a restart", "error", err)
	}
}

// takeOver goes on from what the last lobby left in the spare file.
func (l *Lobby) takeOver() {
	text, err := l.games.ReadSpare()
	if err != nil {
		l.referee.Logger().Warn("cannot look for results that were not saved", "error", err)
	}
	lines := json.NewDecoder(bytes.NewReader(text))
	var h handover
	if lines.Decode(&h) == nil && h.Outage > 0 {
		l.games.ResumeOutage(h.Outage)
	}
	for _, d := range h.Declines {
		if ago := l.referee.Now().Sub(d.At); 0 <= ago && ago < declinePause {
			l.declined[d.Challenge] = time.Now().Add(-ago)
		}
	}
	for r := new(result); lines.Decode(r) == nil; r = new(result) { // a full disk may have cut the last one short
		l.unsaved = append(l.unsaved, r)
	}
	l.writeSpare() // which makes the file while there is room
	for _, r := range slices.Clone(l.unsaved) {
		l.work.Go(func() {
			if finished, err := l.keepTrying(r); err == nil {
				l.announce(finished)
			}
			signal(l.cupsDue)
		})
	}
}
