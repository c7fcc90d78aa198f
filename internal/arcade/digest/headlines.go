package digest

import (
	"context"
	"errors"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/news"
	"roshambo/internal/arcade/seasons"
	"roshambo/internal/arcade/towerplay"
	"roshambo/internal/game/season"
	"roshambo/roster"
)

// leaders is the league's record of what the history last said.
type leaders struct {
	Month  season.Month `json:"season,omitzero"`
	Leader roster.ID    `json:"leader,omitempty"`
	Floors int          `json:"floors,omitempty"`

	Corrected time.Time `json:"corrected,omitzero"`
}

var leadersRecord = arcade.Record[leaders]{Name: "leaders", Version: 1}

type leaderEvent struct {
	Month season.Month `json:"season"`
}

type recordEvent struct {
	Floors int `json:"floors"`
}

func (leaderEvent) Kind() arcade.Kind { return "leader" }
func (recordEvent) Kind() arcade.Kind { return "tower_record" }

// NoteLeaders adds a line to the history if the season has a new sole leader, or the tower
// a new record. Neither follows from one action alone, so the referee calls it after changes.
func NoteLeaders(ctx context.Context, s *arcade.Session) error {
	if err := s.Check(arcade.AsReferee()); err != nil {
		return err
	}
	book, err := seasons.Read(ctx, s)
	standings, errStandings := s.Latest()
	noted, errNoted := leadersRecord.OfLeague(standings.State)
	if err := errors.Join(err, errStandings, s.Redact(errNoted)); err != nil {
		return err
	}
	now, climber := *noted, roster.ID("")
	if first := book.Table.Leaders(); len(first) == 1 {
		now.Month, now.Leader = book.Month, first[0].ID
	}
	if final, exists := book.LastMonth(); exists && !final.Corrected.Equal(noted.Corrected) {
		now.Corrected = final.Corrected.UTC()
	}
	now.Floors = 0 // it falls when its holder goes
	for _, player := range standings.Players {
		if best := int(towerplay.Column.Value(arcade.Standing{Player: player, State: standings.State})); best > now.Floors {
			now.Floors, climber = best, player.ID
		}
	}
	if now == *noted {
		return nil
	}
	return s.Write(arcade.AsReferee(now.Leader, climber), func(tx *arcade.Tx) error {
		_, err := leadersRecord.EditLeague(tx, func(last *leaders) (err error) {
			if now.Leader != last.Leader || now.Month != last.Month {
				err = tx.Log(arcade.Player{ID: now.Leader}, leaderEvent{now.Month})
			}
			if err == nil && now.Floors > last.Floors {
				err = tx.Log(arcade.Player{ID: climber}, recordEvent{now.Floors})
			}
			*last = now
			return err
		})
		return err
	})
}

// LastCorrection returns when a ban last corrected a final table, as NoteLeaders found.
func LastCorrection(state arcade.State) time.Time {
	noted, _ := leadersRecord.OfLeague(state) // a damaged one is empty
	return noted.Corrected
}

// TowerRecord is the most floors that anybody has cleared.
type TowerRecord struct {
	Name   string `json:"name"`
	Floors int    `json:"floors"`
}

// Headlines is what has changed at the top since some time.
type Headlines struct {
	Titles      []Title      `json:"ended_seasons"`
	Leader      string       `json:"new_leader,omitempty"`
	TowerRecord *TowerRecord `json:"tower_record,omitempty"`
}

func readHeadlines(ctx context.Context, s *arcade.Session, book *seasons.Book, since time.Time) (Headlines, error) {
	h := Headlines{Titles: titlesSince(s.LastRead(), book, since)}
	leader, led, errLeader := latest[leaderEvent](ctx, s, since)
	if led.Month == book.Month && book.Row(leader.ID).Rank == 1 {
		h.Leader = leader.Name
	}
	climber, record, errRecord := latest[recordEvent](ctx, s, since)
	if record.Floors > 0 {
		h.TowerRecord = &TowerRecord{climber.Name, record.Floors}
	}
	return h, errors.Join(errLeader, errRecord)
}

// latest returns the newest event of a type since a time. It is empty if there is none, or its player has gone.
func latest[E arcade.Event](ctx context.Context, s *arcade.Session, since time.Time) (_ arcade.Player, none E, _ error) {
	for line, err := range s.Recent(ctx, since, none.Kind()) {
		event, ok := arcade.Decode[E](line)
		if player, gone := s.LastRead().Player(line.Player); err == nil && gone == nil && ok {
			return player, event, nil
		}
		return arcade.Player{}, none, err
	}
	return arcade.Player{}, none, nil
}

// items has at most so many titles. Each name goes through name.
func (h Headlines) items(titles int, name func(string) string) (items []news.Item) {
	for _, title := range h.Titles[:min(len(h.Titles), titles)] {
		items = append(items, title.item(name))
	}
	if h.Leader != "" {
		items = append(items, news.NewLeader{Name: name(h.Leader)})
	}
	if h.TowerRecord != nil {
		items = append(items, news.TowerRecord{Name: name(h.TowerRecord.Name), Floors: h.TowerRecord.Floors})
	}
	return items
}
