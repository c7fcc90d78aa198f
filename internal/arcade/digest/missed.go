package digest

import (
	"context"
	"errors"
	"slices"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/cups"
	"roshambo/internal/arcade/duels"
	"roshambo/internal/arcade/news"
	"roshambo/internal/arcade/seasons"
	"roshambo/internal/text/printable"
	"roshambo/roster"
)

// The most items that Missed returns, and the most of those that are about cups.
const mostMissed, mostMissedCups = 5, 2

type visit struct {
	Left time.Time `json:"left"`
}

var visitRecord = arcade.Record[visit]{Name: "visit", Version: 1}

// Leave notes that a player's visit ends now.
func Leave(s *arcade.Session, id roster.ID) error {
	now := s.Now().Truncate(time.Second) // as the history's times are
	return s.Write(arcade.AsSelf(id), func(tx *arcade.Tx) error {
		_, err := visitRecord.Edit(tx, id, func(v *visit) error {
			v.Left = now
			return nil
		})
		return err
	})
}

// LastLeft returns when a player's last visit ended. It is zero if they have made none.
func LastLeft(state arcade.State, id roster.ID) time.Time {
	last, _ := visitRecord.Get(state, id) // a damaged one is empty
	return last.Left
}

// Missed returns the chief things that have happened since a player's last visit, if they have made one.
func Missed(ctx context.Context, s *arcade.Session, id roster.ID) ([]news.Item, error) {
	_, last, err := visitRecord.Load(s, id)
	if err != nil || last.Left.IsZero() {
		return nil, err
	}
	book, err := seasons.Read(ctx, s)
	if err != nil {
		return nil, err
	}
	headlines, errHeadlines := readHeadlines(ctx, s, book, last.Left)
	won, errCups := missedCups(ctx, s, id, last.Left)
	results, errDuels := missedDuels(ctx, s, id, last.Left)
	items := slices.Concat(headlines.items(1, printable.Name), won, results)
	return items[:min(len(items), mostMissed)], errors.Join(errHeadlines, errCups, errDuels)
}

func missedCups(ctx context.Context, s *arcade.Session, id roster.ID, since time.Time) (items []news.Item, _ error) {
	_, past, err := cupsSince(ctx, s, since)
	for _, c := range past {
		switch {
		case len(items) == mostMissedCups || c.Void:
		case c.State == cups.Finished:
			items = append(items, news.CupWon{Cup: c.Name, Winner: c.Winner().Name})
		case c.Has(id):
			items = append(items, news.CupCalledOff{Cup: c.Name, Why: c.Reason.String()})
		}
	}
	return items, err
}

// missedDuels leaves out the player's own, which they saw or are told of apart.
func missedDuels(ctx context.Context, s *arcade.Session, id roster.ID, since time.Time) ([]news.Item, error) {
	var missed news.Duels
	state := s.LastRead()
	for line, err := range s.Recent(ctx, since, duels.Kind) {
		if err != nil {
			return nil, err
		}
		first, errFirst := state.Player(line.Player)
		second, errSecond := state.Player(line.Other)
		if errFirst != nil || errSecond != nil || first.ID == id || second.ID == id {
			continue
		}
		if missed.Count == 0 {
			d, ok := duels.Parse(line)
			if !ok {
				continue
			}
			missed.Latest = news.DuelResult{First: first.Name, Second: second.Name, Score: d.Score, Result: d.Result}
		}
		if missed.Count++; missed.Count > news.MaxDuelsCounted {
			break
		}
	}
	if missed.Count == 0 {
		return nil, nil
	}
	return []news.Item{missed}, nil
}
