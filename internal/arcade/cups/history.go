package cups

import (
	"context"
	"encoding/json"
	"iter"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/game/cup"
	"roshambo/roster"
)

// The kinds of a cup's lines in the history.
const (
	addKind    arcade.Kind = "cup_add"
	cancelKind arcade.Kind = "cup_cancel"
	matchKind  arcade.Kind = "cup_match"
	endKind    arcade.Kind = "cup_end"
	moveKind   arcade.Kind = "cup_move"
	reopenKind arcade.Kind = "cup_reopen"
)

type cupRef struct {
	Number Number `json:"cup"`
	Name   string `json:"name"`
}

type addEvent struct {
	cupRef
	Start  time.Time `json:"start"`
	Weekly bool      `json:"weekly,omitempty"`
}

type moveEvent struct {
	cupRef
	From   time.Time `json:"from"`
	Start  time.Time `json:"start"`
	Weekly bool      `json:"weekly,omitempty"`
}

type cancelEvent struct{ cupRef }

// reopenEvent takes back the cup's earlier end, and its byes and walkovers.
type reopenEvent struct{ cupRef }

// MatchEvent is logged under the winner.
type MatchEvent struct {
	cupRef
	Round     int          `json:"round"`
	By        cup.Decision `json:"by"`
	Against   string       `json:"against,omitempty"`
	AgainstID roster.ID    `json:"against_id,omitempty"`
	Won       int          `json:"won"`
	Lost      int          `json:"lost"`
	Threw     []roster.ID  `json:"threw,omitempty"`
	Newcomers []roster.ID  `json:"newcomers,omitempty"`
}

// endEvent holds the whole cup, since the schedule keeps only the last few.
type endEvent struct{ Cup }

func (addEvent) Kind() arcade.Kind    { return addKind }
func (moveEvent) Kind() arcade.Kind   { return moveKind }
func (reopenEvent) Kind() arcade.Kind { return reopenKind }
func (cancelEvent) Kind() arcade.Kind { return cancelKind }
func (endEvent) Kind() arcade.Kind    { return endKind }

// Kind implements arcade.Event.
func (MatchEvent) Kind() arcade.Kind { return matchKind }

// Other returns the loser, under whom the line is indexed too.
func (e MatchEvent) Other() roster.ID { return e.AgainstID }

// EndedSince yields the cups that have ended since a time, newest first. It stops after an error.
func EndedSince(ctx context.Context, s *arcade.Session, since time.Time) iter.Seq2[Cup, error] {
	return ended(ctx, s, since, func(Number) bool { return true })
}

// EndedWhere is EndedSince for all times. It asks wanted about each cup in turn, and passes over the others quickly.
func EndedWhere(ctx context.Context, s *arcade.Session, wanted func(Number) bool) iter.Seq2[Cup, error] {
	return ended(ctx, s, time.Time{}, wanted)
}

func ended(ctx context.Context, s *arcade.Session, since time.Time, wanted func(Number) bool) iter.Seq2[Cup, error] {
	return func(yield func(Cup, error) bool) {
		done := map[Number]bool{}                       // only a cup's last end counts, and none if it has been opened again
		all, _ := scheduleRecord.OfLeague(s.LastRead()) // a damaged one is empty
		for _, number := range all.Dropped {
			done[number] = true
		}
		for _, f := range all.Coming {
			done[f.Number] = f.Reopened > 0
		}
		for line, err := range s.History(ctx, arcade.Query{Kinds: []arcade.Kind{endKind}, Since: since, NewestFirst: true}) {
			var ref cupRef
			if err == nil && (json.Unmarshal(line.JSON, &ref) != nil || done[ref.Number] || !wanted(ref.Number)) {
				done[ref.Number] = true
				continue
			}
			var c Cup
			if err == nil && (json.Unmarshal(line.JSON, &c) != nil || !c.valid() || c.Ended.Before(since)) {
				continue
			}
			done[c.Number] = true
			if !yield(c.refreshed(s.LastRead(), s.Now().Location()), err) {
				return
			}
		}
	}
}
